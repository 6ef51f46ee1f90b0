package dev.tenon.io;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.csv.CsvFormat;
import dev.tenon.io.internal.csv.CsvOptions;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.files.Partitioning;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/**
 * Records as CSV, TSV or other separated text. It is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * Rows<Employee> employees = Csv.of(EmployeeSchema.INSTANCE).missing("NA").read(path);
 * }</pre>
 *
 * <p>The header and the separator are found in each file, and columns bind to fields by name. A
 * value with one reading is accepted; one with two is a bad row that names the option to set.
 *
 * @param <T> the record type
 */
public final class Csv<T> {
  private final GeneratedSchema<T> schema;
  private final Layout layout;
  private final CsvOptions options;
  private final Partitioning<T> partitioning;

  private Csv(
      GeneratedSchema<T> schema, Layout layout, CsvOptions options, Partitioning<T> partitioning) {
    this.partitioning = partitioning;
    this.schema = schema;
    this.layout = layout;
    this.options = options;
  }

  /**
   * The format for a record. A nested record becomes columns such as {@code address.city}.
   *
   * @throws TenonException if the record holds a collection, a sealed interface or itself
   */
  public static <T> Csv<T> of(RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    return new Csv<>(
        generated, new Layout(generated), CsvOptions.DEFAULT, Partitioning.none(generated));
  }

  /**
   * Sets the separator. Without it, a comma, semicolon, tab, bar or space is recognised when
   * reading, and a comma is written, or a tab to a {@code .tsv} file.
   */
  public Csv<T> separator(char separator) {
    if (separator == '"' || separator == '\n' || separator == '\r') {
      throw new IllegalArgumentException("the separator cannot be a quote or a line end");
    }
    return with(options.withSeparator(separator));
  }

  /** Sets the encoding, which is otherwise UTF-8. A file's byte order mark overrules it. */
  public Csv<T> charset(Charset charset) {
    return with(options.withCharset(requireNonNull(charset, "charset")));
  }

  /** Sets the words that stand for no value, as an empty cell does. The first is written. */
  public Csv<T> missing(String... words) {
    return with(options.withCells(new CellStyle(values(), List.of(words))));
  }

  /** Sets the decimal mark, a point or a comma. The other may then only group digits. */
  public Csv<T> decimalMark(char mark) {
    return with(values().withDecimalMark(mark));
  }

  /** Reads {@code 03/04/2021} as the third of April. */
  public Csv<T> dayFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.DAY_FIRST));
  }

  /** Reads {@code 03/04/2021} as the fourth of March. */
  public Csv<T> monthFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.MONTH_FIRST));
  }

  /**
   * Reads the names of months and days in a locale's language as well, and takes its decimal mark
   * unless one is set.
   */
  public Csv<T> locale(Locale locale) {
    return with(values().withLocale(locale));
  }

  /**
   * Reads numbers beside any of these signs of one currency, such as {@code "$"} and {@code "USD"}.
   */
  public Csv<T> currency(String... signs) {
    return with(values().withCurrencies(signs));
  }

  /** Reads {@code 12%} as 0.12. */
  public Csv<T> percentages() {
    return with(values().withPercentages());
  }

  /** Reads a year of two digits as one of the hundred from this year on. */
  public Csv<T> twoDigitYearsFrom(int year) {
    return with(values().withTwoDigitYearsFrom(year));
  }

  /**
   * Gives the abbreviation of a time zone, such as {@code BST}, its offset in a field's pattern.
   */
  public Csv<T> zone(String abbreviation, ZoneOffset offset) {
    return with(values().withZone(abbreviation, offset));
  }

  /** Leaves out the lines that start with this character. A row that would is written in quotes. */
  public Csv<T> comment(char start) {
    return with(options.withComment(start));
  }

  /**
   * Makes this character, before a quote, the separator or itself, stand for that one as plain
   * text.
   */
  public Csv<T> escape(char escape) {
    return with(options.withEscape(escape));
  }

  /** Reads the cells that a row lacks at its end as empty ones. */
  public Csv<T> allowShortRows() {
    return with(options.with(CsvOptions.Flag.SHORT_ROWS));
  }

  /**
   * Reads a first column that the header leaves out, as R writes it, under the name {@code row
   * name}.
   */
  public Csv<T> rowNames() {
    return with(options.with(CsvOptions.Flag.ROW_NAMES));
  }

  /** Leaves out so many rows below the header, such as one of units. Blank ones do not count. */
  public Csv<T> skipAfterHeader(int rows) {
    return with(options.withMargins(options.margins().withAfterHeader(rows)));
  }

  /**
   * Leaves out so many lines at the end of each file, such as one of totals. Blank ones do not
   * count.
   */
  public Csv<T> skipLast(int lines) {
    return with(options.withMargins(options.margins().withLast(lines)));
  }

  /** Writes a byte order mark first, by which Excel knows UTF-8. */
  public Csv<T> byteOrderMark() {
    return with(options.with(CsvOptions.Flag.BYTE_ORDER_MARK));
  }

  /** Reads and writes no header. The columns are the record's fields, in order. */
  public Csv<T> noHeader() {
    return with(options.with(CsvOptions.Flag.NO_HEADER));
  }

  /** Treats quotes as plain text. Writing a value that would need them is an error. */
  public Csv<T> noQuoting() {
    return with(options.with(CsvOptions.Flag.NO_QUOTING));
  }

  /** Sets the most characters that are read for one cell, which is otherwise 1,048,576. */
  public Csv<T> maxFieldSize(int characters) {
    return with(options.withMaxFieldSize(Input.checkedFieldSize(characters)));
  }

  /** Writes an apostrophe before any text that a spreadsheet would run as a formula. */
  public Csv<T> forSpreadsheets() {
    return with(options.with(CsvOptions.Flag.FOR_SPREADSHEETS));
  }

  /**
   * Makes {@code write} fill a folder with a {@code key=value} folder for each value of these
   * fields, which the files then leave out.
   */
  public Csv<T> partitionBy(String... fields) {
    return new Csv<>(schema, layout, options, partitioning.by(fields));
  }

  /**
   * The rows of files, and of folders of part files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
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

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return read(Inputs.of(stream));
  }

  private Rows<T> read(Inputs inputs) {
    return inputs.rowsIn(format());
  }

  /**
   * A sink that replaces a file, only if the whole run succeeds. A {@code .gz} or {@code .zst} is
   * packed.
   */
  public Sink<T> write(Path path) {
    return sink(Destination.of(path));
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return sink(Destination.of(uri));
  }

  /** A sink that writes to a stream, and leaves it open. A failed run is not rolled back. */
  public Sink<T> write(OutputStream stream) {
    return sink(Destination.of(stream));
  }

  private Sink<T> sink(Destination destination) {
    return partitioning.sink(
        destination, written -> new CsvFormat<>(written, new Layout(written), options));
  }

  private CsvFormat<T> format() {
    return new CsvFormat<>(schema, layout, options);
  }

  private ValueStyle values() {
    return options.cells().values();
  }

  private Csv<T> with(ValueStyle values) {
    return with(options.withCells(options.cells().with(values)));
  }

  private Csv<T> with(CsvOptions changed) {
    return new Csv<>(schema, layout, changed, partitioning);
  }
}
