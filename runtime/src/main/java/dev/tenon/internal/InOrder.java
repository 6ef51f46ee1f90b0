package dev.tenon.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Many partitions as one. Later ones are worked on ahead by threads, but delivered in order. */
final class InOrder<T> implements Partition.Pump {
  private static final int BATCHES_AHEAD = 32;

  private final Iterator<Partition<T>> waiting;
  private final Deque<Partition.Pump> started = new ArrayDeque<>();
  private final Channel<T> out;
  private final int threads;

  private InOrder(List<Partition<T>> partitions, int threads, Channel<T> out) {
    this.waiting = partitions.iterator();
    this.threads = threads;
    this.out = out;
  }

  static <T> Partition<T> of(List<Partition<T>> partitions, int threads) {
    return partitions.size() == 1
        ? partitions.get(0)
        : out -> new InOrder<>(partitions, threads, out);
  }

  @Override
  public boolean step() {
    while (started.size() < threads && waiting.hasNext()) {
      Partition<T> next = waiting.next();
      started.add(threads == 1 ? next.open(out) : Worker.start(next, BATCHES_AHEAD, out));
    }
    if (!started.isEmpty() && !started.getFirst().step()) {
      started.removeFirst().close();
    }
    return !started.isEmpty() || waiting.hasNext();
  }

  @Override
  public void close() {
    while (!started.isEmpty()) {
      started.removeFirst().close();
    }
  }
}
