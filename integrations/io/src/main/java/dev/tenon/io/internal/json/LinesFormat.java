package dev.tenon.io.internal.json;

import dev.tenon.Source;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A record as JSON Lines, with the user's options. */
record LinesFormat<T>(JsonFormat<T> json) implements TaskFormat.OfText<T> {
  @Override
  public GeneratedSchema<T> schema() {
    return json.schema();
  }

  /** Readers cannot be serialized, and are made again where the format arrives. */
  private record Sent<T>(
      GeneratedSchema<T> schema, String charset, int maxFieldSize, VariantTags tags)
      implements Serializable {
    private Object readResolve() {
      return new LinesFormat<>(
          JsonFormat.of(schema)
              .withCharset(Charset.forName(charset))
              .withMaxFieldSize(maxFieldSize)
              .withTags(tags));
    }
  }

  private Object writeReplace() {
    return new Sent<>(
        json.schema(),
        json.charset().name(),
        json.factory().streamReadConstraints().getMaxStringLength(),
        json.tags());
  }

  @Override
  public String extensionFor(String name) {
    return ".jsonl";
  }

  @Override
  public LinesSplit<T> split(Input whole) {
    return new LinesSplit<>(json, whole);
  }

  @Override
  public @Nullable TextRows rowsOf(Input whole) throws IOException {
    return LinesSplit.rowsOf(whole, json.charset());
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) throws IOException {
    TextRows rows = TextRows.stillThere(rowsOf(whole), whole);
    return new Source.Split<>() {
      @Override
      public String name() {
        return whole.name();
      }

      @Override
      public Source.Reader<T> open() throws IOException {
        return new LinesReader<>(
            json,
            whole.after(range::linesBefore),
            rows.file().utf8(range.from(), range.to()),
            new ValueCaches());
      }
    };
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    RowEncoder.Factory<T> lines =
        out -> JsonEncoder.ofLines(json, json.factory().createGenerator(out));
    return new FileSink<>(
        json.schema(),
        destination,
        lines.limitedBy(Nesting.limitOf(json.schema(), 0)),
        lines,
        this);
  }
}
