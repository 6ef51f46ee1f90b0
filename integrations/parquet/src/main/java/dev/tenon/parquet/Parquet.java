package dev.tenon.parquet;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.files.Partitioning;
import dev.tenon.io.internal.typed.DecimalColumns;
import dev.tenon.io.internal.typed.RecordColumns;
import dev.tenon.parquet.internal.ParquetFormat;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.RoundingMode;
import java.net.URI;
import java.nio.file.Path;

/**
 * Records as Parquet, with nested records, lists, maps, decimals and times.
 *
 * <pre>{@code
 * Rows<Order> orders = Parquet.of(OrderSchema.INSTANCE).read(Path.of("orders.parquet"));
 * }</pre>
 *
 * <p>Columns bind to fields by name, and only those are read. A problem's line is its row's number
 * in the file, from 1.
 *
 * @param <T> the record type
 */
public final class Parquet<T> {
  private final ParquetFormat<T> format;

  private final Partitioning<T> partitioning;

  private Parquet(ParquetFormat<T> format, Partitioning<T> partitioning) {
    this.partitioning = partitioning;
    this.format = format;
  }

  /**
   * The format for a record.
   *
   * @throws dev.tenon.TenonException if the record has no fields, or holds itself
   */
  public static <T> Parquet<T> of(RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    RecordColumns<T> unusedAsItOnlyChecks = new RecordColumns<>(generated);
    return new Parquet<>(
        new ParquetFormat<>(generated, false, DecimalColumns.USUAL), Partitioning.none(generated));
  }

  /**
   * The same format, which skips every row group whose statistics show that the filters would drop
   * it. Its bad rows then go unreported, and all its rows count as dropped by the first step.
   *
   * <p>Without this, a row group is skipped only where that changes nothing in the run's report.
   */
  public Parquet<T> trustStatistics() {
    return new Parquet<>(
        new ParquetFormat<>(format.schema(), true, format.decimals()), partitioning);
  }

  /**
   * Sets the column of each {@code BigDecimal} that declares no digits of its own, which is
   * otherwise {@code decimal(38,18)}. A value with more is a bad row.
   */
  public Parquet<T> decimals(int precision, int scale) {
    return decimals(precision, scale, RoundingMode.UNNECESSARY);
  }

  /** The same, and rounds the values that have more decimals than their columns. */
  public Parquet<T> decimals(int precision, int scale, RoundingMode rounding) {
    return new Parquet<>(
        new ParquetFormat<>(
            format.schema(),
            format.trustsStatistics(),
            new DecimalColumns(precision, scale, rounding)),
        partitioning);
  }

  /**
   * Makes {@code write} fill a folder with a {@code key=value} folder for each value of these
   * fields, which the files then leave out.
   */
  public Parquet<T> partitionBy(String... fields) {
    return new Parquet<>(format, partitioning.by(fields));
  }

  /** The rows of files, and of folders of part files, in order. */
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

  /**
   * The rows of a stream, which is first copied to a temporary file. They can be run once, and the
   * stream is left open.
   */
  public Rows<T> read(InputStream stream) {
    return Inputs.of(stream).rowsIn(format);
  }

  /** A sink that replaces a file, only if the whole run succeeds. */
  public Sink<T> write(Path path) {
    return sink(Destination.of(path));
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return sink(Destination.of(uri));
  }

  /** A sink that writes to a stream, and leaves it open. A failed run leaves it with no footer. */
  public Sink<T> write(OutputStream stream) {
    return sink(Destination.of(stream));
  }

  private Sink<T> sink(Destination destination) {
    return partitioning.sink(
        destination, written -> new ParquetFormat<>(written, false, format.decimals()));
  }
}
