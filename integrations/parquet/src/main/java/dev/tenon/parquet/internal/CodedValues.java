package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.DictionaryPage;
import org.jspecify.annotations.Nullable;

/** A column's dictionary. Each entry is converted once, and the rows share it. */
final class CodedValues {
  private final ColumnBatch.Field field;
  private final Object target;
  private final @Nullable Object[] entries;
  private final int[] codes = new int[Batches.ROWS];
  private final long bytesPerEntry;

  /**
   * Whether no entry needs care: none is refused, and none is an array, which rows must not share.
   */
  private final boolean plain;

  /** The entries of a field of a primitive type, a double by its bits. */
  private final long[] numbers;

  CodedValues(DictionaryPage page, ColumnDescriptor column, Leaf leaf, ColumnBatch.Field field)
      throws IOException {
    this.field = field;
    target = field.array();
    bytesPerEntry = page.getBytes().size() / Math.max(1, page.getDictionarySize());
    Dictionary dictionary = page.getEncoding().initDictionary(column, page);
    entries = new Object[page.getDictionarySize()];
    boolean refused = false;
    for (int code = 0; code < entries.length; code++) {
      entries[code] = field.convert(leaf.entry(dictionary, code));
      refused |= entries[code] instanceof Rejected;
    }
    plain = !refused && field.type() != FieldType.Scalar.BYTES;
    numbers = new long[plain && !(target instanceof Object[]) ? entries.length : 0];
    Arrays.setAll(
        numbers,
        code ->
            entries[code] instanceof Double value
                ? Double.doubleToRawLongBits(value)
                : ((Number) requireNonNull(entries[code])).longValue());
  }

  /** The values of a page that has a byte for the width of its codes, and then those. */
  PageValues of(ByteBuffer page) {
    int width = page.hasRemaining() ? page.get() & 0xFF : 0;
    RunDecoder runs = new RunDecoder(page.slice().order(ByteOrder.LITTLE_ENDIAN), width);
    return new PageValues() {
      @Override
      public void read(int first, int count) throws IOException {
        runs.read(codes, count);
        store(first, count);
      }

      @Override
      public long bytesPerValue() {
        return bytesPerEntry;
      }
    };
  }

  private void store(int first, int count) {
    if (!plain) {
      for (int i = 0; i < count; i++) {
        Object entry = entries[codes[i]];
        field.set(first + i, entry instanceof byte[] array ? array.clone() : entry);
      }
    } else if (target instanceof int[] ints) {
      for (int i = 0; i < count; i++) {
        ints[first + i] = (int) numbers[codes[i]];
      }
    } else if (target instanceof long[] longs) {
      for (int i = 0; i < count; i++) {
        longs[first + i] = numbers[codes[i]];
      }
    } else if (target instanceof double[] doubles) {
      for (int i = 0; i < count; i++) {
        doubles[first + i] = Double.longBitsToDouble(numbers[codes[i]]);
      }
    } else {
      storeObjects((@Nullable Object[]) target, first, count);
    }
  }

  private void storeObjects(@Nullable Object[] objects, int first, int count) {
    for (int i = 0; i < count; i++) {
      objects[first + i] = entries[codes[i]];
    }
  }
}
