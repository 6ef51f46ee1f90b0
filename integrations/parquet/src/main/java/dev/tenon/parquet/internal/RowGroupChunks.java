package dev.tenon.parquet.internal;

import dev.tenon.io.internal.remote.ReadAhead;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;

/** Finds each column's part of a row group in the file. */
final class RowGroupChunks {
  private final SeekableByteChannel file;
  private final PageBuffer packed;
  private final long rowCount;
  private final Map<ColumnPath, ColumnChunkMetaData> chunks = new HashMap<>();

  RowGroupChunks(SeekableByteChannel file, BlockMetaData group, PageBuffer packed) {
    this.file = file;
    this.packed = packed;
    rowCount = group.getRowCount();
    group.getColumns().forEach(chunk -> chunks.put(chunk.getPath(), chunk));
  }

  /** Tells a remote file which of the top columns will be read, so that it fetches just those. */
  void expect(Set<String> columns) {
    if (file instanceof ReadAhead remote) {
      remote.expect(
          chunks.values().stream()
              .filter(chunk -> !chunk.isEncrypted())
              .filter(chunk -> columns.contains(chunk.getPath().toArray()[0]))
              .map(
                  chunk ->
                      new ReadAhead.Range(
                          chunk.getStartingPos(), chunk.getStartingPos() + chunk.getTotalSize()))
              .toList());
    }
  }

  long rowCount() {
    return rowCount;
  }

  ColumnChunkMetaData chunk(ColumnDescriptor column) throws IOException {
    ColumnPath path = ColumnPath.get(column.getPath());
    ColumnChunkMetaData chunk = chunks.get(path);
    if (chunk == null || chunk.isEncrypted()) {
      throw new IOException(
          "the column " + path.toDotString() + " is encrypted, or a row group lacks it");
    }
    if (column.getMaxRepetitionLevel() == 0 && chunk.getValueCount() < rowCount) {
      throw new IOException(
          "the column " + path.toDotString() + " has fewer values than its row group has rows");
    }
    return chunk;
  }

  Pages pages(ColumnDescriptor column) throws IOException {
    return new Pages(file, chunk(column), packed);
  }
}
