package dev.tenon.internal.disk;

import dev.tenon.spi.Codec;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Values by their rank, while more arrive and others leave. Two queues meet at the rank that was
 * last asked for, so a running quantile moves at most one value for each that comes or goes.
 */
public final class OrderStatistics<T> {
  private final Comparator<T> order;
  private final Half<T> lower;
  private final Half<T> upper;

  /** A queue in which a value that has left stays until it is the next. */
  private record Half<T>(Comparator<T> order, SpillableQueue<T> added, SpillableQueue<T> removed) {
    Half(Codec<T> codec, Comparator<T> order) {
      this(order, new SpillableQueue<>(codec, order), new SpillableQueue<>(codec, order));
    }

    long size() {
      return added.size() - removed.size();
    }

    T next() {
      while (removed.size() > 0 && order.compare(removed.least(), added.least()) == 0) {
        removed.remove();
        added.remove();
      }
      return added.least();
    }

    void passTo(Half<T> other) {
      other.added.add(next());
      added.remove();
    }
  }

  public OrderStatistics(Codec<T> codec, Comparator<T> order) {
    this.order = order;
    lower = new Half<>(codec, order.reversed());
    upper = new Half<>(codec, order);
  }

  /** From now on, it keeps to a small share of this workspace's memory. */
  public void spillTo(Workspace workspace) {
    Stream.of(lower.added, lower.removed, upper.added, upper.removed)
        .forEach(queue -> queue.spillTo(workspace));
  }

  public void add(T value) {
    (lower.size() > 0 && order.compare(value, lower.next()) < 0 ? lower : upper).added.add(value);
  }

  /** Takes away a value that it has. */
  public void remove(T value) {
    (lower.size() > 0 && order.compare(value, lower.next()) <= 0 ? lower : upper)
        .removed.add(value);
  }

  public long size() {
    return lower.size() + upper.size();
  }

  /** The value of a rank, counted from 0. */
  public T at(long rank) {
    while (lower.size() > rank + 1) {
      lower.passTo(upper);
    }
    while (lower.size() <= rank) {
      upper.passTo(lower);
    }
    return lower.next();
  }

  /** The value after the one that {@link #at} last gave. */
  public T following() {
    return upper.next();
  }
}
