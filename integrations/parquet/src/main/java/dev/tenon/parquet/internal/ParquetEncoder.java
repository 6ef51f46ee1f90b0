package dev.tenon.parquet.internal;

import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.typed.RecordColumns;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes one file, with Snappy, which every reader has. */
final class ParquetEncoder<T> implements RowEncoder<T> {
  private static final long LARGEST_ROW_GROUP = 64 << 20;

  /** Readers share a file out by its row groups, and skip by them. */
  private static final int MOST_ROWS_IN_A_GROUP = 1 << 20;

  private static final int SMALLEST_PAGE = 1 << 12;
  private static final int LARGEST_DICTIONARY = 4 << 20;

  /**
   * A dictionary takes many times its page while it is built, and the row group's size leaves that
   * out.
   */
  private static final int HEAP_PER_PAGE = 64;

  private final MessageType schema;
  private final ParquetProperties properties;
  private final ParquetFileWriter file;
  private final long rowGroupBytes =
      Math.min(LARGEST_ROW_GROUP, Runtime.getRuntime().maxMemory() / 16);
  private final int pageBytes;
  private final int dictionaryBytes;
  private final StretchEncoder<T> ownRows;
  private @Nullable RowGroup group;

  /** It is held in the heap until it is full. */
  private final class RowGroup {
    final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            Compression.SNAPPY,
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength(),
            true);
    final List<ColumnWriter> writers =
        schema.getColumns().stream()
            .map(
                column ->
                    new ColumnWriter(
                        column, pages.getPageWriter(column), pageBytes, dictionaryBytes))
            .toList();
    long count;

    /** Takes the next piece of a {@link StretchEncoder}, and says whether it is full. */
    boolean add(ByteBuffer pieces) throws IOException {
      int rows = pieces.getInt();
      long bytes = 0;
      for (ColumnWriter writer : writers) {
        writer.write(pieces, rows);
        bytes += writer.bufferedBytes();
      }
      count += rows;
      return bytes >= rowGroupBytes || count >= MOST_ROWS_IN_A_GROUP;
    }

    void finish() throws IOException {
      for (ColumnWriter writer : writers) {
        writer.finish();
      }
      file.startBlock(count);
      pages.flushToFileWriter(file);
      file.endBlock();
      pages.close();
    }
  }

  ParquetEncoder(String name, RecordColumns<T> columns, OutputStream out) throws IOException {
    ownRows = new StretchEncoder<>(columns, this::add);
    schema = FileSchema.of(name, columns.type());
    long share = Runtime.getRuntime().maxMemory() / HEAP_PER_PAGE / schema.getColumns().size();
    pageBytes = (int) Math.max(SMALLEST_PAGE, Math.min(ParquetProperties.DEFAULT_PAGE_SIZE, share));
    dictionaryBytes = (int) Math.max(SMALLEST_PAGE, Math.min(LARGEST_DICTIONARY, share));
    properties = ParquetProperties.builder().build();

    file =
        new ParquetFileWriter(
            new Target(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            rowGroupBytes,
            0,
            null,
            properties);
    file.start();
  }

  @Override
  public void write(T row) throws IOException {
    ownRows.write(row);
  }

  @Override
  public void append(byte[] rows, OutputStream out) throws IOException {
    ownRows.flush();
    add(rows);
  }

  private void add(byte[] pieces) throws IOException {
    for (ByteBuffer rest = Stretch.wrap(pieces); rest.hasRemaining(); ) {
      RowGroup open = group == null ? new RowGroup() : group;
      group = open;
      if (open.add(rest)) {
        group = null;
        open.finish();
      }
    }
  }

  @Override
  public void flush() {}

  @Override
  public void finish() throws IOException {
    ownRows.finish();
    if (group != null) {
      group.finish();
      group = null;
    }
    file.end(Map.of());
  }

  private static final class Target extends PositionOutputStream implements OutputFile {
    private final OutputStream out;
    private long position;

    Target(OutputStream out) {
      this.out = new BufferedOutputStream(out);
    }

    @Override
    public PositionOutputStream create(long blockSize) {
      return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) {
      return this;
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      position += length;
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }
}
