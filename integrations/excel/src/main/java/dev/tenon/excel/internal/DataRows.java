package dev.tenon.excel.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows below a table's header, less its declared totals and those that the user has said to
 * skip.
 */
final class DataRows implements Closeable {
  /** A row, with its number as Excel shows it. */
  record Row(int number, List<Cell> cells) {
    boolean showsSomething() {
      return !cells.stream().allMatch(Cell::isBlank);
    }
  }

  private final RowCursor cursor;
  private final List<Area> totals;
  private final @Nullable MergedCells merged;
  private final int skippedLast;
  private final Queue<Row> held = new ArrayDeque<>();
  private int shownAmongHeld;
  private int toSkipFirst;

  /** Unless merged blocks are filled, it tells of each once the last row has been read. */
  DataRows(
      Workbook workbook, TableSearch.Table table, ExcelOptions options, Consumer<Area> unfilled)
      throws IOException {
    totals =
        workbook.totalsIn(table.sheet()).stream()
            .filter(table.rows().narrowedTo(table.binding().width())::overlaps)
            .toList();
    merged = options.fillsMerged() ? new MergedCells(workbook, table.sheet(), table.rows()) : null;
    toSkipFirst = options.margins().afterHeader();
    skippedLast = options.margins().last();
    cursor = workbook.rows(table.sheet(), table.rows());
    if (merged == null) {
      cursor.onMerged(unfilled);
    }
  }

  /** Null at the end. A row may be blank. */
  @Nullable Row next() throws IOException {
    while (held.isEmpty() || (shownAmongHeld <= skippedLast && held.element().showsSomething())) {
      if (!cursor.next()) {
        return null;
      }
      hold(
          new Row(
              cursor.row(),
              List.copyOf(
                  merged == null ? cursor.cells() : merged.fill(cursor.row(), cursor.cells()))));
    }
    shownAmongHeld -= held.element().showsSomething() ? 1 : 0;
    return held.remove();
  }

  private void hold(Row row) {
    if (totals.stream()
        .anyMatch(area -> area.firstRow() <= row.number && row.number <= area.lastRow())) {
      return;
    } else if (toSkipFirst > 0) {
      toSkipFirst -= row.showsSomething() ? 1 : 0;
    } else if (held.isEmpty() || !row.cells.isEmpty()) {
      held.add(row);
      shownAmongHeld += row.showsSomething() ? 1 : 0;
    }
  }

  @Override
  public void close() throws IOException {
    cursor.close();
  }
}
