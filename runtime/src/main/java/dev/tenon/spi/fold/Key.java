package dev.tenon.spi.fold;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.KeyBytes;
import org.jspecify.annotations.Nullable;

/** The key of the current row. It is filled again for each row, so that none allocates. */
public final class Key {
  final long[] numbers;
  final @Nullable Object[] objects;
  private @Nullable ByteEncoder scratch;

  Key(int numberCount, int objectCount) {
    numbers = new long[numberCount];
    objects = new Object[objectCount];
  }

  /** Sets the number of an index, and gives this key. */
  public Key number(int index, long value) {
    numbers[index] = value;
    return this;
  }

  /** Sets the object of an index, in canonical form, and gives this key. */
  public Key object(int index, @Nullable Object value) {
    objects[index] = value;
    return this;
  }

  byte[] bytes() {
    if (scratch == null) {
      scratch = new ByteEncoder();
    }
    for (long number : numbers) {
      scratch.putLong(number);
    }
    for (Object object : objects) {
      KeyBytes.write(object, scratch);
    }
    return scratch.take();
  }
}
