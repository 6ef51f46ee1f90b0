package dev.tenon.io.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.LineCursor;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;

/** A record's line formats, and what the user has said about its files. Thread-safe. */
public record LineOptions<T>(
    GeneratedSchema<T> schema,
    List<CompiledFormat<T>> formats,
    Charset charset,
    boolean mixed,
    boolean skipsOthers) {
  public static <T> LineOptions<T> of(GeneratedSchema<T> schema) {
    if (schema.lineFormats().isEmpty()) {
      throw new TenonException(
          schema.name() + " cannot be read from lines: it has no @LineFormats");
    }
    return new LineOptions<>(
        schema,
        schema.lineFormats().stream().map(CompiledFormat::new).toList(),
        UTF_8,
        false,
        false);
  }

  public Source.Split<T> split(Input input) {
    return new Split<>(this, input);
  }

  private record Split<T>(LineOptions<T> options, Input input)
      implements Source.Split<T>, Rereadable {
    @Override
    public String name() {
      return input.name();
    }

    @Override
    public Source.Reader<T> open() throws IOException {
      return new DetectingReader<>(options, input);
    }

    @Override
    public Cursor reread() throws IOException {
      return new LineCursor(
          input.openUtf8(options.charset),
          new RejectsLayout.Plain(
              "lines of " + options.schema.name(), Input.markFor(options.charset), ""));
    }
  }
}
