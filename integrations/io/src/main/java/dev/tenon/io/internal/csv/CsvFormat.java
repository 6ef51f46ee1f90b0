package dev.tenon.io.internal.csv;

import dev.tenon.Source;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileNames;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A record as CSV, with the user's options. */
public record CsvFormat<T>(GeneratedSchema<T> schema, CsvOptions options)
    implements TaskFormat.OfText<T> {
  @Override
  public String extensionFor(String name) {
    return FileNames.hasExtension(name, ".tsv") ? ".tsv" : ".csv";
  }

  @Override
  public CsvSplit<T> split(Input whole) {
    return new CsvSplit<>(whole, schema, new Layout(schema), options);
  }

  @Override
  public @Nullable TextRows rowsOf(Input whole) throws IOException {
    return CsvText.of(split(whole));
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) throws IOException {
    CsvSplit<T> split = split(whole);
    CsvText text = CsvText.of(split);
    if (text == null) {
      throw whole.error(0, "it changed while it was being read", null);
    }
    return new Exact<>(split, text, range);
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    return CsvEncoder.sink(this, destination);
  }

  /** A piece that is known to start and end between rows. */
  private record Exact<T>(CsvSplit<T> whole, CsvText text, ByteRange range)
      implements TableSplit<T> {
    @Override
    public String name() {
      return whole.name();
    }

    @Override
    public GeneratedSchema<T> schema() {
      return whole.schema();
    }

    @Override
    public TableReader open(BitSet needed) throws IOException {
      boolean first = range.linesBefore() == 0;
      return new CsvRows(
          first ? whole : whole.after(range::linesBefore),
          first ? text.preamble() : text.preamble().ofLaterPiece(),
          text.file().text(range.from(), range.to()),
          needed,
          new ValueCaches(),
          null);
    }
  }
}
