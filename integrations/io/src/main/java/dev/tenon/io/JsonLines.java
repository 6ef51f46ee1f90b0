package dev.tenon.io;

import dev.tenon.BadDataException;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.files.Partitioning;
import dev.tenon.io.internal.json.JsonFormat;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Records as JSON Lines: one object on each line. Blank lines are skipped, and a broken line is one
 * bad row. It is immutable: each option returns a changed copy.
 *
 * @param <T> the record type
 */
public final class JsonLines<T> {
  private final JsonFormat<T> format;

  private final Partitioning<T> partitioning;

  JsonLines(JsonFormat<T> format) {
    this(format, Partitioning.none(format.schema()));
  }

  private JsonLines(JsonFormat<T> format, Partitioning<T> partitioning) {
    this.partitioning = partitioning;
    this.format = format;
  }

  /** Sets the encoding for reading a file with no byte order mark. UTF-8 is always written. */
  public JsonLines<T> charset(Charset charset) {
    return new JsonLines<>(format.withCharset(charset), partitioning);
  }

  /** Sets the most characters that are read for one string, which is otherwise 1,048,576. */
  public JsonLines<T> maxFieldSize(int characters) {
    return new JsonLines<>(format.withMaxFieldSize(characters), partitioning);
  }

  /** Sets the key that names the record of a sealed interface, which is otherwise {@code type}. */
  public JsonLines<T> typeKey(String key) {
    return new JsonLines<>(format.withTypeKey(key), partitioning);
  }

  /** The same for just the interface of this simple name. */
  public JsonLines<T> typeKey(String sealedInterface, String key) {
    return new JsonLines<>(format.withTypeKey(sealedInterface, key), partitioning);
  }

  /**
   * Makes {@code write} fill a folder with a {@code key=value} folder for each value of these
   * fields, which the files then leave out.
   */
  public JsonLines<T> partitionBy(String... fields) {
    return new JsonLines<>(format, partitioning.by(fields));
  }

  /**
   * The rows of files, and of folders of part files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
  public Rows<T> read(Path... paths) {
    return format.readLines(Inputs.of(paths));
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return format.readLines(Inputs.of(uris));
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return format.readLines(Inputs.of(folder, glob));
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return format.readLines(Inputs.of(folder, glob));
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return format.readLines(Inputs.of(stream));
  }

  /**
   * A sink that replaces a file, only if the whole run succeeds. A {@code .gz} or {@code .zst} is
   * packed.
   */
  public Sink<T> write(Path path) {
    return format.writeLines(Destination.of(path), partitioning);
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return format.writeLines(Destination.of(uri), partitioning);
  }

  /** A sink that writes to a stream, and leaves it open. A failed run is not rolled back. */
  public Sink<T> write(OutputStream stream) {
    return format.writeLines(Destination.of(stream), partitioning);
  }

  /**
   * The record in one JSON object, which may span lines.
   *
   * @throws BadDataException with all that is wrong with the text
   */
  public T parse(String json) {
    return format.parse(json);
  }

  /**
   * A record as one line of JSON, without a line end.
   *
   * @throws BadDataException if the record is not valid
   */
  public String format(T value) {
    return format.format(value);
  }
}
