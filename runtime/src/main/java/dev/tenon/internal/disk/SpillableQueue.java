package dev.tenon.internal.disk;

import dev.tenon.spi.Codec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** A priority queue of small values: a heap of the latest, and sorted runs of the rest. */
final class SpillableQueue<T> {
  private static final int BYTES_PER_VALUE = 64;
  private static final int FEWEST_HELD = 16;

  /** So many runs that have been merged equally often become one. */
  private static final int FAN_IN = 16;

  private final Codec<T> codec;
  private final Comparator<T> order;
  private final PriorityQueue<T> heap;
  private final PriorityQueue<Run> runs;
  private @Nullable Workspace workspace;
  private long size;

  /** What is left of a run, from its least value on. */
  private final class Run {
    final int merges;
    final Runs<T> stored;
    final Iterator<T> rest;
    T least;

    Run(Workspace workspace, Iterator<T> sorted, int merges) {
      this.merges = merges;
      stored = new Runs<>(workspace, codec, order);
      stored.add(sorted);
      rest = stored.merged();
      least = rest.next();
    }
  }

  SpillableQueue(Codec<T> codec, Comparator<T> order) {
    this.codec = codec;
    this.order = order;
    heap = new PriorityQueue<>(order);
    runs = newRuns();
  }

  private PriorityQueue<Run> newRuns() {
    return new PriorityQueue<>((a, b) -> order.compare(a.least, b.least));
  }

  /** From now on, it keeps to a small share of this workspace's memory. */
  void spillTo(Workspace workspace) {
    this.workspace = workspace;
  }

  long size() {
    return size;
  }

  void add(T value) {
    heap.add(value);
    size++;
    if (workspace != null
        && heap.size() >= Math.max(FEWEST_HELD, workspace.smallShare() / BYTES_PER_VALUE)) {
      spill(workspace);
    }
  }

  private void spill(Workspace into) {
    List<T> held = new ArrayList<>(heap);
    heap.clear();
    held.sort(order);
    Run run = new Run(into, held.iterator(), 0);
    while (true) {
      runs.add(run);
      int merges = run.merges;
      PriorityQueue<Run> alike = newRuns();
      runs.stream().filter(each -> each.merges == merges).forEach(alike::add);
      if (alike.size() < FAN_IN) {
        return;
      }
      runs.removeAll(alike);
      run = new Run(into, draining(alike), merges + 1);
    }
  }

  private Iterator<T> draining(PriorityQueue<Run> some) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return !some.isEmpty();
      }

      @Override
      public T next() {
        return takeFrom(some);
      }
    };
  }

  private T takeFrom(PriorityQueue<Run> some) {
    Run run = some.remove();
    T least = run.least;
    if (run.rest.hasNext()) {
      run.least = run.rest.next();
      some.add(run);
    } else {
      run.stored.close();
    }
    return least;
  }

  private boolean isLeastInHeap() {
    return runs.isEmpty()
        || (!heap.isEmpty() && order.compare(heap.element(), runs.element().least) <= 0);
  }

  T least() {
    return isLeastInHeap() ? heap.element() : runs.element().least;
  }

  T remove() {
    size--;
    return isLeastInHeap() ? heap.remove() : takeFrom(runs);
  }
}
