package dev.tenon.parquet.internal;

import java.io.EOFException;
import java.nio.ByteBuffer;

/** Numbers of one width, one after another. Only those that are wanted are looked at. */
final class PlainNumberValues implements PageValues {
  private final ByteBuffer page;
  private final NumberField field;
  private final long[] numbers;
  private int start;
  private int end;

  /** Of a little-endian buffer, with room for as many numbers as are read at once. */
  PlainNumberValues(ByteBuffer page, NumberField field, long[] numbers) {
    this.page = page;
    this.field = field;
    this.numbers = numbers;
  }

  @Override
  public void advance(int count) throws EOFException {
    if ((long) count * field.width > page.limit() - end) {
      throw Pages.tooFewValues();
    }
    start = end;
    end += count * field.width;
  }

  @Override
  public void store(int[] indexes, int[] rows, int count) {
    read(indexes, count);
    field.store(numbers, rows, count);
  }

  /** Puts the numbers of these indexes in the array. */
  void read(int[] indexes, int count) {
    if (field.isBigEndian) {
      for (int i = 0; i < count; i++) {
        numbers[i] = bigEndian(start + indexes[i] * field.width);
      }
    } else if (field.width == Long.BYTES) {
      for (int i = 0; i < count; i++) {
        numbers[i] = page.getLong(start + indexes[i] * Long.BYTES);
      }
    } else {
      for (int i = 0; i < count; i++) {
        numbers[i] = page.getInt(start + indexes[i] * Integer.BYTES);
      }
    }
  }

  private long bigEndian(int at) {
    return Long.reverseBytes(Pages.wordAt(page, at)) >> (Long.SIZE - Byte.SIZE * field.width);
  }

  @Override
  public boolean canFail() {
    return field.canFail();
  }
}
