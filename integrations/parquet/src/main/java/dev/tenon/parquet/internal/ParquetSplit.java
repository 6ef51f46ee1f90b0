package dev.tenon.parquet.internal;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Divisible;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Input;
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
    implements TableSplit<T>, Divisible<T> {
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
      SchemaNode.Struct root = SchemaNode.ofFile(footer.schema());
      ColumnBinding binding = new ColumnBinding(name(), schema, root.type(), needed::get);
      Iterator<Footer.RowGroup> groups =
          footer.groups().stream().filter(group -> group.liesIn(range)).iterator();
      return binding.reader(
          range.from() == 0,
          new RowGroups(file, footer, root, binding, groups, trustsStatistics),
          file);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(file, e::addSuppressed);
      throw e;
    }
  }

  private SeekableByteChannel openFile() throws IOException {
    return input.openSeekable(Long.MAX_VALUE, IOException::new);
  }
}
