package dev.tenon.parquet.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** The least and the greatest value of one page, and its count of nulls. */
final class PageStatistics {
  private final Statistics<?> statistics;
  private final PrimitiveTypeName type;
  private final int width;

  // Of texts and bytes, which the library would compare a byte at a time.
  private byte @Nullable [] least;
  private byte @Nullable [] greatest;

  PageStatistics(ColumnDescriptor column) {
    statistics = Statistics.createStats(column.getPrimitiveType());
    type = column.getPrimitiveType().getPrimitiveTypeName();
    width = Stretch.widthOf(column);
  }

  /** Takes the value that starts at an index of a buffer around a whole array. */
  @SuppressWarnings("ByteBufferBackingArray")
  void add(ByteBuffer in, int at) {
    switch (type) {
      case BOOLEAN -> statistics.updateStats(in.get(at) != 0);
      case INT32 -> statistics.updateStats(in.getInt(at));
      case INT64 -> statistics.updateStats(in.getLong(at));
      case FLOAT -> statistics.updateStats(in.getFloat(at));
      case DOUBLE -> statistics.updateStats(in.getDouble(at));
      case FIXED_LEN_BYTE_ARRAY ->
          statistics.updateStats(Binary.fromReusedByteArray(in.array(), at, width));
      case BINARY, INT96 -> addBytes(in.array(), at + Integer.BYTES, Stretch.endOf(in, at, width));
    }
  }

  private void addBytes(byte[] bytes, int from, int to) {
    if (least == null || Arrays.compareUnsigned(bytes, from, to, least, 0, least.length) < 0) {
      least = Arrays.copyOfRange(bytes, from, to);
    }
    if (greatest == null
        || Arrays.compareUnsigned(bytes, from, to, greatest, 0, greatest.length) > 0) {
      greatest = Arrays.copyOfRange(bytes, from, to);
    }
  }

  void addNulls(int count) {
    statistics.incrementNumNulls(count);
  }

  Statistics<?> finish() {
    if (least != null && greatest != null) {
      statistics.updateStats(Binary.fromConstantByteArray(least));
      statistics.updateStats(Binary.fromConstantByteArray(greatest));
    }
    return statistics;
  }
}
