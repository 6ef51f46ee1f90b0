package dev.tenon.parquet.internal;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.Rereadable;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.FolderKeys;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.json.JsonRejects;
import dev.tenon.io.internal.typed.ColumnBinding;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Some row groups of a file.
 *
 * @param known the file's footer, if it has been read in this run
 */
record ParquetSplit<T>(
    Input input,
    GeneratedSchema<T> schema,
    boolean trustsStatistics,
    ByteRange range,
    @Nullable Footer known)
    implements TableSplit<T>, Divisible<T>, Rereadable {
  private static final long SLOW_BYTES = 1 << 20;

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public long bytes() {
    return input.size();
  }

  @Override
  public List<Source.Split<T>> divide(int count) {
    try (SeekableByteChannel file = openFile()) {
      Footer footer = Footer.of(input, file);
      int pieces = Math.max(1, Math.min(count, footer.groups().size()));
      return ByteRange.cover(bytes(), bytes() / pieces + 1).stream()
          .<Source.Split<T>>map(
              piece -> new ParquetSplit<>(input, schema, trustsStatistics, piece, footer))
          .toList();
    } catch (IOException | TenonException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    SeekableByteChannel file = openFile();
    try {
      Footer footer = known == null ? Footer.of(input, file) : known;
      SchemaNode.Struct root = SchemaNode.ofFile(footer);
      FolderKeys keys = FolderKeys.of(schema, input);
      ColumnBinding binding =
          new ColumnBinding(name(), schema, root.type(), needed::get, keys::gives);
      Iterator<Footer.RowGroup> groups =
          footer.groups().stream().filter(group -> group.liesIn(range)).iterator();
      RowGroups rows = new RowGroups(file, footer, root, binding, groups, trustsStatistics);
      return keys.addTo(
          binding.reader(range.from() == 0, rows, file),
          schema,
          needed,
          range.from() == 0 ? keys.warnings(input) : List.of());
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(file, e::addSuppressed);
      throw e;
    }
  }

  @Override
  public Cursor reread() throws IOException {
    SeekableByteChannel file = openFile();
    try {
      return new ParquetRecords(
          file,
          Footer.of(input, file),
          new JsonRejects("JSON " + schema.name(), "", FolderKeys.of(schema, input)));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(file, e::addSuppressed);
      throw e;
    }
  }

  @Override
  public boolean isSlowToReread() {
    return input.size() > SLOW_BYTES;
  }

  private SeekableByteChannel openFile() throws IOException {
    return input.openSeekable(Long.MAX_VALUE, IOException::new);
  }
}
