package dev.tenon.excel.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Quotes;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.Temporary;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.RowValues;
import dev.tenon.io.internal.values.ValuePrinters;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.util.WorkbookUtil;
import org.apache.poi.util.TempFile;
import org.apache.poi.util.TempFileCreationStrategy;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** Writes a workbook of one sheet. POI keeps the rows in a temporary file until the end. */
public final class SheetEncoder<T> implements RowEncoder<T> {
  /** Column widths are in 256ths of a character. */
  private static final int WIDTH_UNIT = 256;

  private static final int MAX_WIDTH = 60;

  private final String name;
  private final Layout layout;
  private final Area area;
  private final String absent;
  private final RowValues flat;
  private final List<Function<Object, String>> printers = new ArrayList<>();
  private final OutputStream out;
  private final SXSSFWorkbook workbook;
  private final SXSSFSheet sheet;
  private final CellWriter cells;
  private final List<Temporary> temporaries = new ArrayList<>();
  private int nextRow;

  /**
   * A sink for a destination.
   *
   * @throws IllegalArgumentException if Excel allows no sheet of that name
   * @throws TenonException if the record has more columns than there is room for
   */
  public static <T> Sink<T> sink(
      RecordSchema<T> schema, Layout layout, ExcelOptions options, Destination destination) {
    WorkbookUtil.validateSheetName(sheetName(options));
    if (layout.columns().size() > options.area().width()) {
      throw new TenonException(
          "cannot write %s: the range %s is too narrow for %d fields"
              .formatted(destination.name(), options.area(), layout.columns().size()));
    }
    return new FileSink<>(
        schema, destination, out -> new SheetEncoder<>(destination.name(), layout, options, out));
  }

  private static String sheetName(ExcelOptions options) {
    return requireNonNullElse(options.sheet(), "Sheet1");
  }

  private SheetEncoder(String name, Layout layout, ExcelOptions options, OutputStream out) {
    this.name = name;
    this.layout = layout;
    this.out = out;
    area = options.area();
    absent = options.cells().absentText();
    flat = new RowValues(layout);
    for (SchemaField field : layout.fields()) {
      printers.add(ValuePrinters.of(field.type(), field.format(), options.cells().values()));
    }
    workbook = new SXSSFWorkbook(/* rowAccessWindowSize= */ 1);
    // LibreOffice refuses Zip64 where it is not needed.
    workbook.setZip64Mode(Zip64Mode.AsNeeded);
    workbook.setEscapeLiteralUnicodeSequences(false);
    cells = new CellWriter(workbook);
    sheet = withOwnFiles(() -> workbook.createSheet(sheetName(options)));
    nextRow = area.firstRow();
    setWidths();
    if (options.header()) {
      writeHeader();
    }
  }

  /** POI's own temporary files would outlast a JVM that is stopped. */
  private <V> V withOwnFiles(Callable<V> work) {
    TempFileCreationStrategy own =
        new TempFileCreationStrategy() {
          @Override
          public File createTempFile(String prefix, String suffix) throws IOException {
            Temporary temporary = Temporary.inSystemFolder();
            temporaries.add(temporary);
            return temporary.path().toFile();
          }

          @Override
          public File createTempDirectory(String prefix) throws IOException {
            throw new IOException("a workbook needs no temporary folder");
          }
        };
    return TempFile.withStrategy(own, () -> withPlainFailures(work));
  }

  /** POI hides a full disk in unchecked exceptions of several kinds. */
  private static <V> V withPlainFailures(Callable<V> work) {
    try {
      return work.call();
    } catch (Exception e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof IOException full) {
          throw new UncheckedIOException(full);
        }
      }
      throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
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
    return withPlainFailures(() -> sheet.createRow(nextRow++ - 1));
  }

  @Override
  public void write(T record) throws IOException {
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
  public void flush() throws IOException {
    sheet.flushBufferedData();
  }

  @Override
  public void finish() throws IOException {
    Closeable rest = this::discard;
    try (rest;
        OutputStream buffered = IOUtils.buffer(out)) {
      withOwnFiles(Executors.callable(() -> Uncheck.run(() -> workbook.write(buffered))));
    }
  }

  @Override
  public void discard() throws IOException {
    Closeable files = () -> Cleanup.each(temporaries, Temporary::close);
    try (files) {
      workbook.close();
    }
  }
}
