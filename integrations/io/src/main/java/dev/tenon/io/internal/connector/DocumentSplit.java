package dev.tenon.io.internal.connector;

import dev.tenon.SchemaField;
import dev.tenon.Source;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.FileFormat;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.json.JsonRejects;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/** A file in a connector's format, or a range of one. */
record DocumentSplit<T>(DocumentFormat<T> of, InputRange range)
    implements TableSplit<T>, Divisible<T>, Rereadable {
  @Override
  public GeneratedSchema<T> schema() {
    return of.schema();
  }

  @Override
  public String name() {
    return range.name();
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    FolderKeys keys = FolderKeys.of(schema(), range.input());
    BitSet own = (BitSet) needed.clone();
    keys.keys().forEach(key -> own.clear(key.index()));
    boolean isFirst = range.from() == 0;
    DocumentReader reader = of.format().read(range, schema(), DocumentRows.fieldsOf(schema(), own));
    try {
      return keys.addTo(
          new DocumentRows(name(), schema(), own, reader, isFirst),
          schema(),
          needed,
          isFirst ? keys.warnings(range.input()) : List.of());
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(reader, e::addSuppressed);
      throw e;
    }
  }

  @Override
  public long bytes() {
    return of.format() instanceof FileFormat.Splittable ? range.input().size() : 0;
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    Lines lines =
        new Lines(
            (FileFormat.Splittable) of.format(),
            ByteRange.cover(bytes(), bytes() / count + 1).stream()
                .map(each -> new InputRange(range.input(), each.from(), each.to()))
                .toList());
    return IntStream.range(0, lines.ranges.size())
        .<Source.Split<T>>mapToObj(
            i -> new Some<>(new DocumentSplit<>(of, lines.ranges.get(i)), lines, i))
        .toList();
  }

  @Override
  public Cursor reread() throws IOException {
    FolderKeys keys = FolderKeys.of(schema(), range.input());
    List<SchemaField> fields =
        IntStream.range(0, schema().fields().size())
            .filter(index -> !keys.gives(index))
            .mapToObj(schema().fields()::get)
            .toList();
    return new DocumentRecords(
        of.format().read(InputRange.whole(range.input()), schema(), fields),
        new JsonRejects("JSON " + schema().name(), "", keys));
  }

  @Override
  public boolean isSlowToReread() {
    return true;
  }

  /** The lines before each range of a file. Each is counted once, and only if it is asked for. */
  private static final class Lines {
    private final FileFormat.Splittable format;
    private final List<InputRange> ranges;
    private final long[] before;
    private int known;

    Lines(FileFormat.Splittable format, List<InputRange> ranges) {
      this.format = format;
      this.ranges = ranges;
      before = new long[ranges.size()];
    }

    synchronized long before(int index) {
      for (; known < index; known++) {
        before[known + 1] = before[known] + ranges.get(known).lines(format);
      }
      return before[index];
    }
  }

  private record Some<T>(DocumentSplit<T> split, Lines lines, int index)
      implements TableSplit<T>, Piece {
    @Override
    public GeneratedSchema<T> schema() {
      return split.schema();
    }

    @Override
    public String name() {
      return split.name();
    }

    @Override
    public TableReader open(BitSet needed) throws IOException {
      return split.open(needed);
    }

    @Override
    public long linesBefore() {
      return lines.before(index);
    }

    @Override
    public boolean isMisplaced() {
      return false;
    }
  }
}
