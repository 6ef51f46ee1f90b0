package dev.tenon.excel.internal;

import dev.tenon.Problem;
import dev.tenon.internal.Quotes;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The warnings about cells that a person sees a value in, and that read as empty. */
final class HiddenContent {
  private final String source;
  private final String sheetPrefix;
  private final Area table;
  private final BitSet columnsRead = new BitSet();
  private final BitSet rowsRead = new BitSet();
  private final BitSet columnsWarnedOf = new BitSet();
  private @Nullable Area firstMerged;
  private int mergedCount;

  HiddenContent(String source, String sheetPrefix, Area table) {
    this.source = source;
    this.sheetPrefix = sheetPrefix;
    this.table = table;
  }

  /** Notes that a field is read from a column of the table. */
  void readsColumn(int index) {
    columnsRead.set(table.firstColumn() + index);
  }

  void readsRow(int row) {
    rowsRead.set(row);
  }

  /** One warning for each column, at its first formula that has no result. */
  Optional<Problem> about(Cell cell, int row) {
    if (cell.kind() != Cell.Kind.UNCALCULATED
        || !columnsRead.get(cell.column())
        || columnsWarnedOf.get(cell.column())) {
      return Optional.empty();
    }
    columnsWarnedOf.set(cell.column());
    String message =
        ("the formula " + (cell.text().isEmpty() ? "" : Quotes.around("=" + cell.text()) + " "))
            + ("in cell " + sheetPrefix + Area.cellName(cell.column(), row))
            + " has no stored result, and reads as empty, as do any like it below; open the workbook in a spreadsheet, and save it";
    return Optional.of(Problem.of("no-result", "", cell.text(), message).at(source, row));
  }

  /**
   * Notes a merged block, once all rows have been read. It matters if a cell other than its first
   * was read.
   */
  void addMerged(Area block) {
    int columns = columnsRead.get(block.firstColumn(), block.lastColumn() + 1).cardinality();
    int rows = rowsRead.get(block.firstRow(), block.lastRow() + 1).cardinality();
    int first = columnsRead.get(block.firstColumn()) && rowsRead.get(block.firstRow()) ? 1 : 0;
    if (block.firstRow() >= table.firstRow() && (long) columns * rows > first) {
      mergedCount++;
      firstMerged =
          firstMerged == null || block.firstRow() < firstMerged.firstRow() ? block : firstMerged;
    }
  }

  /** One warning for all such blocks. */
  Optional<Problem> aboutMerged() {
    return Optional.ofNullable(firstMerged)
        .map(
            block ->
                Problem.of(
                        "merged-cells",
                        "",
                        "",
                        ("the cells " + sheetPrefix + block + " are merged")
                            + (mergedCount == 1 ? "" : ", like " + (mergedCount - 1) + " more")
                            + ", and all but the first read as empty; fillMerged() gives each the first one's value")
                    .at(source, block.firstRow()));
  }
}
