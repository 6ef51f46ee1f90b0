package dev.tenon.spi.fold;

import java.util.Arrays;
import java.util.LongSummaryStatistics;

/**
 * Remembers the groups of whole-number keys from a narrow range, in an array that the key indexes.
 * It stands in front of a growing hash table, which still has every key.
 */
final class DirectIndex {
  static final DirectIndex NONE = new DirectIndex(0, 0);

  /** So that it takes no more than the hash table's slots and keys. */
  private static final int MOST_PLACES_PER_KEY = 6;

  private static final int ALWAYS_ALLOWED_PLACES = 1 << 10;
  private static final int MOST_PLACES = 1 << 26;

  private final long least;

  /** A key's group plus one, or 0 if it has not been noted. */
  private final int[] groups;

  private DirectIndex(long least, int places) {
    this.least = least;
    groups = new int[places];
  }

  /** An empty one for the range of these keys, or {@link #NONE} if they lie too far apart. */
  static DirectIndex around(long[] keys, int size) {
    LongSummaryStatistics bounds = Arrays.stream(keys, 0, size).summaryStatistics();
    long least = bounds.getMin();
    long greatest = bounds.getMax();
    long most = Math.min(MOST_PLACES, ALWAYS_ALLOWED_PLACES + (long) MOST_PLACES_PER_KEY * size);
    if (size == 0 || Long.compareUnsigned(greatest - least, most) >= 0) {
      return NONE;
    }
    int range = (int) (greatest - least) + 1;
    // Keys that are still to come may lie just outside. Offsets wrap around, as `least` may.
    int margin = range / 16 + 1;
    return new DirectIndex(least - margin, range + 2 * margin);
  }

  /** The key's group, or -1 if it has not been noted. */
  int find(long key) {
    return covers(key) ? groups[(int) (key - least)] - 1 : -1;
  }

  boolean covers(long key) {
    long offset = key - least;
    return offset >= 0 && offset < groups.length;
  }

  /** Notes the group of a key that it covers. */
  void note(long key, int group) {
    groups[(int) (key - least)] = group + 1;
  }

  long bytes() {
    return (long) Integer.BYTES * groups.length;
  }
}
