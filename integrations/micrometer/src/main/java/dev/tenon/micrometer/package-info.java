/** The times and counts of runs, as Micrometer meters. */
@NullMarked
package dev.tenon.micrometer;

import org.jspecify.annotations.NullMarked;
