package dev.tenon.excel.internal;

import dev.tenon.FieldType.Scalar;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds where in a workbook the record's table is. */
record TableSearch(Input input, Workbook workbook, Layout layout, ExcelOptions options) {
  /**
   * A table.
   *
   * @param headerRow 0 if there is none
   * @param rows the cells below it; the binding counts columns from their first
   */
  record Table(Workbook.Sheet sheet, Binding binding, int headerRow, Area rows) {}

  Table run() throws IOException {
    Workbook.Sheet sheet = workbook.sheet(options.sheet());
    if (!options.header()) {
      try (RowCursor cursor = workbook.rows(sheet, options.area())) {
        return withoutHeader(sheet, cursor);
      }
    }
    Table table = likeliestIn(sheet);
    // Past a cover sheet only: a header with a mistake in it must not lead to last year's table.
    if (options.sheet() == null && (table == null || table.binding().boundColumns() == 0)) {
      List<Table> others = completeTables();
      if (others.size() == 1) {
        table = others.get(0);
      }
    }
    return checked(sheet, table);
  }

  private List<Table> completeTables() throws IOException {
    List<Table> tables = new ArrayList<>();
    for (Workbook.Sheet sheet : workbook.visibleSheets()) {
      Table table = likeliestIn(sheet);
      if (table != null && table.binding().isComplete()) {
        tables.add(table);
      }
    }
    return tables;
  }

  private @Nullable Table likeliestIn(Workbook.Sheet sheet) throws IOException {
    try (RowCursor cursor = workbook.rows(sheet, options.area())) {
      return withHeader(sheet, cursor);
    }
  }

  private @Nullable Table withHeader(Workbook.Sheet sheet, RowCursor cursor) throws IOException {
    CellReading asText = new CellReading(Scalar.STRING, false, workbook.countsFrom1904());
    Area area = options.area();
    Table best = null;
    for (int searched = 0; searched < Binding.SEARCHED_LINES && cursor.next(); ) {
      List<String> names = new ArrayList<>();
      for (Cell cell : filled(cursor)) {
        names.addAll(Collections.nCopies(cell.column() - area.firstColumn() - names.size(), ""));
        names.add(asText.of(cell).text());
      }
      if (names.isEmpty()) {
        continue;
      }
      searched++;
      Binding binding = Binding.byName(layout, names);
      if (best == null || binding.displaces(best.binding())) {
        best =
            new Table(
                sheet,
                binding,
                cursor.row(),
                area.fromRow(cursor.row() + 1).narrowedTo(names.size()));
        if (binding.endsSearch()) {
          break;
        }
      }
    }
    return best;
  }

  private Table checked(Workbook.Sheet first, @Nullable Table best) {
    if (best == null) {
      throw error(
          first,
          0,
          "there is no header; expected the columns "
              + String.join(", ", layout.columns())
              + advice());
    }
    Optional<String> error = best.binding().error();
    if (error.isPresent()) {
      throw error(
          best.sheet(),
          best.headerRow(),
          error.get() + (best.binding().isComplete() ? "" : advice()));
    }
    return best;
  }

  private String advice() {
    return options.sheet() == null && workbook.hasSeveralSheets()
        ? "; sheet(...) chooses among " + workbook.sheetNames()
        : "";
  }

  /** The table starts in column A, unless its first rows reach too far to the right for that. */
  private Table withoutHeader(Workbook.Sheet sheet, RowCursor cursor) throws IOException {
    Binding binding = Binding.byPosition(layout);
    Area area = options.area();
    if (area.width() < binding.width()) {
      throw error(
          sheet, 0, "the range " + area + " is too narrow for " + binding.width() + " fields");
    }
    int left = Area.MAX_COLUMNS;
    int right = 0;
    int unsearched = options.range() == null ? Binding.SEARCHED_LINES : 0;
    while (unsearched > 0 && cursor.next()) {
      List<Cell> cells = filled(cursor);
      if (!cells.isEmpty()) {
        left = Math.min(left, cells.get(0).column());
        right = Math.max(right, cells.get(cells.size() - 1).column());
        unsearched--;
      }
    }
    if (right < binding.width()) {
      return new Table(sheet, binding, 0, area);
    }
    if (right - left + 1 < binding.width()) {
      throw error(
          sheet, 0, "fewer columns are filled than there are fields; say which with range(...)");
    }
    return new Table(sheet, binding, 0, area.fromColumn(left));
  }

  private static List<Cell> filled(RowCursor cursor) {
    return cursor.cells().stream().filter(cell -> !cell.isBlank()).toList();
  }

  private TenonException error(Workbook.Sheet sheet, int row, String message) {
    return input.error(row, "in sheet " + Quotes.around(sheet.name()) + ", " + message, null);
  }
}
