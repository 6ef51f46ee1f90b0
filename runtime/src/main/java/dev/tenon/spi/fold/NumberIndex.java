package dev.tenon.spi.fold;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the groups of a finished table whose key is one whole number from a narrow range, as ids
 * are. A bit for each number of the range says whether it is there, and the count of bits before it
 * leads to its group. That needs no hash, and a key with no match costs one bit's test.
 */
final class NumberIndex {
  /**
   * So that the bits take no more than the keys themselves, or else stay in the processor's cache.
   */
  private static final int MOST_BITS_PER_KEY = 64;

  private static final int ALWAYS_ALLOWED_BITS = 1 << 23;

  private final long least;
  private final long greatest;
  private final long[] bits;

  /** For each word of bits, how many are set in the words before it. */
  private final int[] before;

  private final int[] groupsInKeyOrder;

  private NumberIndex(long[] keys, int size, long least, long greatest) {
    this.least = least;
    this.greatest = greatest;
    bits = new long[words(least, greatest)];
    for (int group = 0; group < size; group++) {
      bits[(int) ((keys[group] - least) >>> 6)] |= 1L << (keys[group] - least);
    }
    before = new int[bits.length];
    for (int word = 1; word < bits.length; word++) {
      before[word] = before[word - 1] + Long.bitCount(bits[word - 1]);
    }
    groupsInKeyOrder = new int[size];
    for (int group = 0; group < size; group++) {
      groupsInKeyOrder[rank(keys[group] - least)] = group;
    }
  }

  /**
   * Null if the keys lie too far apart.
   *
   * @param room asked for the bytes that it would take
   */
  static @Nullable NumberIndex of(long[] keys, int size, LongPredicate room) {
    LongSummaryStatistics bounds = Arrays.stream(keys, 0, size).summaryStatistics();
    long least = bounds.getMin();
    long greatest = bounds.getMax();
    long most = Math.max(ALWAYS_ALLOWED_BITS, (long) MOST_BITS_PER_KEY * size);
    return size > 0
            && Long.compareUnsigned(greatest - least, most) < 0
            && room.test(
                (long) (Long.BYTES + Integer.BYTES) * words(least, greatest)
                    + (long) Integer.BYTES * size)
        ? new NumberIndex(keys, size, least, greatest)
        : null;
  }

  private static int words(long least, long greatest) {
    return (int) ((greatest - least) >>> 6) + 1;
  }

  /** The key's group, or -1. */
  int find(long key) {
    long offset = key - least;
    return key < least || key > greatest || (bits[(int) (offset >>> 6)] >>> offset & 1) == 0
        ? -1
        : groupsInKeyOrder[rank(offset)];
  }

  private int rank(long offset) {
    int word = (int) (offset >>> 6);
    return before[word] + Long.bitCount(bits[word] & ((1L << offset) - 1));
  }
}
