package dev.tenon.parquet.internal;

import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.typed.ColumnBinding;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.spi.Columns;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads some row groups in turn, a stretch of each needed column at a time. */
final class RowGroups implements ColumnBinding.NextRow {
  /** Few, as only the batch can tell how large nested values are. */
  private static final int NESTED_AT_ONCE = 8;

  private final SeekableByteChannel file;
  private final Footer footer;
  private final SchemaNode.Struct root;
  private final ColumnBinding binding;
  private final Iterator<Footer.RowGroup> groups;
  private final boolean trustsStatistics;
  private final Scratch scratch = new Scratch();
  private final PageBuffer packed = new PageBuffer();
  private final Map<Integer, PageBuffer> buffers = new HashMap<>();
  private final @Nullable Object[][] nestedRows = new Object[NESTED_AT_ONCE][];
  private @Nullable ColumnBatch target;

  // Of the current row group.
  private final List<FlatColumn> flat = new ArrayList<>();
  private final List<FieldReader> fields = new ArrayList<>();
  private @Nullable NestedColumns nested;
  private long line;
  private long left;

  /** A field, with its column if that is flat. */
  private record FieldReader(
      ColumnBatch.Field field, @Nullable FlatColumn flat, boolean isAlwaysNull) {}

  RowGroups(
      SeekableByteChannel file,
      Footer footer,
      SchemaNode.Struct root,
      ColumnBinding binding,
      Iterator<Footer.RowGroup> groups,
      boolean trustsStatistics) {
    this.trustsStatistics = trustsStatistics;
    this.file = file;
    this.footer = footer;
    this.root = root;
    this.binding = binding;
    this.groups = groups;
  }

  @Override
  public boolean addTo(Columns batch) throws IOException {
    target = target == null ? binding.byColumn(batch) : target;
    while (left == 0) {
      if (!groups.hasNext()) {
        return false;
      }
      Footer.RowGroup group = groups.next();
      if (new RowGroupFilter(root, target.fields(), batch.bounds(), trustsStatistics)
          .skips(group)) {
        batch.skip(group.chunks().getRowCount());
      } else {
        start(group, target);
      }
    }
    int count =
        (int)
            Math.min(
                left,
                Math.min(
                    Batches.ROWS - batch.size(), nested == null ? Batches.ROWS : NESTED_AT_ONCE));
    long rowBytes = 0;
    for (FlatColumn column : flat) {
      count = Math.min(count, column.ready());
      rowBytes += column.bytesPerValue();
    }
    for (int i = 0; nested != null && i < count; i++) {
      nestedRows[i] = nested.next();
    }
    read(batch, target, count);
    target.endRows(count, line, rowBytes * count, nested == null);
    line += count;
    left -= count;
    return true;
  }

  /** Whatever can make a row bad is stored for every row. The rest may wait for the stage. */
  private void read(Columns batch, ColumnBatch into, int count) throws IOException {
    List<FlatColumn> waiting = new ArrayList<>();
    for (FieldReader each : fields) {
      if (each.flat == null) {
        for (int i = 0; i < count; i++) {
          each.field.set(
              batch.size() + i,
              each.field.convert(each.isAlwaysNull ? null : nestedRows[i][each.field.column()]));
        }
      } else {
        each.flat.advance(batch.size(), count);
        if (each.flat.canFail()) {
          each.flat.loadAll();
        } else {
          waiting.add(each.flat);
        }
      }
    }
    boolean defers = nested == null && batch.mayDefer() && !into.hasFaults();
    for (FlatColumn column : waiting) {
      if (defers) {
        column.defer();
      } else {
        column.loadAll();
      }
    }
  }

  private void start(Footer.RowGroup group, ColumnBatch into) throws IOException {
    RowGroupChunks chunks = new RowGroupChunks(file, group.chunks(), packed);
    List<ColumnType.Column> wanted = new ArrayList<>(binding.read().columns());
    chunks.expect(
        wanted.stream()
            .filter(column -> column.type() != ColumnType.Empty.SKIPPED)
            .map(ColumnType.Column::name)
            .collect(Collectors.toSet()));
    flat.clear();
    fields.clear();
    for (ColumnBatch.Field field : into.fields()) {
      int index = field.column();
      ColumnType.Column column = wanted.get(index);
      if (column.type() != ColumnType.Empty.SKIPPED
          && root.fields().get(index) instanceof Leaf leaf
          && !leaf.column().isRepetition(Type.Repetition.REPEATED)) {
        ColumnDescriptor described =
            footer.schema().getColumnDescription(new String[] {column.name()});
        PageBuffer buffer = buffers.computeIfAbsent(index, unused -> new PageBuffer());
        FlatColumn reader =
            new FlatColumn(
                described, leaf, field, chunks.pages(described), buffer, scratch, footer.writer());
        flat.add(reader);
        fields.add(new FieldReader(field, reader, false));
        wanted.set(index, new ColumnType.Column(column.name(), ColumnType.Empty.SKIPPED, true));
      } else {
        fields.add(new FieldReader(field, null, column.type() == ColumnType.Empty.SKIPPED));
      }
    }
    boolean hasNested =
        wanted.stream().anyMatch(column -> column.type() != ColumnType.Empty.SKIPPED);
    nested =
        hasNested ? new NestedColumns(footer, root, new ColumnType.Struct(wanted), chunks) : null;
    line = group.firstLine();
    left = chunks.rowCount();
  }
}
