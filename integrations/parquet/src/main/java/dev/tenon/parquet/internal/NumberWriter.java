package dev.tenon.parquet.internal;

import dev.tenon.spi.Decimal;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Writes a column whose values each fit in a {@code long}: a floating-point number by its bits. */
final class NumberWriter extends ColumnWriter {
  private static final int FIRST_SLOTS = 64;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /**
   * Numbers that are made to collide get no further than this, and then stand in the dictionary
   * twice.
   */
  private static final int MOST_PROBES = 64;

  private final PrimitiveTypeName type;
  private final int width;

  /** Open addressing. A slot has a number, and then one more than its code, or 0 if it is free. */
  private long[] slots = new long[2 * FIRST_SLOTS];

  NumberWriter(ColumnDescriptor column, int pageBytes) {
    super(column, pageBytes);
    type = column.getPrimitiveType().getPrimitiveTypeName();
    width =
        type == PrimitiveTypeName.INT64 || type == PrimitiveTypeName.DOUBLE
            ? Long.BYTES
            : Integer.BYTES;
  }

  /** For a column that has no levels. */
  void writeRequired(long bits) {
    countRow();
    add(bits);
  }

  @Override
  void add(Object value) {
    add(
        switch (type) {
          case BOOLEAN -> (Boolean) value ? 1L : 0L;
          case FLOAT -> (long) Float.floatToRawIntBits((Float) value);
          case DOUBLE -> Double.doubleToRawLongBits((Double) value);
          default ->
              value instanceof BigDecimal number
                  ? Decimal.of(number).unscaled()
                  : ((Number) value).longValue();
        });
  }

  private void add(long bits) {
    if (!isCoded) {
      put(bits);
    } else if (!addCode(codeOf(bits))) {
      return;
    }
    switch (type) {
      case BOOLEAN -> statistics.updateStats(bits != 0);
      case INT32 -> statistics.updateStats((int) bits);
      case FLOAT -> statistics.updateStats(Float.intBitsToFloat((int) bits));
      case DOUBLE -> statistics.updateStats(Double.longBitsToDouble(bits));
      default -> statistics.updateStats(bits);
    }
  }

  private void put(long bits) {
    if (width == Long.BYTES) {
      room(width).putLong(bits);
    } else {
      room(width).putInt((int) bits);
    }
  }

  private int codeOf(long bits) {
    int slot = slotOf(bits);
    if (slots[slot + 1] != 0 && slots[slot] == bits) {
      return (int) slots[slot + 1] - 1;
    }
    put(bits);
    int code = newCode();
    slots[slot] = bits;
    slots[slot + 1] = code + 1L;
    if (4L * code > slots.length) {
      grow();
    }
    return code;
  }

  private int slotOf(long bits) {
    int slot = (int) (((bits ^ (bits >>> 32)) * SPREAD) >>> 33) & (slots.length - 2);
    for (int probes = 0;
        slots[slot + 1] != 0 && slots[slot] != bits && probes < MOST_PROBES;
        probes++) {
      slot = (slot + 2) & (slots.length - 2);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        System.arraycopy(old, from, slots, slotOf(old[from]), 2);
      }
    }
  }

  @Override
  void clearEntries() {
    slots = new long[2 * FIRST_SLOTS];
  }

  @Override
  int endOfEntry(ByteBuffer entries, int start) {
    return start + width;
  }

  /** A boolean takes one bit. */
  @Override
  BytesInput encoded(ByteBuffer values) {
    if (type != PrimitiveTypeName.BOOLEAN) {
      return super.encoded(values);
    }
    int count = values.limit() / width;
    byte[] bits = new byte[(count + Byte.SIZE - 1) / Byte.SIZE];
    for (int i = 0; i < count; i++) {
      bits[i / Byte.SIZE] |= (byte) (values.getInt(i * width) << (i % Byte.SIZE));
    }
    return BytesInput.from(bits);
  }
}
