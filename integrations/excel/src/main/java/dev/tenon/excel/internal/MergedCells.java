package dev.tenon.excel.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Gives each cell of a merged block the value of its first, as the rows of a table go by. */
final class MergedCells {
  private final Area table;
  private final Queue<Area> ahead = new PriorityQueue<>(Comparator.comparingInt(Area::firstRow));
  private final List<Open> open = new ArrayList<>();

  private record Open(Area block, Cell value) {}

  /** Goes through the sheet to find its blocks. */
  MergedCells(Workbook workbook, Workbook.Sheet sheet, Area table) throws IOException {
    this.table = table;
    find(
        workbook,
        sheet,
        block -> {
          if (block.overlaps(table)) {
            ahead.add(block);
          }
        });
  }

  static void find(Workbook workbook, Workbook.Sheet sheet, Consumer<Area> blocks)
      throws IOException {
    try (RowCursor cursor = workbook.rows(sheet, new Area(0, 1, 0, 0))) {
      cursor.onMerged(blocks);
      boolean unusedAsTheAreaHasNoRow = cursor.next();
    }
  }

  /** A row that shows nothing of its own stays so: it only makes the one above it taller. */
  List<Cell> fill(int row, List<Cell> cells) {
    open.removeIf(each -> each.block.lastRow() < row);
    while (!ahead.isEmpty() && ahead.element().firstRow() <= row) {
      Area block = ahead.remove();
      cells.stream()
          .filter(cell -> block.firstRow() == row && cell.column() == block.firstColumn())
          .forEach(cell -> open.add(new Open(block, cell)));
    }
    if (open.isEmpty() || cells.stream().allMatch(Cell::isBlank)) {
      return cells;
    }
    TreeMap<Integer, Cell> filled = new TreeMap<>();
    cells.forEach(cell -> filled.put(cell.column(), cell));
    for (Open each : open) {
      for (int column = each.block.firstColumn();
          column <= Math.min(each.block.lastColumn(), table.lastColumn());
          column++) {
        filled.put(column, each.value.in(column));
      }
    }
    return List.copyOf(filled.values());
  }
}
