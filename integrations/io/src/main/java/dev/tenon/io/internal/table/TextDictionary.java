package dev.tenon.io.internal.table;

import static dev.tenon.spi.CodedGroups.NO_CODE;

import dev.tenon.io.internal.values.Words;
import java.util.Arrays;

/**
 * Gives texts codes from 0, by their bytes, and keeps a value for each.
 *
 * <p>A short text is packed into its own slot, and is compared there: following a pointer to
 * compare it would be a second trip to memory for every cell. Any other text has its hash there,
 * and its bytes in one long array.
 */
final class TextDictionary {
  static final int MAX_LENGTH = 160;

  private static final int FIRST_SLOTS = 16;
  private static final int MAX_PACKED_LENGTH = 12;
  private static final int HASHED = 0xFF;
  private static final int PLACE_SHIFT = 16;
  private static final int CODE_SHIFT = 40;
  private static final long BELOW_CODE = (1L << CODE_SHIFT) - 1;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** Within this, every place and every code fits its 24 bits. */
  private static final long MOST_BYTES = 1L << 26;

  /** About what an entry takes besides its characters: slots, and the value's own headers. */
  private static final int ENTRY_BYTES = 100;

  /** Texts that are made to collide get no further than this, and are then simply not kept. */
  private static final int MAX_PROBES = 64;

  /** A small table is kept sparse, as there a mispredicted branch costs more than a cache miss. */
  private static final int SPARSE_SLOTS = 2048;

  /**
   * Two longs for each slot. The first is a text's first eight bytes, or its hash. The second is 0
   * in a free slot, and else has from its low end:
   *
   * <ul>
   *   <li>for a packed text: its length plus one, its other four bytes, and its code;
   *   <li>for any other: {@link #HASHED}, its length, its place in {@link #texts}, and its code.
   * </ul>
   */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private Object[] values = new Object[FIRST_SLOTS];
  private byte[] texts = {};
  private int textsLength;
  private int size;
  private long bytes;

  int size() {
    return size;
  }

  /** About how much memory it takes, with values the size of its texts. */
  long bytes() {
    return bytes;
  }

  /** How much of that a text adds. */
  static int bytesFor(int length) {
    return ENTRY_BYTES + (isHashed(length) ? 4 : 1) * length;
  }

  /** All codes are below this. It changes seldom. */
  int capacity() {
    return values.length;
  }

  Object value(int code) {
    return values[code];
  }

  private static boolean isHashed(int length) {
    return length > MAX_PACKED_LENGTH;
  }

  /** The code of a text of at most {@link #MAX_LENGTH} bytes, or {@code NO_CODE}. */
  int find(byte[] text, int offset, int length) {
    return find(first(text, offset, length), second(text, offset, length), text, offset);
  }

  /** The same, given the text's two longs. */
  int find(long first, long second, byte[] text, int offset) {
    int at = home(first, second);
    for (int probes = 0; slots[at + 1] != 0 && probes < MAX_PROBES; probes++) {
      long own = slots[at + 1];
      if (slots[at] == first
          && (isHash(second)
              ? (char) own == second && holds(own, text, offset)
              : (own & BELOW_CODE) == second)) {
        return (int) (own >>> CODE_SHIFT);
      }
      at = next(at);
    }
    return NO_CODE;
  }

  /**
   * Reads what finding some texts will need, so that the cache misses overlap.
   *
   * @return what was read, so that the compiler cannot drop the reads
   */
  long touch(long[] firsts, long[] seconds, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      touched += slots[home(firsts[i], seconds[i]) + 1];
    }
    for (int i = 0; textsLength > 0 && i < count; i++) {
      long own = slots[home(firsts[i], seconds[i]) + 1];
      if (isHash(own)) {
        int last = placeOf(own) + lengthOf(own) - 1;
        touched += texts[placeOf(own)] ^ texts[last];
      }
    }
    return touched;
  }

  /** Adds a text that it lacks, and gives its code, or {@code NO_CODE} if it finds no room. */
  int add(byte[] text, int offset, int length, Object value) {
    if (bytes >= MOST_BYTES) {
      return NO_CODE;
    }
    if (size == slots.length / 2 / (slots.length / 2 < SPARSE_SLOTS ? 8 : 2)) {
      grow();
    }
    long first = first(text, offset, length);
    long second = second(text, offset, length);
    int at = home(first, second);
    for (int probes = 1; slots[at + 1] != 0; probes++, at = next(at)) {
      if (probes == MAX_PROBES) {
        return NO_CODE;
      }
    }
    long place = isHashed(length) ? keep(text, offset, length) : 0;
    slots[at] = first;
    slots[at + 1] = second | place << PLACE_SHIFT | (long) size << CODE_SHIFT;
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size] = value;
    bytes += bytesFor(length);
    return size++;
  }

  static long first(byte[] text, int offset, int length) {
    if (!isHashed(length)) {
      return Words.at(text, offset) & Words.lowBits(Byte.SIZE * length);
    }
    int last = offset + length - Long.BYTES;
    long hash = 0;
    for (int i = offset; i < last; i += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 23) + Words.whole(text, i)) * SPREAD;
    }
    return (Long.rotateLeft(hash, 23) + Words.whole(text, last)) * SPREAD;
  }

  static long second(byte[] text, int offset, int length) {
    if (isHashed(length)) {
      return (long) length << Byte.SIZE | HASHED;
    }
    long tail =
        length <= Long.BYTES
            ? 0
            : Words.at(text, offset + Long.BYTES)
                & Words.lowBits(Byte.SIZE * (length - Long.BYTES));
    return tail << Byte.SIZE | (length + 1);
  }

  private int home(long first, long second) {
    long hash = first * SPREAD + (isHash(second) ? 0 : second & BELOW_CODE);
    return (int) (((hash ^ (hash >>> 32)) * SPREAD) >>> 40) & (slots.length - 2);
  }

  private int next(int at) {
    return (at + 2) & (slots.length - 1);
  }

  private static boolean isHash(long second) {
    return (second & 0xFF) == HASHED;
  }

  private static int placeOf(long second) {
    return (int) ((second & BELOW_CODE) >>> PLACE_SHIFT);
  }

  private static int lengthOf(long second) {
    return (char) second >>> Byte.SIZE;
  }

  private boolean holds(long second, byte[] text, int offset) {
    int place = placeOf(second);
    int last = lengthOf(second) - Long.BYTES;
    long differing = Words.whole(texts, place + last) ^ Words.whole(text, offset + last);
    for (int i = 0; i < last; i += Long.BYTES) {
      differing |= Words.whole(texts, place + i) ^ Words.whole(text, offset + i);
    }
    return differing == 0;
  }

  private int keep(byte[] text, int offset, int length) {
    if (texts.length - textsLength < length) {
      texts = Arrays.copyOf(texts, 2 * textsLength + length);
    }
    System.arraycopy(text, offset, texts, textsLength, length);
    textsLength += length;
    return textsLength - length;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int at = home(old[from], old[from + 1]);
        while (slots[at + 1] != 0) {
          at = next(at);
        }
        slots[at] = old[from];
        slots[at + 1] = old[from + 1];
      }
    }
  }
}
