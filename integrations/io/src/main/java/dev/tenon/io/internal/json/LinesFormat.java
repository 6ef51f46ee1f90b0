package dev.tenon.io.internal.json;

import dev.tenon.Source;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.Encoder;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A record as JSON Lines, with the user's options. */
record LinesFormat<T>(GeneratedSchema<T> schema, String charset, int maxFieldSize)
    implements TaskFormat.OfText<T> {
  private JsonFormat<T> json() {
    return JsonFormat.of(schema)
        .withCharset(Charset.forName(charset))
        .withMaxFieldSize(maxFieldSize);
  }

  @Override
  public String extensionFor(String name) {
    return ".jsonl";
  }

  @Override
  public LinesSplit<T> split(Input whole) {
    return new LinesSplit<>(json(), whole);
  }

  @Override
  public @Nullable TextRows rowsOf(Input whole) throws IOException {
    return LinesSplit.rowsOf(whole, Charset.forName(charset));
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) throws IOException {
    TextRows rows = rowsOf(whole);
    if (rows == null) {
      throw whole.error(0, "it changed while it was being read", null);
    }
    return new Source.Split<>() {
      @Override
      public String name() {
        return whole.name();
      }

      @Override
      public Source.Reader<T> open() throws IOException {
        return new LinesReader<>(
            json(), whole.after(range::linesBefore), rows.file().text(range.from(), range.to()));
      }
    };
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    JsonFormat<T> json = json();
    Encoder.Factory<T> lines =
        out -> JsonEncoder.ofLines(schema, json.factory().createGenerator(out));
    return new FileSink<>(schema, destination, lines, lines, this);
  }
}
