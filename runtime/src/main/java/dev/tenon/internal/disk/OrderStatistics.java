package dev.tenon.internal.disk;

import dev.tenon.spi.Codec;
import java.util.Comparator;

/**
 * Values by their rank, while more arrive. Two queues meet at the rank that was last asked for, so
 * a running quantile moves at most one value for each that is added.
 */
public final class OrderStatistics<T> {
  private final Comparator<T> order;
  private final SpillableQueue<T> lower;
  private final SpillableQueue<T> upper;

  public OrderStatistics(Codec<T> codec, Comparator<T> order) {
    this.order = order;
    lower = new SpillableQueue<>(codec, order.reversed());
    upper = new SpillableQueue<>(codec, order);
  }

  /** From now on, it keeps to a small share of this workspace's memory. */
  public void spillTo(Workspace workspace) {
    lower.spillTo(workspace);
    upper.spillTo(workspace);
  }

  public void add(T value) {
    (lower.size() > 0 && order.compare(value, lower.least()) < 0 ? lower : upper).add(value);
  }

  public long size() {
    return lower.size() + upper.size();
  }

  /** The value of a rank, counted from 0. */
  public T at(long rank) {
    while (lower.size() > rank + 1) {
      upper.add(lower.remove());
    }
    while (lower.size() <= rank) {
      lower.add(upper.remove());
    }
    return lower.least();
  }

  /** The value after the one that {@link #at} last gave. */
  public T following() {
    return upper.least();
  }
}
