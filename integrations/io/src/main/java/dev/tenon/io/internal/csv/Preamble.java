package dev.tenon.io.internal.csv;

import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.MarkGuard;

/**
 * What stands before a file's rows, and how to read them.
 *
 * @param headerLine the line of the header, or 0 if there is none
 * @param firstLine the line on which the rows start
 */
record Preamble(
    CsvDialect dialect, Binding binding, int headerLine, int firstLine, MarkGuard.Evidence marks) {
  Preamble(CsvDialect dialect, Binding binding, int headerLine, int firstLine) {
    this(dialect, binding, headerLine, firstLine, MarkGuard.Evidence.NONE);
  }

  /** The same for rows further down, whose lines count from their own first. */
  Preamble ofLaterPiece() {
    return new Preamble(dialect, binding, headerLine, 1, marks);
  }

  /** Whether the header stands straight before these rows. */
  boolean showsHeader() {
    return headerLine > 0 && headerLine < firstLine;
  }
}
