package dev.tenon.excel.internal;

import dev.tenon.internal.Quotes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** A block of cells, ends included. Columns count from 0, and rows from 1 as Excel shows them. */
public record Area(int firstColumn, int firstRow, int lastColumn, int lastRow) {
  static final int MAX_COLUMNS = 16_384;
  static final int MAX_ROWS = 1_048_576;
  static final Area SHEET = new Area(0, 1, MAX_COLUMNS - 1, MAX_ROWS);

  private static final String CORNER = "\\$?([A-Za-z]{1,3})(?:\\$?([0-9]{1,7}))?";
  private static final Pattern FORM = Pattern.compile(CORNER + "(?::" + CORNER + ")?");

  /** A range as a user typed it. An end that is left out is the sheet's own. */
  public static Area parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (form.matches()) {
      Area area =
          new Area(
              columnOf(form.group(1)),
              form.group(2) == null ? 1 : Integer.parseInt(form.group(2)),
              form.group(3) == null ? SHEET.lastColumn : columnOf(form.group(3)),
              form.group(4) == null ? MAX_ROWS : Integer.parseInt(form.group(4)));
      if (area.isInSheet()) {
        return area;
      }
    }
    throw new IllegalArgumentException(
        Quotes.around(text)
            + " is not a range such as A5:F15, A5:F, B:D or B3"
            + (text.contains("!") ? "; name the sheet with sheet(...)" : ""));
  }

  private boolean isInSheet() {
    return firstColumn <= lastColumn
        && lastColumn < MAX_COLUMNS
        && firstRow >= 1
        && firstRow <= lastRow
        && lastRow <= MAX_ROWS;
  }

  /** The column of a reference such as {@code AB12}; -1 if it has none, and at most one too far. */
  static int columnOf(String reference) {
    int column = 0;
    for (int i = 0; i < reference.length() && Character.isLetter(reference.charAt(i)); i++) {
      int letter = Character.toUpperCase(reference.charAt(i)) - 'A' + 1;
      column = Math.min(column * 26 + letter, MAX_COLUMNS + 1);
    }
    return column - 1;
  }

  static String cellName(int column, int row) {
    return CellReference.convertNumToColString(column) + row;
  }

  /** The block that a workbook names, or null if that is none. */
  static @Nullable Area ofReference(@Nullable String reference) {
    try {
      return reference == null || !reference.matches(".*\\d:.*\\d") ? null : parse(reference);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  boolean overlaps(Area other) {
    return firstColumn <= other.lastColumn
        && other.firstColumn <= lastColumn
        && firstRow <= other.lastRow
        && other.firstRow <= lastRow;
  }

  int width() {
    return lastColumn - firstColumn + 1;
  }

  Area fromRow(int row) {
    return new Area(firstColumn, row, lastColumn, lastRow);
  }

  Area fromColumn(int column) {
    return new Area(column, firstRow, lastColumn, lastRow);
  }

  Area narrowedTo(int width) {
    return new Area(firstColumn, firstRow, firstColumn + width - 1, lastRow);
  }

  @Override
  public String toString() {
    return cellName(firstColumn, firstRow) + ":" + cellName(lastColumn, lastRow);
  }
}
