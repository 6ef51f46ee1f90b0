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

  private static final int FITS_THE_CACHE = 1 << 12;

  /** A small table is kept sparse, as there a mispredicted branch costs more than a cache miss. */
  private static final int SPARSE_ENTRIES = 512;

  private final GrowingBuffer entries = new GrowingBuffer();
  private final int width;

  /** Where each entry starts, and where the last ends. */
  private int[] starts = new int[FIRST_SLOTS];

  /**
   * Open addressing, with two longs for each slot. The first is a number itself, or the hash of any
   * longer value. The second has its entry's start above one more than its code, or 0 if it is
   * free.
   */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int size;
  private long[] keys = {};

  /** It keeps the compiler from dropping those loads. */
  long prefetched;

  /** For values of a {@link Stretch#widthOf width}. */
  DictionaryBuilder(int width) {
    this.width = width;
  }

  int size() {
    return size;
  }

  int bytes() {
    return entries.size();
  }

  /** Stores the codes of some values that lie in a row. A new value gets the next code. */
  void encode(byte[] values, int from, int count, int[] codes, int first) {
    if (keys.length < count) {
      keys = new long[count];
    }
    if (isNumber()) {
      encodeNumbers(values, from, count, codes, first);
    } else {
      encodeLonger(values, from, count, codes, first);
    }
  }

  private void encodeNumbers(byte[] values, int from, int count, int[] codes, int first) {
    long mask = Words.lowBits(Byte.SIZE * width);
    for (int i = 0; i < count; i++) {
      keys[i] = Words.at(values, from + i * width) & mask;
    }
    prefetch(count);
    for (int i = 0; i < count; i++) {
      int slot = home(keys[i]);
      int code = (int) slots[slot + 1] - 1;
      int at = from + i * width;
      codes[first + i] =
          slots[slot] == keys[i] && code >= 0 ? code : codeOf(keys[i], values, at, at + width);
    }
  }

  private void encodeLonger(byte[] values, int from, int count, int[] codes, int first) {
    for (int i = 0, at = from; i < count; i++) {
      int end = endOf(values, at);
      keys[i] = hash(values, at, end);
      at = end;
    }
    prefetch(count);
    for (int i = 0, at = from; i < count; i++) {
      int end = endOf(values, at);
      codes[first + i] = codeOf(keys[i], values, at, end);
      at = end;
    }
  }

  private int endOf(byte[] values, int at) {
    return at + (width == 0 ? Integer.BYTES + (int) Words.at(values, at) : width);
  }

  /** With no branch on what they load, these wait for memory together, and not one by one. */
  private void prefetch(int count) {
    if (size <= FITS_THE_CACHE) {
      return;
    }
    byte[] own = entries.array();
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[home(keys[i]) + 1];
    }
    for (int i = 0; !isNumber() && i < count; i++) {
      sum += own[(int) (slots[home(keys[i]) + 1] >>> 32)];
    }
    prefetched = sum;
  }

  private boolean isNumber() {
    return width > 0 && width <= Long.BYTES;
  }

  /** Of up to eight bytes, it is those bytes. */
  private static long hash(byte[] value, int from, int to) {
    long hash = 0;
    int at = from;
    for (; to - at > Long.BYTES; at += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 23) ^ Words.whole(value, at)) * SPREAD;
    }
    return Long.rotateLeft(hash, 23) ^ (Words.at(value, at) & Words.lowBits(Byte.SIZE * (to - at)));
  }

  private int home(long key) {
    long mixed = (key ^ (key >>> 32)) * SPREAD;
    return (int) (mixed >>> Long.numberOfLeadingZeros(slots.length - 1)) & ~1;
  }

  private int codeOf(long key, byte[] value, int from, int to) {
    int slot = home(key);
    for (int probes = 0; slots[slot + 1] != 0 && probes < MOST_PROBES; probes++) {
      long entry = slots[slot + 1];
      if (slots[slot] == key && (isNumber() || holds((int) (entry >>> 32), value, from, to))) {
        return (int) entry - 1;
      }
      slot = (slot + 2) & (slots.length - 1);
    }
    return add(slot, key, value, from, to);
  }

  /**
   * The lengths are equal where the first bytes are: all have one width, or each starts with its
   * own.
   */
  private boolean holds(int start, byte[] value, int from, int to) {
    byte[] own = entries.array();
    int done = 0;
    for (; to - from - done > Long.BYTES; done += Long.BYTES) {
      if (Words.at(own, start + done) != Words.whole(value, from + done)) {
        return false;
      }
    }
    long differing = Words.at(own, start + done) ^ Words.at(value, from + done);
    return (differing & Words.lowBits(Byte.SIZE * (to - from - done))) == 0;
  }

  private int add(int slot, long key, byte[] value, int from, int to) {
    slots[slot] = key;
    slots[slot + 1] = (long) entries.size() << 32 | ++size;
    entries.put(value, from, to - from);
    starts[size] = entries.size();
    if ((size < SPARSE_ENTRIES ? 16 : 4) * size >= slots.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    starts = Arrays.copyOf(starts, old.length / 2 + 1);
    for (int from = 0; from < old.length; from += 2) {
      int slot = home(old[from]);
      for (int probes = 0; old[from + 1] != 0 && probes < MOST_PROBES; probes++) {
        if (slots[slot + 1] == 0) {
          slots[slot] = old[from];
          slots[slot + 1] = old[from + 1];
          break;
        }
        slot = (slot + 2) & (slots.length - 1);
      }
    }
  }

  /** The entries so far, in which each has its {@link #startOf start}. */
  ByteBuffer entries() {
    return Stretch.wrap(entries.array());
  }

  int startOf(int code) {
    return starts[code];
  }

  void copy(int code, GrowingBuffer into) {
    int length = starts[code + 1] - starts[code];
    into.put(entries.array(), starts[code], length);
  }

  /** All the entries. It is of no use afterwards. */
  ByteBuffer take() {
    return entries.take();
  }
}
