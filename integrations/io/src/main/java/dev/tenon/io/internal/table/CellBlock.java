package dev.tenon.io.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of some rows, as stretches of valid UTF-8. A tokenizer fills the arrays, and a loop for
 * each column reads them.
 */
public final class CellBlock {
  public byte[] bytes = {};
  public int rows;

  /** For each row, the line on which it starts. */
  public final long[] lines;

  /** For each row, and for one after the last, the index of its first cell. */
  public final int[] firstCells;

  public int[] starts;
  public int[] ends;

  /** The cells that stood in quotes, in rising order. */
  public int[] quotedCells;

  public int quotedCount;

  /** How many cells of a single row, past its columns, were only counted. */
  public long droppedCells;

  public CellBlock(int rows, int cells) {
    lines = new long[rows];
    firstCells = new int[rows + 1];
    starts = new int[cells];
    ends = new int[cells];
    quotedCells = new int[cells];
  }

  /** Makes sure that a cell of this index has a place. */
  public void reserve(int cell) {
    if (cell >= starts.length) {
      starts = Arrays.copyOf(starts, 2 * cell);
      ends = Arrays.copyOf(ends, 2 * cell);
      quotedCells = Arrays.copyOf(quotedCells, 2 * cell);
    }
  }

  /** How many of a row's cells are here. */
  public int width(int row) {
    return firstCells[row + 1] - firstCells[row];
  }

  /** How many bytes some rows span. */
  public int length(int from, int to) {
    return ends[firstCells[to] - 1] - starts[firstCells[from]];
  }

  public String text(int row, int column) {
    int cell = firstCells[row] + column;
    return new String(bytes, starts[cell], ends[cell] - starts[cell], UTF_8);
  }

  public List<String> texts(int row) {
    return IntStream.range(0, width(row)).mapToObj(column -> text(row, column)).toList();
  }

  /** The first column, from a given one on, whose cell shows something, or -1. */
  public int firstFilled(int row, int fromColumn) {
    for (int cell = firstCells[row] + fromColumn; cell < firstCells[row + 1]; cell++) {
      for (int at = starts[cell]; at < ends[cell]; at++) {
        if (shows(bytes[at])) {
          return cell - firstCells[row];
        }
      }
    }
    return -1;
  }

  /** False for white space and control characters, such as the Ctrl-Z that ends a DOS file. */
  public static boolean shows(int value) {
    return (value & 0xFF) > ' ';
  }

  public boolean hasQuotedCell(int row) {
    int found = Arrays.binarySearch(quotedCells, 0, quotedCount, firstCells[row]);
    return found >= 0 || (~found < quotedCount && quotedCells[~found] < firstCells[row + 1]);
  }
}
