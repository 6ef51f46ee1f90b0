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

  /** The rows of files, and of folders of part files, in order. A {@code .gz} is unpacked. */
  public Rows<T> read(Path... paths) {
    return format.readStream(Inputs.of(paths));
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return format.readStream(Inputs.of(uris));
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return format.readStream(Inputs.of(stream));
  }
}
