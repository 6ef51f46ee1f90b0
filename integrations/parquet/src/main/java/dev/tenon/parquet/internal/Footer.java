package dev.tenon.parquet.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.TenonException;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Input;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** What the end of a file says of its columns and its row groups. */
record Footer(
    MessageType schema, @Nullable String writer, LegacyCalendar calendar, List<RowGroup> groups) {
  private static final ByteBuffer MAGIC =
      ByteBuffer.wrap("PAR1".getBytes(US_ASCII)).asReadOnlyBuffer();
  private static final int TAIL_BYTES = 8;

  /**
   * A row group that has rows.
   *
   * @param firstLine the number of its first row in the file
   * @param statistics of the columns that are not nested, by their names
   */
  record RowGroup(BlockMetaData chunks, long firstLine, Map<String, Statistics> statistics) {
    boolean liesIn(ByteRange range) {
      long middle = chunks.getStartingPos() + chunks.getCompressedSize() / 2;
      return middle >= range.from() && middle < range.to();
    }
  }

  static Footer of(Input input, SeekableByteChannel file) throws IOException {
    long end = file.size() - TAIL_BYTES;
    ByteBuffer tail =
        ByteBuffer.wrap(new FileBytes(file, Math.max(0, end)).readNBytes(TAIL_BYTES))
            .order(ByteOrder.LITTLE_ENDIAN);
    long length = end < 0 ? 0 : tail.getInt();
    if (length <= 0 || length > end || !tail.equals(MAGIC)) {
      throw notParquet(input, null);
    }
    ParquetMetadata metadata;
    List<Map<String, Statistics>> statistics;
    try {
      FileMetaData stored =
          Util.readFileMetaData(new BufferedInputStream(new FileBytes(file, end - length)));
      statistics =
          stored.getRow_groups().stream().map(group -> takeStatistics(group.getColumns())).toList();
      // A meaning that is newer than the library has no member, and the column is read as it is
      // stored.
      stored.getSchema().stream()
          .filter(
              column -> column.isSetLogicalType() && column.getLogicalType().getSetField() == null)
          .forEach(SchemaElement::unsetLogicalType);
      metadata = new ParquetMetadataConverter().fromParquetMetadata(stored);
    } catch (TenonException e) {
      throw e;
    } catch (RuntimeException e) {
      throw notParquet(input, e);
    }
    List<RowGroup> groups = new ArrayList<>();
    long line = 1;
    for (int i = 0; i < statistics.size(); i++) {
      BlockMetaData block = metadata.getBlocks().get(i);
      if (block.getRowCount() > 0) {
        groups.add(new RowGroup(block, line, statistics.get(i)));
        line += block.getRowCount();
      }
    }
    return new Footer(
        metadata.getFileMetaData().getSchema(),
        metadata.getFileMetaData().getCreatedBy(),
        LegacyCalendar.of(metadata.getFileMetaData().getKeyValueMetaData()),
        groups);
  }

  /**
   * They are kept as stored, as converting them all would take as long as reading a small column.
   */
  private static Map<String, Statistics> takeStatistics(List<ColumnChunk> chunks) {
    Map<String, Statistics> byName = new HashMap<>();
    for (ColumnChunk chunk : chunks) {
      ColumnMetaData column = chunk.getMeta_data();
      if (column != null && column.isSetStatistics()) {
        if (column.getPath_in_schemaSize() == 1) {
          byName.put(column.getPath_in_schema().get(0), column.getStatistics());
        }
        column.unsetStatistics();
      }
    }
    return byName;
  }

  private static TenonException notParquet(Input input, @Nullable Throwable cause) {
    return input.error(0, "it is not a Parquet file, or it is cut short or encrypted", cause);
  }
}
