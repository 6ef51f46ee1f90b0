package dev.tenon.parquet.internal;

import dev.tenon.io.internal.values.Words;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Numbers the distinct values of a column in one row group, by their bytes in the plain encoding.
 */
final class DictionaryBuilder {
  private static final int FIRST_SLOTS = 64;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /**
   * Values that are made to collide get no further than this, and then stand in the dictionary
   * twice.
   */
  private static final int MOST_PROBES = 64;

  private final GrowingBuffer entries = new GrowingBuffer();

  /** Where each entry starts, and where the last ends. */
  private int[] starts = new int[FIRST_SLOTS];

  /**
   * Open addressing. A slot has the upper half of a hash above one more than a code, or 0 if it is
   * free.
   */
  private long[] slots = new long[FIRST_SLOTS];

  private int size;

  int size() {
    return size;
  }

  int bytes() {
    return entries.size();
  }

  /** The code of the value from one index up to another, which gets the next if it is new. */
  int codeOf(byte[] value, int from, int to) {
    long hash = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      hash =
          (Long.rotateLeft(hash, 23)
                  ^ (Words.at(value, at)
                      & Words.lowBits(Byte.SIZE * Math.min(Long.BYTES, to - at))))
              * SPREAD;
    }
    int upper = (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 32);
    int slot = upper & (slots.length - 1);
    for (int probes = 0; slots[slot] != 0 && probes < MOST_PROBES; probes++) {
      int code = (int) slots[slot] - 1;
      if ((int) (slots[slot] >>> 32) == upper && holds(code, value, from, to)) {
        return code;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    entries.room(to - from).put(value, from, to - from);
    starts[++size] = entries.size();
    slots[slot] = ((long) upper << 32) | size;
    if (2 * size >= slots.length) {
      grow();
    }
    return size - 1;
  }

  /**
   * The lengths are equal where the first bytes are: all have one width, or each starts with its
   * own.
   */
  private boolean holds(int code, byte[] value, int from, int to) {
    return to - from <= Long.BYTES
        ? ((Words.at(entries.array(), starts[code]) ^ Words.at(value, from))
                & Words.lowBits(Byte.SIZE * (to - from)))
            == 0
        : Arrays.equals(entries.array(), starts[code], starts[code + 1], value, from, to);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    starts = Arrays.copyOf(starts, old.length + 1);
    for (long entry : old) {
      int slot = (int) (entry >>> 32);
      for (int probes = 0; entry != 0 && probes < MOST_PROBES; probes++, slot++) {
        if (slots[slot & (slots.length - 1)] == 0) {
          slots[slot & (slots.length - 1)] = entry;
          break;
        }
      }
    }
  }

  void copy(int code, GrowingBuffer into) {
    int length = starts[code + 1] - starts[code];
    into.room(length).put(entries.array(), starts[code], length);
  }

  /** All the entries. It is of no use afterwards. */
  ByteBuffer take() {
    return entries.take();
  }
}
