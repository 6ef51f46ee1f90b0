package dev.tenon.parquet.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.spi.Decimal;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * What some whole rows have in one column. As bytes it is three counts, of its levels, its values
 * and their bytes; then a repetition and a definition level for each, unless the column is
 * required; and then the values in the plain encoding, but with a byte for each boolean.
 */
final class Stretch {
  static final int HEADER_BYTES = 3 * Integer.BYTES;

  private final PrimitiveTypeName type;
  private final int width;
  private final boolean hasLevels;
  private final GrowingBuffer levels = new GrowingBuffer();
  private final GrowingBuffer values = new GrowingBuffer();
  private int valueCount;

  Stretch(ColumnDescriptor column) {
    type = column.getPrimitiveType().getPrimitiveTypeName();
    width = widthOf(column);
    hasLevels = column.getMaxDefinitionLevel() > 0;
  }

  /** The bytes of each value, or 0 if each has its length before it. */
  static int widthOf(ColumnDescriptor column) {
    return switch (column.getPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN -> 1;
      case INT32, FLOAT -> Integer.BYTES;
      case INT64, DOUBLE -> Long.BYTES;
      case FIXED_LEN_BYTE_ARRAY -> column.getPrimitiveType().getTypeLength();
      case BINARY, INT96 -> 0;
    };
  }

  /** Where the value ends that starts at an index of a little-endian buffer. */
  static int endOf(ByteBuffer values, int start, int width) {
    return start + (width == 0 ? Integer.BYTES + values.getInt(start) : width);
  }

  static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Takes a required {@code int}. */
  void addInt(int value) {
    values.putInt(value);
    valueCount++;
  }

  /** Takes a required {@code long}, or a {@code double} by its bits. */
  void addLong(long value) {
    values.putLong(value);
    valueCount++;
  }

  /**
   * Takes any value as it is to be stored, or null for none, and says by how many bytes it has
   * grown.
   */
  int add(@Nullable Object value, int repetition, int definition) {
    int before = size();
    if (hasLevels) {
      levels.putByte(repetition);
      levels.putByte(definition);
    }
    if (value != null) {
      put(value);
      valueCount++;
    }
    return size() - before;
  }

  private void put(Object value) {
    switch (type) {
      case BOOLEAN -> values.putByte((Boolean) value ? 1 : 0);
      case INT32 -> values.putInt((int) digitsOf(value));
      case INT64 -> values.putLong(digitsOf(value));
      case FLOAT -> values.putInt(Float.floatToRawIntBits((Float) value));
      case DOUBLE -> values.putLong(Double.doubleToRawLongBits((Double) value));
      case FIXED_LEN_BYTE_ARRAY -> putPadded((BigDecimal) value);
      case BINARY, INT96 -> {
        byte[] bytes = value instanceof String text ? text.getBytes(UTF_8) : (byte[]) value;
        values.putInt(bytes.length);
        values.put(bytes, 0, bytes.length);
      }
    }
  }

  private static long digitsOf(Object value) {
    return value instanceof BigDecimal number
        ? Decimal.of(number).unscaled()
        : ((Number) value).longValue();
  }

  private void putPadded(BigDecimal number) {
    byte[] digits = number.unscaledValue().toByteArray();
    for (int i = digits.length; i < width; i++) {
      values.putByte(number.signum() < 0 ? -1 : 0);
    }
    values.put(digits, 0, digits.length);
  }

  int size() {
    return HEADER_BYTES + levels.size() + values.size();
  }

  /** Writes it, and starts the next. */
  void moveTo(ByteBuffer out) {
    out.putInt(hasLevels ? levels.size() / 2 : valueCount).putInt(valueCount).putInt(values.size());
    out.put(levels.take()).put(values.take());
    valueCount = 0;
  }
}
