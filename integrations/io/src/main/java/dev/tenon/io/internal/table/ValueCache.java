package dev.tenon.io.internal.table;

import static dev.tenon.spi.CodedGroups.NO_CODE;

import dev.tenon.internal.text.Refusal;
import dev.tenon.io.internal.values.ValueParser;
import java.nio.charset.StandardCharsets;

/**
 * Remembers what a column's texts stand for, so that a text seen before makes no new object. It
 * keeps within a budget, and stands aside where the texts do not repeat.
 */
public final class ValueCache {
  /** How many cells go uncached once a column has been found not to repeat. */
  private static final int REST_CELLS = 1 << 20;

  /** About what a refusal takes more than a value. */
  private static final int REFUSAL_BYTES = 200;

  private final ValueParser parser;
  private final Budget budget;
  private final int mostEntries;
  private TextDictionary dictionary = new TextDictionary();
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

    /** Takes up to so many bytes, and leaves some for the caches. */
    long take(long wanted) {
      long taken = Math.min(wanted, bytesLeft / 4 * 3);
      bytesLeft -= taken;
      return taken;
    }

    void giveBack(long bytes) {
      bytesLeft += bytes;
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
    if (resting > 0 || length > TextDictionary.MAX_LENGTH) {
      resting = Math.max(0, resting - 1);
      return parse(text, offset, length);
    }
    int code = dictionary.find(text, offset, length);
    if (code != NO_CODE) {
      hits++;
      return dictionary.value(code);
    }
    Object value = parse(text, offset, length);
    add(text, offset, length, value);
    return value;
  }

  private Object parse(byte[] text, int offset, int length) {
    try {
      return parser.parse(new String(text, offset, length, StandardCharsets.UTF_8));
    } catch (Refusal refusal) {
      return refusal;
    }
  }

  private void add(byte[] text, int offset, int length, Object value) {
    int cost = TextDictionary.bytesFor(length) + (value instanceof Refusal ? REFUSAL_BYTES : 0);
    if (budget.bytesLeft < cost || dictionary.size() == mostEntries) {
      missWhileFull();
    } else if (dictionary.add(text, offset, length, value) != NO_CODE) {
      budget.bytesLeft -= cost;
      bytes += cost;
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
    bytes = 0;
    dictionary = new TextDictionary();
  }
}
