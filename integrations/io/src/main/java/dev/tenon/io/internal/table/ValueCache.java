package dev.tenon.io.internal.table;

import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Remembers what a column's texts stand for, so that a text seen before makes no new object.
 *
 * <p>A short text is packed into its own slot, and is compared there: following a pointer to
 * compare it would be a second trip to memory for every cell. Any other text has its hash there,
 * and its bytes in one long array.
 */
public final class ValueCache {
  private static final int FIRST_SLOTS = 16;
  private static final int MAX_PACKED_LENGTH = 15;
  private static final int MAX_LENGTH = 160;
  private static final int HASHED = 0xFF;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** Texts that are made to collide get no further than this, and are then simply not kept. */
  private static final int MAX_PROBES = 64;

  /** How many cells go uncached once a column has been found not to repeat. */
  private static final int REST_CELLS = 1 << 20;

  /** About what an entry takes besides its characters: slots, and the value's own headers. */
  private static final int ENTRY_BYTES = 100;

  /** A small table is kept sparse, as there a mispredicted branch costs more than a cache miss. */
  private static final int SPARSE_SLOTS = 2048;

  private final ValueParser parser;
  private final Budget budget;
  private final int mostEntries;

  /**
   * Two longs for each slot. The second is never 0 in a slot that is taken; for a hashed text, its
   * upper half is where that lies in {@link #texts}.
   */
  private long[] keys = new long[2 * FIRST_SLOTS];

  private Object[] values = new Object[FIRST_SLOTS];
  private byte[] texts = {};
  private int textsLength;
  private int size;
  private long bytes;
  private long hits;
  private int resting;
  private int missesWhileFull;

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

  /** Caches a parser whose values are immutable. */
  ValueCache(ValueParser parser, Budget budget, int mostEntries) {
    this.mostEntries = mostEntries;
    this.parser = parser;
    this.budget = budget;
  }

  /** The text's value, or its {@link Refusal}: bad texts repeat as good ones do. */
  public Object get(byte[] text, int offset, int length) {
    if (resting > 0 || length > MAX_LENGTH) {
      resting = Math.max(0, resting - 1);
      return parse(text, offset, length);
    }

    int end = offset + length;
    if (length <= MAX_PACKED_LENGTH) {
      long head = Words.at(text, offset) & Words.lowBits(Byte.SIZE * length);
      long tail =
          length <= Long.BYTES
              ? 0
              : Words.at(text, offset + Long.BYTES)
                  & Words.lowBits(Byte.SIZE * (length - Long.BYTES));
      return find(head, tail << 8 | (length + 1), text, offset, length);
    }
    long hash = 0;
    for (int i = offset; i < end - Long.BYTES; i += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 23) + Words.whole(text, i)) * SPREAD;
    }
    hash = (Long.rotateLeft(hash, 23) + Words.whole(text, end - Long.BYTES)) * SPREAD;
    return find(hash, length << 8 | HASHED, text, offset, length);
  }

  private Object parse(byte[] text, int offset, int length) {
    try {
      return parser.parse(new String(text, offset, length, StandardCharsets.UTF_8));
    } catch (Refusal refusal) {
      return refusal;
    }
  }

  private Object find(long first, long second, byte[] text, int offset, int length) {
    int slot = home(first, second);
    for (int probes = 0; keys[2 * slot + 1] != 0 && probes < MAX_PROBES; probes++) {
      long own = keys[2 * slot + 1];
      if (keys[2 * slot] == first
          && (isHashed(second)
              ? (int) own == second && holds((int) (own >>> 32), text, offset, length)
              : own == second)) {
        hits++;
        return values[slot];
      }
      slot = (slot + 1) & (values.length - 1);
    }
    Object value = parse(text, offset, length);
    if (keys[2 * slot + 1] == 0) {
      add(first, second, value, text, offset, length);
    }
    return value;
  }

  private boolean holds(int at, byte[] text, int offset, int length) {
    int last = length - Long.BYTES;
    long differing = Words.whole(texts, at + last) ^ Words.whole(text, offset + last);
    for (int i = 0; i < last; i += Long.BYTES) {
      differing |= Words.whole(texts, at + i) ^ Words.whole(text, offset + i);
    }
    return differing == 0;
  }

  private static boolean isHashed(long second) {
    return (second & 0xFF) == HASHED;
  }

  private int home(long first, long second) {
    long hash = first * SPREAD + (isHashed(second) ? 0 : second);
    return (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 40) & (values.length - 1);
  }

  private void add(long first, long second, Object value, byte[] text, int offset, int length) {
    int cost =
        (value instanceof Refusal ? 3 : 1) * ENTRY_BYTES + (isHashed(second) ? 4 : 1) * length;
    if (budget.bytesLeft < cost || size == mostEntries) {
      missWhileFull();
      return;
    }
    budget.bytesLeft -= cost;
    bytes += cost;
    if (++size > values.length / (values.length < SPARSE_SLOTS ? 8 : 2)) {
      grow();
    }
    put(first, isHashed(second) ? (long) keep(text, offset, length) << 32 | second : second, value);
  }

  private int keep(byte[] text, int offset, int length) {
    if (texts.length - textsLength < length) {
      texts = Arrays.copyOf(texts, 2 * textsLength + length);
    }
    System.arraycopy(text, offset, texts, textsLength, length);
    textsLength += length;
    return textsLength - length;
  }

  private void put(long first, long second, Object value) {
    int slot = home(first, second);
    while (keys[2 * slot + 1] != 0) {
      slot = (slot + 1) & (values.length - 1);
    }
    keys[2 * slot] = first;
    keys[2 * slot + 1] = second;
    values[slot] = value;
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

  /**
   * A full cache stays as it is while most cells are in it. Otherwise it is emptied, and rests
   * before it tries anew.
   */
  private void missWhileFull() {
    if (++missesWhileFull == mostEntries) {
      if (hits < missesWhileFull) {
        startOver();
      }
      missesWhileFull = 0;
      hits = 0;
    }
  }

  private void startOver() {
    resting = REST_CELLS;
    budget.bytesLeft += bytes;
    keys = new long[2 * FIRST_SLOTS];
    values = new Object[FIRST_SLOTS];
    texts = new byte[0];
    textsLength = 0;
    size = 0;
    bytes = 0;
  }
}
