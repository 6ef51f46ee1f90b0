package dev.tenon.spi.fold;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows in flat arrays, with no object for each, and with a link from each to another. The arrays
 * come in chunks, so that growing copies nothing and the garbage collector meets no huge one.
 */
final class FlatRows<T> {
  static final int NONE = -1;

  private static final int CHUNK_BITS = 10;
  private static final int CHUNK_ROWS = 1 << CHUNK_BITS;

  private final RowLayout<T> layout;

  /** A row's link stands before its numbers. */
  private final int width;

  private long[][] numbers = {{}};
  private @Nullable Object[][] objects = {{}};
  private int capacity;
  private int size;

  FlatRows(RowLayout<T> layout) {
    this.layout = layout;
    width = layout.numberCount + 1;
  }

  int size() {
    return size;
  }

  int bytesPerRow() {
    return Long.BYTES * width + Integer.BYTES * layout.objectCount;
  }

  /** Gives the index of the new row, which links to none. */
  int add(T row) {
    int index = append();
    int chunk = index >>> CHUNK_BITS;
    layout.write(row, numbers[chunk], numberAt(index) + 1, objects[chunk], objectAt(index));
    return index;
  }

  /** The same for a row of another. */
  int add(FlatRows<T> other, int row) {
    int index = append();
    for (int i = 1; i < width; i++) {
      numbers[index >>> CHUNK_BITS][numberAt(index) + i] =
          other.numbers[row >>> CHUNK_BITS][numberAt(row) + i];
    }
    for (int i = 0; i < layout.objectCount; i++) {
      objects[index >>> CHUNK_BITS][objectAt(index) + i] =
          other.objects[row >>> CHUNK_BITS][objectAt(row) + i];
    }
    return index;
  }

  T get(int index) {
    int chunk = index >>> CHUNK_BITS;
    return layout.read(numbers[chunk], numberAt(index) + 1, objects[chunk], objectAt(index));
  }

  int next(int index) {
    return (int) numbers[index >>> CHUNK_BITS][numberAt(index)];
  }

  void link(int index, int next) {
    numbers[index >>> CHUNK_BITS][numberAt(index)] = next;
  }

  /** Forgets the rows from an index on. */
  void truncate(int from) {
    for (; size > from; size--) {
      Arrays.fill(
          objects[(size - 1) >>> CHUNK_BITS],
          objectAt(size - 1),
          objectAt(size - 1) + layout.objectCount,
          null);
    }
  }

  private int numberAt(int index) {
    return (index & (CHUNK_ROWS - 1)) * width;
  }

  private int objectAt(int index) {
    return (index & (CHUNK_ROWS - 1)) * layout.objectCount;
  }

  private int append() {
    if (size == capacity) {
      grow();
    }
    link(size, NONE);
    return size++;
  }

  /** The first chunk starts small, as many a state has just a few rows. */
  private void grow() {
    if (capacity < CHUNK_ROWS) {
      capacity = Math.max(4, 2 * capacity);
      numbers[0] = Arrays.copyOf(numbers[0], capacity * width);
      objects[0] = Arrays.copyOf(objects[0], capacity * layout.objectCount);
      return;
    }
    int chunk = capacity >>> CHUNK_BITS;
    if (chunk == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * chunk);
      objects = Arrays.copyOf(objects, 2 * chunk);
    }
    numbers[chunk] = new long[CHUNK_ROWS * width];
    objects[chunk] = new Object[CHUNK_ROWS * layout.objectCount];
    capacity = Math.addExact(capacity, CHUNK_ROWS);
  }
}
