package dev.tenon.parquet.internal;

import dev.tenon.FieldType;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.values.Rejected;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.DictionaryPage;
import org.jspecify.annotations.Nullable;

/**
 * The pages that hold codes of a column's dictionary. Each entry is converted once, and the rows
 * share it.
 */
final class CodedValues implements PageValues {
  final int size;

  private final ColumnBatch.Field field;
  private final int[] codes;
  private final Scratch scratch;
  private final long bytesPerEntry;
  private final @Nullable NumberField numberField;
  private final long[] numbers;
  private final @Nullable Object[] entries;
  private final boolean refusesSome;
  private RunDecoder runs = new RunDecoder(ByteBuffer.allocate(0), 0);

  /** With room for as many codes as are read at once. */
  CodedValues(
      DictionaryPage page,
      ColumnDescriptor column,
      Leaf leaf,
      ColumnBatch.Field field,
      int[] codes,
      Scratch scratch)
      throws IOException {
    this.field = field;
    this.codes = codes;
    this.scratch = scratch;
    size = page.getDictionarySize();
    long bytes = page.getBytes().size();
    if (size < 0 || size > Byte.SIZE * bytes) {
      throw Pages.tooFewValues();
    }
    bytesPerEntry = bytes / Math.max(1, size);
    NumberField flat = NumberField.of(leaf, field);
    numberField = flat == null || flat.boxes() ? null : flat;
    numbers = new long[numberField == null ? 0 : size];
    entries = new Object[numberField == null ? size : 0];
    if (numberField == null) {
      Dictionary dictionary = page.getEncoding().initDictionary(column, page);
      for (int code = 0; code < size; code++) {
        Object entry = field.convert(leaf.entry(dictionary, code));
        entries[code] =
            entry instanceof String text && size <= Scratch.MOST_TEXTS
                ? scratch.shared(text)
                : entry;
      }
      refusesSome = Stream.of(entries).anyMatch(Rejected.class::isInstance);
    } else {
      ByteBuffer stored =
          page.getBytes().toInputStream().slice((int) bytes).slice().order(ByteOrder.LITTLE_ENDIAN);
      PlainNumberValues plain = new PlainNumberValues(stored, numberField, numbers);
      plain.advance(size);
      plain.read(IntStream.range(0, size).toArray(), size);
      refusesSome = numberField.canFail();
    }
  }

  /** Starts a page. */
  void start(RunDecoder pageCodes) {
    runs = pageCodes;
  }

  @Override
  public void advance(int count) throws IOException {
    runs.read(codes, count);
    // Negative if any code is, or is past the end. There is no branch, so that it is vectorised.
    int outside = 0;
    for (int i = 0; i < count; i++) {
      outside |= codes[i] | (size - 1 - codes[i]);
    }
    if (outside < 0) {
      throw new IndexOutOfBoundsException("a code is not among the " + size + " of its dictionary");
    }
  }

  @Override
  public void store(int[] indexes, int[] rows, int count) {
    if (numberField != null) {
      long[] found = scratch.numbers;
      for (int i = 0; i < count; i++) {
        found[i] = numbers[codes[indexes[i]]];
      }
      numberField.store(found, rows, count);
    } else if (!refusesSome
        && field.type() != FieldType.Scalar.BYTES
        && field.unboxed() == null
        && field.array() instanceof Object[] objects) {
      storeObjects(objects, indexes, rows, count);
    } else {
      for (int i = 0; i < count; i++) {
        Object entry = entries[codes[indexes[i]]];
        // Arrays can be changed, so rows must not share them.
        field.set(rows[i], entry instanceof byte[] array ? array.clone() : entry);
      }
    }
  }

  private void storeObjects(@Nullable Object[] objects, int[] indexes, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      objects[rows[i]] = entries[codes[indexes[i]]];
    }
  }

  @Override
  public boolean canFail() {
    return refusesSome;
  }

  @Override
  public long bytesPerValue() {
    return bytesPerEntry;
  }
}
