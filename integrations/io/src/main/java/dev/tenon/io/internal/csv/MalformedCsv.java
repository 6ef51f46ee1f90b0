package dev.tenon.io.internal.csv;

import java.io.IOException;

/** Text that cannot be cut into cells. */
public final class MalformedCsv extends IOException {
  private static final long serialVersionUID = 1;

  final Fault fault;
  final long rowLine;
  final long cellLine;

  /** Whether a backslash stood before a quote in the cell. */
  final boolean hasBackslashQuote;

  enum Fault {
    UNCLOSED_QUOTE,
    TEXT_AFTER_QUOTE,
    LONG_CELL
  }

  MalformedCsv(Fault fault, long rowLine, long cellLine, boolean hasBackslashQuote) {
    super(fault + " on line " + cellLine);
    this.fault = fault;
    this.rowLine = rowLine;
    this.cellLine = cellLine;
    this.hasBackslashQuote = hasBackslashQuote;
  }
}
