package dev.tenon.excel.internal;

import dev.tenon.internal.text.Names;

/**
 * A cell that holds a value, or a formula's stored result.
 *
 * @param column counted from 0 in the sheet
 * @param text the value as it is stored
 */
record Cell(int column, Kind kind, String text, Styles.Style style) {
  /** How the text is meant. TRUE and FALSE are text here, as they read the same. */
  enum Kind {
    TEXT,
    NUMBER,
    ISO_DATE,
    ERROR,
    /** A formula that no program has calculated. Its text is the formula. */
    UNCALCULATED
  }

  /** Whether it shows nothing. */
  boolean isBlank() {
    return kind == Kind.UNCALCULATED || (kind == Kind.TEXT && Names.trim(text).isEmpty());
  }

  Cell in(int other) {
    return new Cell(other, kind, text, style);
  }
}
