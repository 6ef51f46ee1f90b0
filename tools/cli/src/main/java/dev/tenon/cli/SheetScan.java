package dev.tenon.cli;

import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.SheetCells;
import dev.tenon.io.internal.csv.CsvCells;
import dev.tenon.io.internal.table.Margins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a sheet's rows. */
final class SheetScan {
  private static final int MAX_UNREADABLE_WORDS = 20;

  private final SheetCells workbook;
  private final String sheet;
  private final String where;
  private final @Nullable Area range;
  final FirstRows first;
  final FirstRows.Start start;
  final Header header;
  final boolean byPosition;
  final int left;

  /**
   * What the sheets of one pass have in common.
   *
   * @param known the texts that no type can read, each with the reason, which are read as absent
   * @param unreadable is given further such texts
   */
  record Pass(
      Table table,
      Hints hints,
      Map<String, String> known,
      Map<String, String> unreadable,
      Findings findings) {}

  /** Takes the words that say which sheet a row is in. */
  SheetScan(SheetCells workbook, String sheet, String where, Hints hints) throws IOException {
    this.workbook = workbook;
    this.sheet = sheet;
    this.where = where;
    range = hints.range == null ? null : Area.parse(hints.range);
    first = firstRows(workbook, sheet, range);
    start = first.start(hints.header);
    Header named = Header.at(start.row(), first);
    List<String> names = named.names().stream().filter(name -> !name.isEmpty()).toList();
    byPosition =
        !start.isHeader() || (named.rows().size() == 1 && Set.copyOf(names).size() < names.size());
    List<CsvCells.Row> spanning =
        start.isHeader()
            ? List.of(start.row())
            : first.rows().stream().filter(row -> row.line() >= start.line()).toList();
    left =
        byPosition
            ? first.rows().stream()
                .filter(row -> row.line() >= start.line())
                .mapToInt(SheetScan::indent)
                .min()
                .orElse(0)
            : 0;
    header =
        byPosition
            ? positional(spanning.stream().mapToInt(FirstRows::extent).max().orElse(0))
            : named;
  }

  static FirstRows firstRows(SheetCells workbook, String sheet, @Nullable Area range)
      throws IOException {
    List<CsvCells.Row> rows = new ArrayList<>();
    workbook.read(
        sheet,
        range,
        (row, cells) -> rows.add(texts(row, cells, 0)) && rows.size() < 2 * FirstRows.SEARCHED);
    return new FirstRows(rows);
  }

  private static CsvCells.Row texts(int row, List<SheetCells.Filled> cells, int left) {
    List<String> texts = new ArrayList<>();
    for (SheetCells.Filled cell : cells) {
      texts.addAll(Collections.nCopies(cell.column() - left - texts.size(), ""));
      texts.add(cell.text());
    }
    return new CsvCells.Row(row, texts);
  }

  static int indent(CsvCells.Row row) {
    return (int) row.cells().stream().takeWhile(String::isEmpty).count();
  }

  /** Fields that bind by position need names that differ, but not the header's own. */
  private Header positional(int right) {
    List<String> cells = start.row().cells();
    List<String> names = new ArrayList<>();
    for (int column = left; column < right; column++) {
      String name = start.isHeader() ? cells.get(column) : "";
      int number = column - left + 1;
      names.add(
          name.isEmpty()
              ? "column" + number
              : cells.indexOf(name) < column ? name + " column " + number : name);
    }
    return Header.named(names, List.of());
  }

  private int firstRow() {
    return start.isHeader() ? start.line() + 1 : start.line();
  }

  /** The merged blocks among its rows, down to some last one. */
  List<Area> mergedUpTo(long lastRow) throws IOException {
    return workbook.merged(sheet).stream()
        .filter(
            block ->
                block.firstRow() >= firstRow()
                    && block.firstRow() <= lastRow
                    && block.firstColumn() >= left
                    && block.firstColumn() < left + header.width())
        .toList();
  }

  /** What to skip, and the last row of data. */
  record Outcome(Margins margins, long lastRow) {}

  /** Merged blocks are filled down to some row, which may be 0. */
  Outcome read(Pass pass, long filledUpTo) throws IOException {
    Findings findings = pass.findings;
    List<Column> columns = pass.table.columnsUnder(header);
    header.noteSkipped(first, "row", where, findings);
    DataRows rows = new DataRows(header, columns, "row", where, findings);
    List<Area> totals = workbook.totals(sheet);
    Map<Column, String> rounded = new LinkedHashMap<>();
    workbook.read(
        sheet,
        range,
        filledUpTo == 0
            ? null
            : Area.parse(
                SheetCells.cellName(left, firstRow())
                    + ":"
                    + SheetCells.cellName(left + header.width() - 1, (int) filledUpTo)),
        (row, all) -> {
          List<SheetCells.Filled> cells =
              all.stream()
                  .filter(cell -> cell.column() >= left && cell.column() < left + header.width())
                  .toList();
          if (row < firstRow()) {
            return true;
          } else if (cells.size() < all.size()) {
            findings.note("Cells beside the table have no column name, and are left out.");
          }
          if (totals.stream()
              .anyMatch(
                  area ->
                      area.firstRow() <= row
                          && row <= area.lastRow()
                          && area.firstColumn() < left + header.width())) {
            findings.note("Row " + row + where + " is declared to hold totals, and is left out.");
          } else if (!cells.isEmpty()) {
            rows.add(
                new DataRows.Row(
                    texts(row, cells, left),
                    1,
                    false,
                    () -> take(row, cells, columns, pass, rounded)));
          }
          return true;
        });
    Margins margins = rows.finish(range == null || range.lastRow() == Area.parse("A1").lastRow());
    rounded.forEach(
        (column, why) -> {
          if (!column.values.isTyped()) {
            findings.badRow(why);
          }
        });
    return new Outcome(margins, rows.lastLine());
  }

  private void take(
      int row,
      List<SheetCells.Filled> cells,
      List<Column> columns,
      Pass pass,
      Map<Column, String> rounded) {
    int next = 0;
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      SheetCells.Filled cell =
          next < cells.size() && cells.get(next).column() == left + index
              ? cells.get(next++)
              : null;
      if (cell == null) {
        pass.table.add(column, "", false);
      } else if (cell.refusal() == null
          || pass.known.containsKey(cell.text())
          || pass.hints.missing.contains(cell.text())) {
        pass.table.add(column, cell.text(), cell.stored());
      } else {
        String why =
            "%s in cell %s%s %s"
                .formatted(
                    JavaText.literal(cell.text()),
                    SheetCells.cellName(cell.column(), row),
                    where,
                    cell.refusal());
        if (cell.decimal()) {
          rounded.putIfAbsent(column, why);
          column.values.keep(type -> type.isNumber() && !type.isWhole());
          pass.table.add(column, cell.text(), cell.stored());
        } else if (pass.known.isEmpty() && pass.unreadable.size() < MAX_UNREADABLE_WORDS) {
          pass.unreadable.putIfAbsent(cell.text(), why);
        } else {
          pass.findings.badRow(why);
        }
      }
    }
    pass.table.endRow();
  }
}
