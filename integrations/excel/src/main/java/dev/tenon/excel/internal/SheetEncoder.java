package dev.tenon.excel.internal;

import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.SchemaField;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.RowValues;
import dev.tenon.io.internal.values.ValuePrinters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.jspecify.annotations.Nullable;

/** Writes a header and rows into a sheet. */
final class SheetEncoder<T> implements Sink.Writer<T> {
  /** Column widths are in 256ths of a character. */
  private static final int WIDTH_UNIT = 256;

  private static final int MAX_WIDTH = 60;

  private final String name;
  private final Layout layout;
  private final Area area;
  private final String absent;
  private final RowValues flat;
  private final List<Function<Object, String>> printers = new ArrayList<>();
  private final Destination destination;
  private final SXSSFSheet sheet;
  private final CellWriter cells;

  private int nextRow;

  SheetEncoder(
      Destination destination,
      Layout layout,
      ExcelOptions options,
      SXSSFSheet sheet,
      CellWriter cells) {
    this.destination = destination;
    this.layout = layout;
    this.sheet = sheet;
    this.cells = cells;
    name = destination.name();
    area = options.area();
    absent = options.cells().absentText();
    flat = new RowValues(layout);
    for (SchemaField field : layout.fields()) {
      printers.add(ValuePrinters.of(field.type(), field.format(), options.cells().values()));
    }

    nextRow = area.firstRow();
    setWidths();
    if (options.header()) {
      writeHeader();
    }
  }

  /** Excel shows #### for a number or a date that is wider than its column. */
  private void setWidths() {
    List<String> names = layout.columns();
    List<SchemaField> fields = layout.fields();
    for (int i = 0; i < names.size(); i++) {
      int characters = Math.max(names.get(i).length() + 2, usualWidth(fields.get(i).type()));
      sheet.setColumnWidth(area.firstColumn() + i, Math.min(MAX_WIDTH, characters) * WIDTH_UNIT);
    }
  }

  private static int usualWidth(FieldType type) {
    if (!(type instanceof Scalar scalar)) {
      return 16;
    }
    return switch (scalar) {
      case BOOLEAN, BYTE, SHORT, CHAR -> 8;
      case INT, FLOAT, DOUBLE, DATE, TIME, DURATION -> 13;
      case INSTANT, OFFSET_DATE_TIME, UUID -> 37;
      default -> 20;
    };
  }

  private void writeHeader() {
    Row row = startRow();
    int column = area.firstColumn();
    for (String heading : layout.columns()) {
      cells.putHeading(row.createCell(column++), heading);
    }
    if (area.firstRow() == 1) {
      sheet.createFreezePane(0, 1);
    }
  }

  private Row startRow() {
    if (nextRow > area.lastRow()) {
      String bound = area.lastRow() == Area.MAX_ROWS ? "a sheet" : "the range " + area;
      throw new TenonException(
          "cannot write %s: there are too many rows, as %s ends at row %d"
              .formatted(name, bound, area.lastRow()));
    }
    return WorkbookWrite.withPlainFailures(() -> sheet.createRow(nextRow++ - 1));
  }

  @Override
  public void write(T record) {
    try {
      add(record);
    } catch (IOException | UncheckedIOException e) {
      throw destination.unwritable(e);
    }
  }

  private void add(T record) throws IOException {
    Row row = startRow();
    @Nullable Object[] values = flat.of(record);
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value != null || !absent.isEmpty()) {
        put(row, i, value);
      }
    }
    if (row.getPhysicalNumberOfCells() == 0) {
      // Or it would be read as a blank row, and skipped.
      cells.putText(row.createCell(area.firstColumn()), "");
    }
  }

  private void put(Row row, int index, @Nullable Object value) {
    Cell cell = row.createCell(area.firstColumn() + index);
    if (value != null && cells.putTyped(cell, value)) {
      return;
    }
    String text = value == null ? absent : printers.get(index).apply(value);
    if (text.isEmpty()) {
      row.removeCell(cell);
    } else if (!cells.putText(cell, text)) {
      throw new TenonException(
          "cannot write %s: %s in cell %s is longer than Excel's limit of %d characters"
              .formatted(name, Quotes.around(text), cell.getAddress(), CellWriter.MAX_TEXT_LENGTH));
    }
  }

  @Override
  public void close() {
    try {
      sheet.flushBufferedData();
    } catch (IOException e) {
      throw destination.unwritable(e);
    }
  }
}
