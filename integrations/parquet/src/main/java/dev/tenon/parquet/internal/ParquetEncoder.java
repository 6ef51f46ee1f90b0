package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.RecordColumns;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.conf.ParquetConfiguration;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.api.RecordConsumer;
import org.jspecify.annotations.Nullable;

/** Writes one file, with Snappy, which every reader has. */
final class ParquetEncoder<T> implements RowEncoder<T> {
  private static final long LARGEST_ROW_GROUP = 64 << 20;
  private static final int MOST_ROWS_UNWEIGHED = 16;

  private final RecordColumns<T> columns;
  private final ParquetWriter<Object[]> writer;

  ParquetEncoder(String name, RecordColumns<T> columns, OutputStream out) throws IOException {
    this.columns = columns;
    writer =
        new Builder(new Target(out), new Support(name, columns.type()))
            .withConf(new PlainParquetConfiguration())
            .withCompressionCodec(CompressionCodecName.SNAPPY)
            // A row group is held in the heap until it is full.
            .withRowGroupSize(Math.min(LARGEST_ROW_GROUP, Runtime.getRuntime().maxMemory() / 16))
            // By default it weighs them after 100 to 10,000 rows, which may be more than the heap.
            .withMinRowCountForPageSizeCheck(1)
            .withMaxRowCountForPageSizeCheck(MOST_ROWS_UNWEIGHED)
            .build();
  }

  @Override
  public void write(T row) throws IOException {
    writer.write(columns.valuesOf(row));
  }

  @Override
  public void flush() {}

  @Override
  public void finish() throws IOException {
    writer.close();
  }

  private static final class Support extends WriteSupport<Object[]> {
    private final String name;
    private final ColumnType.Struct type;
    private @Nullable RowWriter rows;

    Support(String name, ColumnType.Struct type) {
      this.name = name;
      this.type = type;
    }

    @Override
    @SuppressWarnings("deprecation") // It is abstract.
    public WriteContext init(Configuration unused) {
      return new WriteContext(RowWriter.schemaOf(name, type), Map.of());
    }

    @Override
    public void prepareForWrite(RecordConsumer out) {
      rows = new RowWriter(out);
    }

    @Override
    public void write(Object[] values) {
      requireNonNull(rows).write(values, type);
    }

    @Override
    public WriteContext init(ParquetConfiguration unused) {
      return new WriteContext(RowWriter.schemaOf(name, type), Map.of());
    }
  }

  private static final class Builder extends ParquetWriter.Builder<Object[], Builder> {
    private final Support support;

    Builder(OutputFile file, Support support) {
      super(file);
      this.support = support;
    }

    @Override
    protected Builder self() {
      return this;
    }

    @Override
    @SuppressWarnings("deprecation") // It is abstract.
    protected WriteSupport<Object[]> getWriteSupport(Configuration unused) {
      return support;
    }

    @Override
    protected WriteSupport<Object[]> getWriteSupport(ParquetConfiguration unused) {
      return support;
    }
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
