package dev.tenon.parquet.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Writes a column of texts, of bytes, or of decimals that have too many digits for a {@code long}.
 */
final class BinaryWriter extends ColumnWriter {
  private static final int MOST_WAITING = 32;

  /** The bytes of each value, or 0 if each has its length before it. */
  private final int width;

  private Map<Object, Entry> entries = new HashMap<>();

  /** Values that are looked up together, so that the waits for memory overlap. */
  private final @Nullable Object[] waiting = new Object[MOST_WAITING];

  private final @Nullable Entry[] found = new Entry[MOST_WAITING];
  private int waitingCount;

  private record Entry(int code, Binary bytes) {}

  BinaryWriter(ColumnDescriptor column, int pageBytes) {
    super(column, pageBytes);
    width = column.getPrimitiveType().getTypeLength();
  }

  @Override
  void add(Object value) {
    if (!isCoded) {
      statistics.updateStats(put(value));
      return;
    }
    // Whoever gave an array may change it afterwards.
    waiting[waitingCount++] =
        value instanceof byte[] bytes ? ByteBuffer.wrap(bytes.clone()) : value;
    if (waitingCount == MOST_WAITING) {
      addWaiting();
    }
  }

  @Override
  void addWaiting() {
    for (int i = 0; i < waitingCount; i++) {
      found[i] = entries.get(waiting[i]);
    }
    for (int i = 0; i < waitingCount; i++) {
      Entry entry =
          found[i] != null ? found[i] : entries.computeIfAbsent(waiting[i], this::newEntry);
      if (addCode(entry.code)) {
        statistics.updateStats(entry.bytes);
      }
    }
    waitingCount = 0;
  }

  @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
  private Entry newEntry(Object value) {
    Binary bytes = put(value instanceof ByteBuffer wrapped ? wrapped.array() : value);
    return new Entry(newCode(), bytes);
  }

  private Binary put(Object value) {
    byte[] bytes =
        value instanceof String text
            ? text.getBytes(UTF_8)
            : value instanceof BigDecimal number ? padded(number) : (byte[]) value;
    ByteBuffer out = room(Integer.BYTES + bytes.length);
    (width == 0 ? out.putInt(bytes.length) : out).put(bytes);
    return value instanceof byte[]
        ? Binary.fromReusedByteArray(bytes)
        : Binary.fromConstantByteArray(bytes);
  }

  private byte[] padded(BigDecimal number) {
    byte[] digits = number.unscaledValue().toByteArray();
    byte[] bytes = new byte[width];
    Arrays.fill(bytes, (byte) (number.signum() < 0 ? -1 : 0));
    System.arraycopy(digits, 0, bytes, width - digits.length, digits.length);
    return bytes;
  }

  @Override
  void clearEntries() {
    entries = new HashMap<>();
  }

  @Override
  int endOfEntry(ByteBuffer entries, int start) {
    return start + (width == 0 ? Integer.BYTES + entries.getInt(start) : width);
  }
}
