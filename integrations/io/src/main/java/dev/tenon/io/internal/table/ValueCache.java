package dev.tenon.io.internal.table;

import dev.tenon.io.internal.values.ValueParser;

/**
 * Remembers what a column's texts stand for, so that a text seen before makes no new object.
 *
 * <p>A short Latin-1 text is packed into its own slot, and is compared there: following a pointer
 * to compare it would be a second trip to memory for every cell. Any other text has its hash there.
 */
final class ValueCache {
  private static final int MAX_ENTRIES = 1 << 16;
  private static final int FIRST_SLOTS = 16;
  private static final int MAX_PACKED_LENGTH = 15;
  private static final int MAX_LENGTH = 100;
  private static final long HASHED = 0xFF;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** Texts that are made to collide get no further than this, and are then simply not kept. */
  private static final int MAX_PROBES = 64;

  /** How many cells go uncached once a column has been found not to repeat. */
  private static final int REST_CELLS = 1 << 20;

  /** About what an entry takes besides its characters: slots, and the value's own headers. */
  private static final int ENTRY_BYTES = 100;

  private final ValueParser parser;
  private final Budget budget;

  /** Two longs for each slot. The second is never 0 in a slot that is taken. */
  private long[] keys = new long[2 * FIRST_SLOTS];

  private Object[] values = new Object[FIRST_SLOTS];
  private int size;
  private long bytes;
  private long hits;
  private int resting;

  /** The memory that the caches of one reader share, so that a wide file takes no more. */
  static final class Budget {
    private long bytesLeft;

    Budget(long bytes) {
      bytesLeft = bytes;
    }

    static Budget ofOneReader() {
      Runtime runtime = Runtime.getRuntime();
      return new Budget(
          Math.min(32L << 20, runtime.maxMemory() / 8 / runtime.availableProcessors()));
    }
  }

  private record Hashed(String text, Object value) {
    boolean isFor(char[] other, int offset, int length) {
      boolean same = text.length() == length;
      for (int i = 0; same && i < length; i++) {
        same = text.charAt(i) == other[offset + i];
      }
      return same;
    }
  }

  /** Caches a parser whose values are immutable. */
  ValueCache(ValueParser parser, Budget budget) {
    this.parser = parser;
    this.budget = budget;
  }

  Object get(char[] text, int offset, int length) {
    if (resting > 0 || length > MAX_LENGTH) {
      resting = Math.max(0, resting - 1);
      return parser.parse(new String(text, offset, length));
    }
    if (length <= MAX_PACKED_LENGTH) {
      long first = 0;
      long second = 0;
      int allBits = 0;
      int split = offset + Math.min(length, Long.BYTES);
      for (int i = offset; i < split; i++) {
        allBits |= text[i];
        first = first << 8 | text[i];
      }
      for (int i = split; i < offset + length; i++) {
        allBits |= text[i];
        second = second << 8 | text[i];
      }
      if (allBits <= 0xFF) {
        return find(first, second << 8 | (length + 1), text, offset, length);
      }
    }
    long hash = 0;
    for (int i = offset; i < offset + length; i++) {
      hash = (hash + text[i]) * SPREAD;
    }
    return find(hash, HASHED, text, offset, length);
  }

  private Object find(long first, long second, char[] text, int offset, int length) {
    int slot = home(first, second);
    for (int probes = 0; keys[2 * slot + 1] != 0; probes++) {
      if (keys[2 * slot] == first && keys[2 * slot + 1] == second) {
        if (second != HASHED) {
          hits++;
          return values[slot];
        }
        if (values[slot] instanceof Hashed entry && entry.isFor(text, offset, length)) {
          hits++;
          return entry.value();
        }
      }
      if (probes == MAX_PROBES) {
        return parser.parse(new String(text, offset, length));
      }
      slot = (slot + 1) & (values.length - 1);
    }
    return add(first, second, new String(text, offset, length));
  }

  private int home(long first, long second) {
    long hash = first * SPREAD + second;
    return (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 40) & (values.length - 1);
  }

  private Object add(long first, long second, String text) {
    Object value = parser.parse(text);
    int cost = ENTRY_BYTES + text.length();
    if (size == MAX_ENTRIES || budget.bytesLeft < cost) {
      startOver();
      return value;
    }
    budget.bytesLeft -= cost;
    bytes += cost;
    if (++size > values.length / 2) {
      grow();
    }
    put(first, second, second == HASHED ? new Hashed(text, value) : value);
    return value;
  }

  private void put(long first, long second, Object entry) {
    int slot = home(first, second);
    while (keys[2 * slot + 1] != 0) {
      slot = (slot + 1) & (values.length - 1);
    }
    keys[2 * slot] = first;
    keys[2 * slot + 1] = second;
    values[slot] = entry;
  }

  private void grow() {
    long[] oldKeys = keys;
    Object[] oldValues = values;
    keys = new long[2 * oldKeys.length];
    values = new Object[2 * oldValues.length];
    for (int slot = 0; slot < oldValues.length; slot++) {
      if (oldKeys[2 * slot + 1] != 0) {
        put(oldKeys[2 * slot], oldKeys[2 * slot + 1], oldValues[slot]);
      }
    }
  }

  /** Empties a full cache. If most of its texts never came again, it rests before trying anew. */
  private void startOver() {
    resting = hits > size ? 0 : REST_CELLS;
    budget.bytesLeft += bytes;
    keys = new long[2 * FIRST_SLOTS];
    values = new Object[FIRST_SLOTS];
    size = 0;
    bytes = 0;
    hits = 0;
  }
}
