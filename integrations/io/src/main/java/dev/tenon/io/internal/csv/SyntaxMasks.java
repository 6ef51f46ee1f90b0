package dev.tenon.io.internal.csv;

import static dev.tenon.io.internal.files.Utf8Buffer.STRIDE;

import dev.tenon.io.internal.values.WordLoop;
import dev.tenon.io.internal.values.WordView;
import dev.tenon.io.internal.values.Words;
import java.util.Arrays;

/**
 * Finds separators, quotes and line ends, as a mask of each for 64 bytes at a time.
 *
 * <p>Most of the work is done ahead, by {@link WordLoop}s.
 */
final class SyntaxMasks {
  private static final int MOST_WORDS = 512;
  private static final int STRIDE_WORDS = STRIDE / Long.BYTES;

  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;
  private static final long EVEN_PAIRS = 0x0000FFFF0000FFFFL;

  long separators;
  long feeds;
  long quotes;
  long returns;

  private final WordView view;
  private final WordLoop[] loops;
  private final long[] text = new long[MOST_WORDS];
  private final long[] words = new long[MOST_WORDS];
  private int count;
  private int next;
  private int start;
  private int position;
  private int end;

  /** The array must have a stride's room after any end. */
  SyntaxMasks(byte[] bytes, char separator) {
    view = new WordView(bytes);
    loops =
        new WordLoop[] {
          this::load,
          flagging('\r'),
          flagging('"'),
          flagging('\n'),
          flagging(separator),
          this::transpose
        };
  }

  void start(int from, int to) {
    // After a scan that soon stopped, the next is likely to, so little is found ahead at first.
    count = Math.min(MOST_WORDS / 2, (position - start) / Long.BYTES / 2);
    next = count;
    start = from;
    position = from;
    end = to;
  }

  /** Makes the masks of the next 64 bytes, of which some must lie before the end. */
  void advance() {
    if (next == count) {
      findAhead();
    }
    long[] words = this.words;
    int at = next;
    // From a word for each eight bytes, with a byte for each mask, to the other way round.
    long first = words[at] | words[at + 4] << 32;
    long second = words[at + 1] | words[at + 5] << 32;
    long third = words[at + 2] | words[at + 6] << 32;
    long fourth = words[at + 3] | words[at + 7] << 32;
    long evenOfLow = (first & EVEN_BYTES) | (second & EVEN_BYTES) << 8;
    long oddOfLow = (first >>> 8 & EVEN_BYTES) | (second & ~EVEN_BYTES);
    long evenOfHigh = (third & EVEN_BYTES) | (fourth & EVEN_BYTES) << 8;
    long oddOfHigh = (third >>> 8 & EVEN_BYTES) | (fourth & ~EVEN_BYTES);
    separators = (evenOfLow & EVEN_PAIRS) | (evenOfHigh & EVEN_PAIRS) << 16;
    feeds = (oddOfLow & EVEN_PAIRS) | (oddOfHigh & EVEN_PAIRS) << 16;
    quotes = (evenOfLow >>> 16 & EVEN_PAIRS) | (evenOfHigh & ~EVEN_PAIRS);
    returns = (oddOfLow >>> 16 & EVEN_PAIRS) | (oddOfHigh & ~EVEN_PAIRS);
    next = at + STRIDE_WORDS;
    position += STRIDE;
  }

  private void findAhead() {
    int wanted = Math.min(MOST_WORDS, 2 * count) / STRIDE_WORDS;
    count = Math.max(1, Math.min(wanted, (end - position + STRIDE - 1) / STRIDE)) * STRIDE_WORDS;
    next = 0;
    WordLoop.runAll(loops, count);
  }

  private void load(int count) {
    view.copy(position, text, count);
    Arrays.fill(words, 0, count, 0);
  }

  /** Shifts into each byte a bit for whether the text has a character there. */
  private WordLoop flagging(char ascii) {
    long repeated = Words.repeated(ascii);
    return count -> {
      for (int i = 0; i < count; i++) {
        words[i] = words[i] << 1 | Words.matches(text[i], repeated) >>> 7;
      }
    };
  }

  /** Makes bit {@code j} of byte {@code k} bit {@code k} of byte {@code j}. */
  private void transpose(int count) {
    for (int i = 0; i < count; i++) {
      long word = words[i];
      long swapped = (word ^ word >>> 7) & 0x00AA00AA00AA00AAL;
      word ^= swapped ^ swapped << 7;
      swapped = (word ^ word >>> 14) & 0x0000CCCC0000CCCCL;
      word ^= swapped ^ swapped << 14;
      words[i] = (word | word >>> 28) & 0xFFFFFFFFL;
    }
  }
}
