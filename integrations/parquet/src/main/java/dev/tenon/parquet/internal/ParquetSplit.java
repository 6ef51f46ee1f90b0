package dev.tenon.parquet.internal;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Divisible;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.typed.ColumnBinding;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Some row groups of a file. */
record ParquetSplit<T>(Input input, GeneratedSchema<T> schema, ByteRange range)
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
    try (ParquetFileReader file = openFile()) {
      int pieces = Math.max(1, Math.min(count, file.getRowGroups().size()));
      return ByteRange.cover(bytes(), bytes() / pieces + 1).stream()
          .<Source.Split<T>>map(piece -> new ParquetSplit<>(input, schema, piece))
          .toList();
    } catch (IOException | TenonException foundAgainInItsTurn) {
      return List.of(this);
    }
  }

  @Override
  public TableReader open(BitSet needed) throws IOException {
    ParquetFileReader file = openFile();
    try {
      SchemaNode.Struct root = SchemaNode.ofFile(file.getFileMetaData().getSchema());
      ColumnBinding binding = new ColumnBinding(name(), schema, root.type(), needed::get);
      return binding.reader(range.from() == 0, new RowGroups(file, root, binding), file);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(file, e::addSuppressed);
      throw e;
    }
  }

  private ParquetFileReader openFile() throws IOException {
    SeekableByteChannel bytes = input.openSeekable(Long.MAX_VALUE, IOException::new);
    try {
      return ParquetFileReader.open(
          new Opened(name(), bytes),
          ParquetReadOptions.builder(new PlainParquetConfiguration())
              .withRange(range.from(), range.to())
              .usePageChecksumVerification()
              .build());
    } catch (IOException e) {
      IOUtils.closeQuietly(bytes, e::addSuppressed);
      throw e;
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(bytes, e::addSuppressed);
      throw input.error(0, "it is not a Parquet file, or it is cut short or encrypted", e);
    }
  }

  private record Opened(String name, SeekableByteChannel bytes) implements InputFile {
    @Override
    public long getLength() throws IOException {
      return bytes.size();
    }

    @Override
    public SeekableInputStream newStream() {
      return new DelegatingSeekableInputStream(Channels.newInputStream(bytes)) {
        @Override
        public long getPos() throws IOException {
          return bytes.position();
        }

        @Override
        public void seek(long position) throws IOException {
          bytes.position(position);
        }
      };
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** Assembles rows, one row group at a time. */
  private static final class RowGroups extends RecordMaterializer<Object[]>
      implements ColumnBinding.NextRow {
    private final ParquetFileReader file;
    private final ColumnBinding binding;
    private final GroupConverter converter;
    private final MessageColumnIO columns;
    private @Nullable RecordReader<Object[]> rows;
    private Object[] values = {};
    private long line;
    private long lastLine;

    RowGroups(ParquetFileReader file, SchemaNode.Struct root, ColumnBinding binding) {
      this.file = file;
      this.binding = binding;
      SchemaNode.Read read = root.readOnly(binding.read(), row -> values = (Object[]) row);
      MessageType wanted = (MessageType) read.type();
      file.setRequestedSchema(wanted);
      converter = read.converter().asGroupConverter();
      columns =
          new ColumnIOFactory(file.getFileMetaData().getCreatedBy())
              .getColumnIO(wanted, file.getFileMetaData().getSchema());
    }

    @Override
    public boolean addTo(Columns batch) throws IOException {
      while (rows == null || line == lastLine) {
        PageReadStore group = file.readNextRowGroup();
        if (group == null) {
          return false;
        }
        line = group.getRowIndexOffset().orElse(line);
        lastLine = line + group.getRowCount();
        rows = columns.getRecordReader(group, this);
      }
      binding.add(rows.read(), batch, ++line);
      return true;
    }

    @Override
    public Object[] getCurrentRecord() {
      return values;
    }

    @Override
    public GroupConverter getRootConverter() {
      return converter;
    }
  }
}
