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

  /** Whether a sheet is plainly no table of the record, such as a cover or an empty one. */
  boolean namesNoField(Workbook.Sheet sheet) throws IOException {
    Table table = likeliestIn(sheet);
    return table == null || (options.header() && table.binding().boundColumns() == 0);
  }

  /** The other sheets that have rows of the same shape as a table that the user did not choose. */
  List<String> alike(Table own) {
    List<String> names = new ArrayList<>();
    for (Workbook.Sheet sheet :
        options.sheet() == null ? workbook.visibleSheets() : List.<Workbook.Sheet>of()) {
      try {
        if (!sheet.equals(own.sheet()) && hasRowsLike(sheet, own)) {
          names.add(sheet.name());
        }
      } catch (IOException nobodyAskedForThisSheet) {
        // It can then hide no rows that could be read.
      }
    }
    return names;
  }

  private boolean hasRowsLike(Workbook.Sheet sheet, Table own) throws IOException {
    if (!options.header()) {
      return widthOfFirstRow(sheet, options.area()) == widthOfFirstRow(own.sheet(), options.area());
    }
    Table other = likeliestIn(sheet);
    return other != null
        && other.binding().isComplete()
        && other.binding().boundColumns() >= own.binding().boundColumns()
        && (own.binding().boundColumns() > 1 || other.binding().width() == own.binding().width())
        && widthOfFirstRow(sheet, other.rows()) > 0;
  }

  private int widthOfFirstRow(Workbook.Sheet sheet, Area area) throws IOException {
    try (RowCursor cursor = workbook.rows(sheet, area)) {
      int width = 0;
      while (width == 0 && cursor.next()) {
        width = textsOf(cursor.cells(), area, workbook).size();
      }
      return width;
    }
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
    Area area = options.area();
    Table best = null;
    List<String> above = List.of();
    int rowAbove = 0;
    for (int searched = 0; searched < Binding.SEARCHED_LINES && cursor.next(); ) {
      List<String> names = textsOf(cursor.cells(), area, workbook);
      if (names.isEmpty()) {
        continue;
      }
      searched++;
      Binding ofTwo = cursor.row() == rowAbove + 1 ? Binding.byTwoRows(layout, above, names) : null;
      // The row after a header is looked at only as its second half.
      if (ofTwo == null && best != null && best.binding().endsSearch()) {
        break;
      }
      Binding binding = ofTwo == null ? Binding.byName(layout, names) : ofTwo;
      if (best == null || binding.displaces(best.binding())) {
        best =
            new Table(
                sheet,
                binding,
                ofTwo == null ? cursor.row() : rowAbove,
                area.fromRow(cursor.row() + 1).narrowedTo(binding.width()));
      }
      if (best.binding().endsSearch() && (ofTwo != null || !layout.hasNestedRecords())) {
        break;
      }
      above = names;
      rowAbove = cursor.row();
    }
    return best;
  }

  /** What a row shows in each column of an area, up to the last that is filled. */
  static List<String> textsOf(List<Cell> cells, Area area, Workbook workbook) {
    CellReading asText = new CellReading(Scalar.STRING, workbook.countsFrom1904());
    List<String> texts = new ArrayList<>();
    for (Cell cell : cells) {
      if (!cell.isBlank()) {
        texts.addAll(Collections.nCopies(cell.column() - area.firstColumn() - texts.size(), ""));
        texts.add(asText.of(cell).text());
      }
    }
    return texts;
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
