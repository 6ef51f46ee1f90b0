package dev.tenon.parquet.internal;

import dev.tenon.io.internal.typed.ColumnBatch;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;

/** Values of the rarer types and encodings, by Parquet's own decoders, which only go forward. */
record DecodedValues(
    ValuesReader decoder,
    Leaf leaf,
    ColumnBatch.Field field,
    @Nullable NumberField numbers,
    Scratch scratch)
    implements PageValues {
  @Override
  public void advance(int count) {}

  @Override
  public void store(int[] indexes, int[] rows, int count) {
    if (numbers == null || numbers.isBigEndian) {
      for (int i = 0; i < count; i++) {
        field.set(rows[i], field.convert(leaf.next(decoder)));
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      scratch.numbers[i] =
          switch (leaf.column().getPrimitiveTypeName()) {
            case INT32 -> decoder.readInteger();
            case DOUBLE -> Double.doubleToRawLongBits(decoder.readDouble());
            default -> decoder.readLong();
          };
    }
    numbers.store(scratch.numbers, rows, count);
  }

  @Override
  public boolean canFail() {
    return true;
  }
}
