package dev.tenon.io.internal.files;

import static dev.tenon.io.internal.values.Words.TOP_BITS;

import dev.tenon.io.internal.values.Words;
import java.util.Arrays;

/**
 * Tells whether bytes are UTF-8, several times as fast as a decoder, as it has no branch for a byte
 * and makes no text. The rules are those of table 3-7 in the Unicode Standard.
 *
 * <p>Each rule is a short loop over arrays of words, the form that HotSpot turns into vector
 * instructions. A byte's answer is in its top bit.
 */
final class Utf8Screen {
  /** How many bytes before a range tell what its first must be. */
  static final int CONTEXT = 3;

  private static final int WORDS = 512;
  private static final long[] NO_FAULTS = new long[WORDS];
  private static final long LOW_BITS = ~TOP_BITS;
  private static final long ONES = Words.repeated((char) 1);

  private final long[] own = new long[WORDS];
  private final long[] back1 = new long[WORDS];
  private final long[] back2 = new long[WORDS];
  private final long[] back3 = new long[WORDS];
  private final long[] faults = new long[WORDS];

  /**
   * Whether some bytes go on well from the {@link #CONTEXT} before them. The last character may be
   * cut short. The array must have a word's room after them.
   */
  boolean passes(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += WORDS * Long.BYTES) {
      int length = Math.min(WORDS * Long.BYTES, to - at);
      int count = (length + Long.BYTES - 1) / Long.BYTES;
      Words.copy(bytes, at, own, count);
      if (bytes[at - 1] >= 0 && isAscii(own, count)) {
        continue;
      }
      Words.copy(bytes, at - 1, back1, count);
      Words.copy(bytes, at - 2, back2, count);
      Words.copy(bytes, at - 3, back3, count);
      findWrongLengths(own, back1, back2, back3, faults, count);
      addUnused(own, faults, count, 0xC0, 0xC1);
      addUnused(own, faults, count, 0xF5, 0xFF);
      addOutOfRange(own, back1, faults, count, 0xE0, 0xED, 0x20);
      addOutOfRange(own, back1, faults, count, 0xF0, 0xF4, 0x10);
      faults[count - 1] &= Words.lowBits(Byte.SIZE * (length - (count - 1) * Long.BYTES));
      if (!Arrays.equals(faults, 0, count, NO_FAULTS, 0, count)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isAscii(long[] words, int count) {
    long any = 0;
    for (int i = 0; i < count; i++) {
      any |= words[i];
    }
    return (any & TOP_BITS) == 0;
  }

  /** A byte continues a character exactly if one of the three before it asks for that. */
  private static void findWrongLengths(
      long[] own, long[] back1, long[] back2, long[] back3, long[] faults, int count) {
    for (int i = 0; i < count; i++) {
      long asked = atLeast(back1[i], 0xC0) | atLeast(back2[i], 0xE0) | atLeast(back3[i], 0xF0);
      faults[i] = (asked ^ (own[i] & ~(own[i] << 1))) & TOP_BITS;
    }
  }

  private static void addUnused(long[] own, long[] faults, int count, int first, int last) {
    long toTop = (0x100 - first) * ONES;
    long fromTop = last * ONES;
    for (int i = 0; i < count; i++) {
      long low = own[i] & LOW_BITS;
      faults[i] |= own[i] & (low + toTop) & (fromTop - low) & TOP_BITS;
    }
  }

  /**
   * After one lead, a second byte below a bound spells a character too long. After another, one
   * from that bound on spells a surrogate, or passes the last character.
   */
  private static void addOutOfRange(
      long[] own, long[] back1, long[] faults, int count, int lowLead, int highLead, int bound) {
    long low = lowLead * ONES;
    long both = (lowLead ^ highLead) * ONES;
    long toTop = (0x80 - bound) * ONES;
    for (int i = 0; i < count; i++) {
      long reached = ((own[i] & LOW_BITS) + toTop) & TOP_BITS;
      long differs = back1[i] ^ low ^ ((reached - (reached >>> 7)) & both);
      faults[i] |= ~(((differs & LOW_BITS) + LOW_BITS) | differs) & TOP_BITS;
    }
  }

  /** For a bound that is not ASCII. */
  private static long atLeast(long word, int bound) {
    return word & ((word & LOW_BITS) + (0x100 - bound) * ONES);
  }
}
