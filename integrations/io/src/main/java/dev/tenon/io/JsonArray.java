package dev.tenon.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.json.JsonFormat;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Records as one JSON array of objects, read and written an element at a time. It is immutable:
 * each option returns a changed copy.
 *
 * @param <T> the record type
 */
public final class JsonArray<T> {
  private final JsonFormat<T> format;
  private final JsonPointer at;

  JsonArray(JsonFormat<T> format, JsonPointer at) {
    this.format = format;
    this.at = at;
  }

  /**
   * Says where in the document the array is. Writing puts it there, inside an object for each step.
   *
   * @param jsonPointer an RFC 6901 pointer, such as {@code /data/items}
   */
  public JsonArray<T> at(String jsonPointer) {
    return new JsonArray<>(format, JsonPointer.compile(requireNonNull(jsonPointer, "jsonPointer")));
  }

  /** Sets the encoding for reading a file with no byte order mark. UTF-8 is always written. */
  public JsonArray<T> charset(Charset charset) {
    return new JsonArray<>(format.withCharset(charset), at);
  }

  /** Sets the most characters that are read for one string, which is otherwise 1,048,576. */
  public JsonArray<T> maxFieldSize(int characters) {
    return new JsonArray<>(format.withMaxFieldSize(characters), at);
  }

  /** Sets the key that names the record of a sealed interface, which is otherwise {@code type}. */
  public JsonArray<T> typeKey(String key) {
    return new JsonArray<>(format.withTypeKey(key), at);
  }

  /** The same for just the interface of this simple name. */
  public JsonArray<T> typeKey(String sealedInterface, String key) {
    return new JsonArray<>(format.withTypeKey(sealedInterface, key), at);
  }

  /**
   * The rows of files, and of folders of part files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
  public Rows<T> read(Path... paths) {
    return format.readArray(Inputs.of(paths), at);
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return format.readArray(Inputs.of(uris), at);
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return format.readArray(Inputs.of(folder, glob), at);
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return format.readArray(Inputs.of(folder, glob), at);
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return format.readArray(Inputs.of(stream), at);
  }

  /**
   * A sink that replaces a file, only if the whole run succeeds. A {@code .gz} or {@code .zst} is
   * packed.
   */
  public Sink<T> write(Path path) {
    return format.writeArray(Destination.of(path), at);
  }

  /** Like {@link #write(Path)}, in any installed file system. */
  public Sink<T> write(URI uri) {
    return format.writeArray(Destination.of(uri), at);
  }

  /** A sink that writes to a stream, and leaves it open. A failed run leaves the array unclosed. */
  public Sink<T> write(OutputStream stream) {
    return format.writeArray(Destination.of(stream), at);
  }
}
