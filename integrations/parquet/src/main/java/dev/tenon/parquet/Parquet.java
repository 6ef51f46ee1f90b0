package dev.tenon.parquet;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.typed.RecordColumns;
import dev.tenon.parquet.internal.ParquetFormat;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.io.OutputStream;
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

  private Parquet(ParquetFormat<T> format) {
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
    return new Parquet<>(new ParquetFormat<>(generated, false));
  }

  /**
   * The same format, which skips every row group whose statistics show that the filters would drop
   * it. Its bad rows then go unreported, and all its rows count as dropped by the first step.
   *
   * <p>Without this, a row group is skipped only where that changes nothing in the run's report.
   */
  public Parquet<T> trustStatistics() {
    return new Parquet<>(new ParquetFormat<>(format.schema(), true));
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
   * The rows of a stream, which is first copied to a temporary file. They can be run once, and the
   * stream is left open.
   */
  public Rows<T> read(InputStream stream) {
    return Inputs.of(stream).rowsIn(format);
  }

  /** A sink that replaces a file, only if the whole run succeeds. */
  public Sink<T> write(Path path) {
    return format.sink(Destination.of(path));
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return format.sink(Destination.of(uri));
  }

  /** A sink that writes to a stream, and leaves it open. A failed run leaves it with no footer. */
  public Sink<T> write(OutputStream stream) {
    return format.sink(Destination.of(stream));
  }
}
