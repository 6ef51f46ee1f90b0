package dev.tenon.excel.internal;

import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.MarkGuard;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a table, a batch at a time. */
final class SheetRows implements TableSplit.TableReader {
  private static final Pattern BARE_NAME = Pattern.compile("\\p{L}\\w*");

  private final SheetSplit<?> split;
  private final Workbook workbook;
  private final String sheetPrefix;
  private final TableSearch.Table table;
  private final BitSet needed;
  private final List<Problem> warnings;
  private final DataRows rows;
  private final HiddenContent hidden;
  private final Set<String> headerNames;
  private final boolean allowsEmptyRow;
  private final @Nullable CellReading[] readings;
  private @Nullable RowReader reader;
  private DataRows.Row current = new DataRows.Row(0, List.of());

  SheetRows(
      SheetSplit<?> split,
      Workbook workbook,
      TableSearch.Table table,
      BitSet needed,
      List<Problem> warnings)
      throws IOException {
    this.warnings = warnings;
    this.split = split;
    this.workbook = workbook;
    this.table = table;
    this.needed = needed;
    String name = table.sheet().name();
    sheetPrefix = (BARE_NAME.matcher(name).matches() ? name : "'" + name + "'") + "!";
    allowsEmptyRow = split.layout().allowsEmptyRow();
    readings = new CellReading[table.binding().width()];
    headerNames =
        table.binding().repeatableRows().stream()
            .flatMap(List::stream)
            .filter(each -> !each.isBlank())
            .collect(Collectors.toSet());
    hidden = new HiddenContent(split.name(), sheetPrefix, table.rows());
    rows = new DataRows(workbook, table, split.options(), hidden::addMerged);
  }

  @Override
  public boolean fill(Columns batch) throws IOException {
    if (reader == null) {
      reader = start(batch);
    }
    try {
      // Blank rows count too, so that the engine gets its turn in a sheet of nothing else.
      for (int read = 0; read < Batches.ROWS && !batch.isFull(); read++) {
        DataRows.Row next = rows.next();
        if (next == null) {
          hidden.aboutMerged().ifPresent(batch::warn);
          return false;
        }
        current = next;
        for (Cell cell : next.cells()) {
          hidden.about(cell, next.number()).ifPresent(batch::warn);
        }
        if (isHeader()) {
          batch.warn(Binding.repeated(split.name(), next.number()));
        } else if (!isBlank() && !rejectedAsTooLong(batch)) {
          hidden.readsRow(next.number());
          readRow(reader);
        }
      }
      return true;
    } catch (Unreadable e) {
      throw e.in(split.input());
    }
  }

  private RowReader start(Columns batch) {
    warnings.forEach(batch::warn);
    table.binding().warnings(split.name(), table.headerRow()).forEach(batch::warn);
    RowReader started =
        new RowReader(
            split.name(),
            table.binding(),
            this::place,
            split.options().cells(),
            needed,
            batch,
            new ValueCaches().borrow(),
            MarkGuard.Evidence.NONE);
    for (int column = 0; column < readings.length; column++) {
      SchemaField field = started.fieldOf(column);
      if (field != null) {
        readings[column] = new CellReading(field.type(), field.format(), workbook.countsFrom1904());
        hidden.readsColumn(column);
      }
    }
    return started;
  }

  private boolean isHeader() {
    return !current.cells().isEmpty()
        && (current.cells().get(0).isBlank() || headerNames.contains(current.cells().get(0).text()))
        && table
            .binding()
            .isRepeatedBy(TableSearch.textsOf(current.cells(), table.rows(), workbook));
  }

  /** An apostrophe is how a record with nothing in it differs from a blank row. */
  private boolean isBlank() {
    for (Cell cell : current.cells()) {
      if (!cell.isBlank() || (allowsEmptyRow && cell.style().quoted())) {
        return false;
      }
    }
    return true;
  }

  /** Only without a header: with one, the cells beside the table are never read. */
  private boolean rejectedAsTooLong(Columns batch) {
    for (Cell cell : current.cells()) {
      int column = indexOf(cell);
      if (column >= readings.length && !cell.isBlank()) {
        String message =
            "%s %s is left over, as %s has no field for it; range(...) can leave it out"
                .formatted(Quotes.around(cell.text()), place(column), split.schema().name());
        batch.reject(
            List.of(
                Problem.of("long-row", "", cell.text(), message)
                    .at(split.name(), current.number())));
        return true;
      }
    }
    return false;
  }

  private void readRow(RowReader row) {
    List<Cell> cells = current.cells();
    int next = 0;
    for (int column = 0; column < readings.length; column++) {
      Cell cell =
          next < cells.size() && indexOf(cells.get(next)) == column ? cells.get(next++) : null;
      CellReading meaning = readings[column];
      if (cell == null || meaning == null) {
        row.cell(column, "");
        continue;
      }
      Reading reading = meaning.of(cell);
      ValueParser parser = reading.parser();
      if (parser == null) {
        row.cell(column, reading.text());
      } else {
        row.cell(column, reading.text(), parser);
      }
    }
    row.endRow(current.number());
  }

  private int indexOf(Cell cell) {
    return cell.column() - table.rows().firstColumn();
  }

  private String place(int column) {
    return "in cell "
        + sheetPrefix
        + Area.cellName(table.rows().firstColumn() + column, current.number());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(rows, workbook);
  }
}
