package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.table.Binding;

/**
 * What stands before a file's rows, and how to read them.
 *
 * @param headerLine the line of the header, or 0 if there is none
 * @param firstLine the line on which the rows start
 */
record Preamble(Dialect dialect, Binding binding, int headerLine, int firstLine) {}
