/** Reads and writes records as CSV, JSON and JSON Lines. Start at {@code Csv} or {@code Json}. */
@NullMarked
package dev.tenon.io;

import org.jspecify.annotations.NullMarked;
