package dev.tenon.io;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.io.internal.files.Inputs;
import dev.tenon.io.internal.lines.LineOptions;
import dev.tenon.spi.GeneratedSchema;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Records as lines of text, in whichever of the record's {@code @LineFormats} a file turns out to
 * have. It is immutable: each option returns a changed copy.
 *
 * <pre>{@code
 * Rows<Colour> colours = Lines.of(ColourSchema.INSTANCE).read(Path.of("rgb.txt"));
 * }</pre>
 *
 * <p>The first format that matches a line serves the rest of that file. Other lines are skipped,
 * and {@code RunReport.sources()} lists them.
 *
 * @param <T> the record type
 */
public final class Lines<T> {
  private final LineOptions<T> options;

  private Lines(LineOptions<T> options) {
    this.options = options;
  }

  /**
   * The format for a record.
   *
   * @throws TenonException if the record has no {@code @LineFormats}
   */
  public static <T> Lines<T> of(RecordSchema<T> schema) {
    return new Lines<>(LineOptions.of(GeneratedSchema.of(schema)));
  }

  /** Sets the encoding, which is otherwise UTF-8. A file's byte order mark overrules it. */
  public Lines<T> charset(Charset charset) {
    return new Lines<>(
        new LineOptions<>(
            options.schema(),
            options.formats(),
            requireNonNull(charset, "charset"),
            options.mixed(),
            options.skipsOthers()));
  }

  /** Chooses the format anew for every line. */
  public Lines<T> mixed() {
    return new Lines<>(
        new LineOptions<>(
            options.schema(), options.formats(), options.charset(), true, options.skipsOthers()));
  }

  /** Says that the lines which fit no format are not wanted, so that no warning tells of them. */
  public Lines<T> skipOthers() {
    return new Lines<>(
        new LineOptions<>(
            options.schema(), options.formats(), options.charset(), options.mixed(), true));
  }

  /**
   * The rows of files, and of folders of files, in order. A {@code .gz} or {@code .zst} is
   * unpacked.
   */
  public Rows<T> read(Path... paths) {
    return Inputs.of(paths).rows(options.schema(), options::split);
  }

  /** Like {@link #read(Path...)}, in any installed file system, or in a jar. */
  public Rows<T> read(URI... uris) {
    return Inputs.of(uris).rows(options.schema(), options::split);
  }

  /**
   * The files in and below a folder whose paths from there fit a glob, such as {@code sales-*}, in
   * the order of their names.
   */
  public Rows<T> read(Path folder, String glob) {
    return Inputs.of(folder, glob).rows(options.schema(), options::split);
  }

  /** Like {@link #read(Path, String)}, in any installed file system. */
  public Rows<T> read(URI folder, String glob) {
    return Inputs.of(folder, glob).rows(options.schema(), options::split);
  }

  /** The rows of a stream. They can be run once, and the stream is left open. */
  public Rows<T> read(InputStream stream) {
    return Inputs.of(stream).rows(options.schema(), options::split);
  }
}
