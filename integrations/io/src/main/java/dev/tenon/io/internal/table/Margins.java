package dev.tenon.io.internal.table;

import java.io.Serializable;

/** How many rows at each end of a table are no data. Blank ones do not count. */
public record Margins(int afterHeader, int last) implements Serializable {
  public static final Margins NONE = new Margins(0, 0);

  /** They are held in memory. */
  private static final int MOST_ROWS = 1000;

  public Margins withAfterHeader(int rows) {
    return new Margins(checked("skipAfterHeader", rows), last);
  }

  /** For a file that has no header. */
  public Margins withFirst(int lines) {
    return new Margins(checked("skipFirst", lines), last);
  }

  public Margins withLast(int rows) {
    return new Margins(afterHeader, checked("skipLast", rows));
  }

  private static int checked(String option, int rows) {
    if (rows < 0 || rows > MOST_ROWS) {
      throw new IllegalArgumentException(
          option + " takes 0 to " + MOST_ROWS + " rows, not " + rows);
    }
    return rows;
  }
}
