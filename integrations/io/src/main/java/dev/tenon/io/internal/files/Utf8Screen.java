package dev.tenon.io.internal.files;

import static dev.tenon.io.internal.values.Words.TOP_BITS;

import dev.tenon.io.internal.values.WordLoop;
import dev.tenon.io.internal.values.WordView;
import dev.tenon.io.internal.values.Words;
import java.util.Arrays;

/**
 * Tells whether bytes are UTF-8, several times as fast as a decoder, as it has no branch for a byte
 * and makes no text. The rules are those of table 3-7 in the Unicode Standard.
 *
 * <p>Each rule is a {@link WordLoop}, which leaves a byte's fault in its top bit.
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
  private final WordLoop[] rules = {
    lookingBack(1, back1),
    lookingBack(2, back2),
    lookingBack(3, back3),
    this::findWrongLengths,
    count -> addUnused(count, 0xC0, 0xC1),
    count -> addUnused(count, 0xF5, 0xFF),
    count -> addOutOfRange(count, 0xE0, 0xED, 0x20),
    count -> addOutOfRange(count, 0xF0, 0xF4, 0x10)
  };

  private final byte[] bytes;
  private final WordView view;
  private int start;

  /** The array must have a word's room after any range. */
  Utf8Screen(byte[] bytes) {
    this.bytes = bytes;
    view = new WordView(bytes);
  }

  /**
   * Whether a range goes on well from the {@link #CONTEXT} before it. Its last character may be cut
   * short.
   */
  boolean passes(int from, int to) {
    for (int at = from; at < to; at += WORDS * Long.BYTES) {
      int length = Math.min(WORDS * Long.BYTES, to - at);
      int count = (length + Long.BYTES - 1) / Long.BYTES;
      view.copy(at, own, count);
      if (bytes[at - 1] >= 0 && isAscii(own, count)) {
        continue;
      }
      start = at;
      WordLoop.runAll(rules, count);
      faults[count - 1] &= Words.lowBits(Byte.SIZE * (length - (count - 1) * Long.BYTES));
      if (!Arrays.equals(faults, 0, count, NO_FAULTS, 0, count)) {
        return false;
      }
    }
    return true;
  }

  private WordLoop lookingBack(int distance, long[] words) {
    return count -> view.copy(start - distance, words, count);
  }

  private static boolean isAscii(long[] words, int count) {
    long any = 0;
    for (int i = 0; i < count; i++) {
      any |= words[i];
    }
    return (any & TOP_BITS) == 0;
  }

  /** A byte continues a character exactly if one of the three before it asks for that. */
  private void findWrongLengths(int count) {
    for (int i = 0; i < count; i++) {
      long asked = atLeast(back1[i], 0xC0) | atLeast(back2[i], 0xE0) | atLeast(back3[i], 0xF0);
      faults[i] = (asked ^ (own[i] & ~(own[i] << 1))) & TOP_BITS;
    }
  }

  private void addUnused(int count, int first, int last) {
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
  private void addOutOfRange(int count, int lowLead, int highLead, int bound) {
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
