/** Trains a classifier of tickets on Spark, and applies it. Start at {@code TicketsSample}. */
@NullMarked
package dev.tenon.samples.tickets;

import org.jspecify.annotations.NullMarked;
