package dev.tenon.io.internal.table;

import dev.tenon.FieldType;
import dev.tenon.io.internal.values.ValueParser;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The value caches of one file's readers. A reader takes over those of one that has finished, which
 * already know the file's texts. Thread-safe.
 */
public final class ValueCaches {
  /**
   * As many as fit in the processor's cache. Past that, making a string is quicker than finding
   * one.
   */
  private static final int MOST_STRINGS = 1 << 12;

  /** Dates and the like take far longer to parse than to find. */
  private static final int MOST_PARSED = 1 << 16;

  private final Queue<Loan> spare = new ConcurrentLinkedQueue<>();

  /** A cache for each column, for one reader at a time. */
  public final class Loan {
    private final ValueCache.Budget budget = ValueCache.Budget.ofOneReader();
    private final Map<Object, ValueCache> byField = new HashMap<>();
    private long reserved;

    /** The field is anything that names it alike for all the file's readers. */
    public ValueCache of(Object field, FieldType type, ValueParser parser) {
      int most = type == FieldType.Scalar.STRING ? MOST_STRINGS : MOST_PARSED;
      return byField.computeIfAbsent(field, unused -> new ValueCache(parser, budget, most));
    }

    /** Sets up to so many bytes aside until the loan is given back, and says how many. */
    long reserve(long wanted) {
      long taken = budget.take(wanted);
      reserved += taken;
      return taken;
    }

    public void giveBack() {
      budget.giveBack(reserved);
      reserved = 0;
      spare.add(this);
    }
  }

  public Loan borrow() {
    return Objects.requireNonNullElseGet(spare.poll(), Loan::new);
  }
}
