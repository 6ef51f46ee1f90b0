package dev.tenon.io;

import dev.tenon.Rows;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.json.JsonFormat;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Records as JSON objects one after another, or just one, on any number of lines. It only reads:
 * what {@link JsonLines} writes is such a stream too. It is immutable: each option returns a
 * changed copy.
 *
 * @param <T> the record type
 */
public final class JsonStream<T> {
  private final JsonFormat<T> format;

  JsonStream(JsonFormat<T> format) {
    this.format = format;
  }

  /** Sets the encoding of a file with no byte order mark, which is otherwise UTF-8. */
  public JsonStream<T> charset(Charset charset) {
    return new JsonStream<>(format.withCharset(charset));
  }

  /** Sets the most characters that are read for one string, which is otherwise 1,048,576. */
  public JsonStream<T> maxFieldSize(int characters) {
    return new JsonStream<>(format.withMaxFieldSize(characters));
  }

  /** Sets the key that names the record of a sealed interface, which is otherwise {@code type}. */
  public JsonStream<T> typeKey(String key) {
    return new JsonStream<>(format.withTypeKey(key));
  }

  /** The same for just the interface of this simple name. */
  public JsonStream<T> typeKey(String sealedInterface, String key) {
    return new JsonStream<>(format.withTypeKey(sealedInterface, key));
  }

  /**
   * The rows of files, and of folders of part files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
  public Rows<T> read(Path... paths) {
    return format.readStream(Inputs.of(paths));
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return format.readStream(Inputs.of(uris));
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return format.readStream(Inputs.of(folder, glob));
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return format.readStream(Inputs.of(folder, glob));
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return format.readStream(Inputs.of(stream));
  }
}
