package dev.tenon.excel;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.excel.internal.Area;
import dev.tenon.excel.internal.ExcelOptions;
import dev.tenon.excel.internal.SheetSink;
import dev.tenon.excel.internal.SheetSplit;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Glob;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/**
 * Records as the rows of a sheet in a workbook: xlsx, or for reading also xls. It is immutable:
 * each option returns a changed copy.
 *
 * <pre>{@code
 * Rows<Order> orders = Excel.of(OrderSchema.INSTANCE).sheet("March").read(path);
 * }</pre>
 *
 * <p>The header is found, and columns bind to fields, as in a CSV file. Sheets are read and written
 * a row at a time. A problem's line is Excel's row number, and its message names the sheet and
 * cell.
 *
 * @param <T> the record type
 */
public final class Excel<T> {
  private final GeneratedSchema<T> schema;
  private final Layout layout;
  private final ExcelOptions options;

  private Excel(GeneratedSchema<T> schema, Layout layout, ExcelOptions options) {
    this.schema = schema;
    this.layout = layout;
    this.options = options;
  }

  /**
   * The format for a record. A nested record becomes columns such as {@code address.city}.
   *
   * @throws TenonException if the record holds a collection, a sealed interface or itself
   */
  public static <T> Excel<T> of(RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    return new Excel<>(generated, new Layout(generated), ExcelOptions.DEFAULT);
  }

  /**
   * Names the sheet. Without it, "Sheet1" is written, and the first visible sheet is read; or, if
   * that names no field, the only one that has the record's columns.
   */
  public Excel<T> sheet(String name) {
    return with(options.withSheet(requireNonNull(name, "name")));
  }

  /**
   * Reads every visible sheet whose name fits a glob such as {@code 2024-*}, in their order. Each
   * has its own header.
   */
  public Excel<T> sheets(String glob) {
    return with(options.withSheets(Glob.ofNames(glob)));
  }

  /**
   * Keeps to a block of cells, header included, such as {@code A5:F15}. {@code A5:F} has no last
   * row, {@code B:D} is whole columns, and {@code B3} is everything from that cell on.
   */
  public Excel<T> range(String cells) {
    return with(options.withArea(Area.parse(cells)));
  }

  /** Sets the words that stand for no value, such as {@code #N/A}. The first is written. */
  public Excel<T> missing(String... words) {
    return with(options.withCells(new CellStyle(values(), List.of(words))));
  }

  /** Reads and writes no header. The columns are the record's fields, in order. */
  public Excel<T> noHeader() {
    return with(options.withoutHeader());
  }

  /** Sets the decimal mark of numbers that are stored as text, a point or a comma. */
  public Excel<T> decimalMark(char mark) {
    return with(values().withDecimalMark(mark));
  }

  /** Reads the text {@code 03/04/2021} as the third of April. */
  public Excel<T> dayFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.DAY_FIRST));
  }

  /** Reads the text {@code 03/04/2021} as the fourth of March. */
  public Excel<T> monthFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.MONTH_FIRST));
  }

  /**
   * For text, reads the names of months and days in a locale's language as well, and takes its
   * decimal mark unless one is set.
   */
  public Excel<T> locale(Locale locale) {
    return with(values().withLocale(locale));
  }

  /**
   * Reads numbers that are stored as text beside any of these signs of one currency, such as {@code
   * "$"}.
   */
  public Excel<T> currency(String... signs) {
    return with(values().withCurrencies(signs));
  }

  /** Reads the text {@code 12%} as 0.12. */
  public Excel<T> percentages() {
    return with(values().withPercentages());
  }

  /** Reads a year of two digits in a text as one of the hundred from this year on. */
  public Excel<T> twoDigitYearsFrom(int year) {
    return with(values().withTwoDigitYearsFrom(year));
  }

  /**
   * Gives the abbreviation of a time zone, such as {@code BST}, its offset in a field's pattern.
   */
  public Excel<T> zone(String abbreviation, ZoneOffset offset) {
    return with(values().withZone(abbreviation, offset));
  }

  /** Leaves out so many rows below the header, such as one of units. Blank ones do not count. */
  public Excel<T> skipAfterHeader(int rows) {
    return with(options.withMargins(options.margins().withAfterHeader(rows)));
  }

  /**
   * Leaves out so many rows at the end of the table, such as one of totals. Blank ones do not
   * count.
   */
  public Excel<T> skipLast(int rows) {
    return with(options.withMargins(options.margins().withLast(rows)));
  }

  /**
   * Gives every cell of a merged block the value of its first. The sheet is then gone through
   * twice.
   */
  public Excel<T> fillMerged() {
    return with(options.fillingMerged());
  }

  /** Sets the most bytes that a workbook may unpack to when read, which is otherwise 1 GiB. */
  public Excel<T> maxUnpackedSize(long bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("maxUnpackedSize must be at least 1, not " + bytes);
    }
    return with(options.withMaxUnpackedSize(bytes));
  }

  /** The rows of workbooks, and of folders of them, in order. */
  public Rows<T> read(Path... paths) {
    return read(Inputs.of(paths));
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return read(Inputs.of(uris));
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return read(Inputs.of(folder, glob));
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return read(Inputs.of(folder, glob));
  }

  /** The rows of a stream, by way of a temporary file. They run once; the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return read(Inputs.of(stream));
  }

  private Rows<T> read(Inputs inputs) {
    return inputs.rowsOfParts(schema, input -> SheetSplit.of(input, schema, layout, options));
  }

  /**
   * A sink that replaces a file by a workbook, only if the whole run succeeds. The run's sinks for
   * other sheets of the same path write into the same workbook.
   */
  public Sink<T> write(Path path) {
    return new SheetSink<>(schema, layout, options, Destination.of(path));
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return new SheetSink<>(schema, layout, options, Destination.of(uri));
  }

  /** A sink that writes to a stream once the run has succeeded, and leaves it open. */
  public Sink<T> write(OutputStream stream) {
    return new SheetSink<>(schema, layout, options, Destination.of(stream));
  }

  private ValueStyle values() {
    return options.cells().values();
  }

  private Excel<T> with(ValueStyle values) {
    return with(options.withCells(options.cells().with(values)));
  }

  private Excel<T> with(ExcelOptions changed) {
    return new Excel<>(schema, layout, changed);
  }
}
