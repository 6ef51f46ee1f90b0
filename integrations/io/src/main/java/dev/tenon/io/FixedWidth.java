package dev.tenon.io;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.fixed.FixedFormat;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Margins;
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
 * Records as lines of text in which each field has the place that its {@code @Position} gives. It
 * is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * Rows<Station> stations = FixedWidth.of(StationSchema.INSTANCE).missing("-999.9").read(path);
 * }</pre>
 *
 * @param <T> the record type
 */
public final class FixedWidth<T> {
  private final FixedFormat<T> format;

  private FixedWidth(FixedFormat<T> format) {
    this.format = format;
  }

  /**
   * The format for a record.
   *
   * @throws TenonException if its components have no {@code @Position}
   */
  public static <T> FixedWidth<T> of(RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    if (generated.textColumns().isEmpty()) {
      throw new TenonException(
          schema.name() + " has no columns in fixed-width text: give each component a @Position");
    }
    return new FixedWidth<>(
        new FixedFormat<>(generated, "UTF-8", CellStyle.DEFAULT, Margins.NONE, false));
  }

  /** Sets the encoding, which is otherwise UTF-8. A file's byte order mark overrules it. */
  public FixedWidth<T> charset(Charset charset) {
    return new FixedWidth<>(format.withCharset(requireNonNull(charset, "charset")));
  }

  /** Sets the words that stand for no value, as a blank column does. The first is written. */
  public FixedWidth<T> missing(String... words) {
    return new FixedWidth<>(format.withCells(new CellStyle(values(), List.of(words))));
  }

  /** Sets the decimal mark, which is otherwise a point. */
  public FixedWidth<T> decimalMark(char mark) {
    return with(values().withDecimalMark(mark));
  }

  /** Reads {@code 03/04/2021} as the third of April. */
  public FixedWidth<T> dayFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.DAY_FIRST));
  }

  /** Reads {@code 03/04/2021} as the fourth of March. */
  public FixedWidth<T> monthFirst() {
    return with(values().withDateOrder(ValueStyle.DateOrder.MONTH_FIRST));
  }

  /**
   * Reads the names of months and days in a locale's language as well, and takes its decimal mark
   * unless one is set.
   */
  public FixedWidth<T> locale(Locale locale) {
    return with(values().withLocale(locale));
  }

  /** Reads numbers beside any of these signs of one currency. */
  public FixedWidth<T> currency(String... signs) {
    return with(values().withCurrencies(signs));
  }

  /** Reads {@code 12%} as 0.12. */
  public FixedWidth<T> percentages() {
    return with(values().withPercentages());
  }

  /** Reads a year of two digits as one of the hundred from this year on. */
  public FixedWidth<T> twoDigitYearsFrom(int year) {
    return with(values().withTwoDigitYearsFrom(year));
  }

  /**
   * Gives the abbreviation of a time zone, such as {@code BST}, its offset in a field's pattern.
   */
  public FixedWidth<T> zone(String abbreviation, ZoneOffset offset) {
    return with(values().withZone(abbreviation, offset));
  }

  /** Leaves out so many lines at the start of each file, blank or not. */
  public FixedWidth<T> skipFirst(int lines) {
    return new FixedWidth<>(format.withMargins(format.margins().withFirst(lines)));
  }

  /** Leaves out so many lines at the end of each file. Blank ones do not count. */
  public FixedWidth<T> skipLast(int lines) {
    return new FixedWidth<>(format.withMargins(format.margins().withLast(lines)));
  }

  /** Passes over what a line has after the last column, which otherwise makes a bad row. */
  public FixedWidth<T> allowLongRows() {
    return new FixedWidth<>(format.allowingLongRows());
  }

  /**
   * The rows of files, and of folders of part files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
  public Rows<T> read(Path... paths) {
    return Inputs.of(paths).rowsIn(format);
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return Inputs.of(uris).rowsIn(format);
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return Inputs.of(folder, glob).rowsIn(format);
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return Inputs.of(folder, glob).rowsIn(format);
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return Inputs.of(stream).rowsIn(format);
  }

  /**
   * A sink that replaces a file, only if the whole run succeeds. A {@code .gz} or {@code .zst} is
   * packed.
   */
  public Sink<T> write(Path path) {
    return format.sink(Destination.of(path));
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return format.sink(Destination.of(uri));
  }

  /** A sink that writes to a stream, and leaves it open. A failed run is not rolled back. */
  public Sink<T> write(OutputStream stream) {
    return format.sink(Destination.of(stream));
  }

  private ValueStyle values() {
    return format.cells().values();
  }

  private FixedWidth<T> with(ValueStyle values) {
    return new FixedWidth<>(format.withCells(format.cells().with(values)));
  }
}
