package dev.tenon.io.internal.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one text column that wait to be looked up in a large cache together, which is
 * several times as fast as one by one.
 */
final class WaitingTexts {
  private static final int MOST = 256;

  private final ValueCache cache;
  private final @Nullable Object[] column;
  private final long[] keys = new long[2 * MOST];
  private final int[] rows = new int[MOST];
  private final int[] starts = new int[MOST + 1];
  private char[] texts = new char[16 * MOST];
  private int count;

  /** What was read ahead, so that the compiler cannot drop the reads. */
  long touched;

  WaitingTexts(ValueCache cache, @Nullable Object[] column) {
    this.cache = cache;
    this.column = column;
  }

  /** Takes a cell whose text the cache {@linkplain ValueCache#takes takes}. */
  void add(int row, char[] text, int offset, int length) {
    if (count == MOST) {
      finish();
    }
    int start = starts[count];
    if (texts.length - start < length) {
      texts = Arrays.copyOf(texts, 2 * texts.length);
    }
    System.arraycopy(text, offset, texts, start, length);
    cache.keyOf(text, offset, length);
    keys[2 * count] = cache.first;
    keys[2 * count + 1] = cache.second;
    rows[count] = row;
    starts[++count] = start + length;
  }

  /** Forgets the cell of a row that was not added, and whose place the next one takes. */
  void drop(int row) {
    if (count > 0 && rows[count - 1] == row) {
      count--;
    }
  }

  void finish() {
    touched += cache.touch(keys, count);
    for (int i = 0; i < count; i++) {
      column[rows[i]] =
          cache.find(keys[2 * i], keys[2 * i + 1], texts, starts[i], starts[i + 1] - starts[i]);
    }
    count = 0;
  }
}
