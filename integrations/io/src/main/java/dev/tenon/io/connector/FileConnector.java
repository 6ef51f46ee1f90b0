package dev.tenon.io.connector;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.internal.connector.DocumentFormat;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.files.Partitioning;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;

/**
 * Reads and writes a record in a {@link FileFormat}, wherever Tenon's own formats can: files,
 * folders, globs, partitions, streams and URIs, on every engine. Use it as it is, or extend it with
 * a format's options.
 *
 * @param <T> the record type
 */
public class FileConnector<T> {
  private final DocumentFormat<T> format;
  private final Partitioning<T> partitioning;

  /**
   * The connector for a record.
   *
   * @param partitionBy any fields by which {@code write} fills {@code key=value} folders, and which
   *     the files then leave out
   */
  public FileConnector(RecordSchema<T> schema, FileFormat format, String... partitionBy) {
    this.format = new DocumentFormat<>(GeneratedSchema.of(schema), format);
    partitioning = Partitioning.none(GeneratedSchema.of(schema)).by(partitionBy);
  }

  /** The rows of files, and of folders of part files, in order. */
  public final Rows<T> read(Path... paths) {
    return Inputs.of(paths).rowsIn(format);
  }

  /** Like {@link #read(Path...)}, by URI. */
  public final Rows<T> read(URI... uris) {
    return Inputs.of(uris).rowsIn(format);
  }

  /** The files in and below a folder whose paths from there fit a glob, in order of their names. */
  public final Rows<T> read(Path folder, String glob) {
    return Inputs.of(folder, glob).rowsIn(format);
  }

  /** Like {@link #read(Path, String)}, by URI. */
  public final Rows<T> read(URI folder, String glob) {
    return Inputs.of(folder, glob).rowsIn(format);
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public final Rows<T> read(InputStream stream) {
    return Inputs.of(stream).rowsIn(format);
  }

  /** A sink that replaces a file, only if the whole run succeeds. */
  public final Sink<T> write(Path path) {
    return sink(Destination.of(path));
  }

  /** Like {@link #write(Path)}, by URI. */
  public final Sink<T> write(URI uri) {
    return sink(Destination.of(uri));
  }

  /**
   * A sink that writes to a stream, and leaves it open. A failed run cannot take its bytes back.
   */
  public final Sink<T> write(OutputStream stream) {
    return sink(Destination.of(stream));
  }

  private Sink<T> sink(Destination destination) {
    return partitioning.sink(
        destination, written -> new DocumentFormat<>(written, format.format()));
  }
}
