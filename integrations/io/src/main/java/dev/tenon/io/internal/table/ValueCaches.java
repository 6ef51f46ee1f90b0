package dev.tenon.io.internal.table;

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
  private final Queue<Loan> spare = new ConcurrentLinkedQueue<>();

  /** A cache for each column, for one reader at a time. */
  public final class Loan {
    private final ValueCache.Budget budget = ValueCache.Budget.ofOneReader();
    private final Map<Integer, ValueCache> byLeaf = new HashMap<>();

    ValueCache of(Layout.Leaf leaf, ValueParser parser) {
      return byLeaf.computeIfAbsent(leaf.index(), unused -> new ValueCache(parser, budget));
    }

    public void giveBack() {
      spare.add(this);
    }
  }

  public Loan borrow() {
    return Objects.requireNonNullElseGet(spare.poll(), Loan::new);
  }
}
