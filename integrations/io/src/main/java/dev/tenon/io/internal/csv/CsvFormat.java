package dev.tenon.io.internal.csv;

import dev.tenon.Source;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileNames;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.io.internal.files.TextRows;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A record as CSV, with the user's options. */
public record CsvFormat<T>(GeneratedSchema<T> schema, Layout layout, CsvOptions options)
    implements TaskFormat.OfText<T> {
  /** A layout cannot be serialized, and is made again where the format arrives. */
  private record Sent<T>(GeneratedSchema<T> schema, CsvOptions options) implements Serializable {
    private Object readResolve() {
      return new CsvFormat<>(schema, new Layout(schema), options);
    }
  }

  private Object writeReplace() {
    return new Sent<>(schema, options);
  }

  @Override
  public String extensionFor(String name) {
    return FileNames.hasExtension(name, ".tsv") ? ".tsv" : ".csv";
  }

  @Override
  public CsvSplit<T> split(Input whole) {
    FolderKeys keys = keysOf(whole);
    return new CsvSplit<>(whole, schema, layout.without(keys.fieldNames()), options, keys);
  }

  @Override
  public @Nullable TextRows rowsOf(Input whole) throws IOException {
    return CsvText.of(split(whole));
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) throws IOException {
    CsvSplit<T> split = split(whole);
    return new Exact<>(split, TextRows.stillThere(CsvText.of(split), whole), range);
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
      return (first ? whole : whole.after(range::linesBefore))
          .rows(
              first ? text.preamble() : text.preamble().ofLaterPiece(),
              text.file().utf8(range.from(), range.to()),
              needed,
              new ValueCaches(),
              null);
    }
  }
}
