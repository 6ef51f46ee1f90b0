package dev.tenon.internal.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;

/** Many partitions as one. Later ones are worked on ahead by threads, but delivered in order. */
public final class InOrder<T> implements Partition.Pump {
  private final Deque<Partition<T>> waiting;
  private final Deque<Started<T>> started = new ArrayDeque<>();
  private final Channel<T> out;
  private final Pace pace;
  private final WorkerPool pool;

  private record Started<T>(Partition<T> partition, Partition.Pump pump) {}

  private InOrder(List<Partition<T>> partitions, Pace pace, Channel<T> out) {
    this.waiting = new ArrayDeque<>(partitions);
    this.pace = pace;
    this.out = out;
    pool = new WorkerPool(pace.threads());
  }

  public static <T> Partition<T> of(List<Partition<T>> partitions, Pace pace) {
    if (partitions.size() == 1) {
      return partitions.get(0);
    }
    Partition<T> all = out -> new InOrder<>(partitions, pace, out);
    return all.with(() -> false, partitions.stream().anyMatch(Partition::waitsItsTurn));
  }

  @Override
  public boolean step() {
    while (!waiting.isEmpty()
        && (started.isEmpty() || !waiting.getFirst().waitsItsTurn())
        && started.size() < pace.partitionsAtOnce()) {
      started.add(start(waiting.removeFirst(), pool));
    }
    if (!started.isEmpty() && !started.getFirst().pump.step()) {
      started.removeFirst().pump.close();
      restartIfMisplaced();
    }
    return !started.isEmpty() || !waiting.isEmpty();
  }

  private Started<T> start(Partition<T> partition, Executor executor) {
    return new Started<>(
        partition,
        pace.threads() == 1
            ? partition.open(out)
            : Worker.start(partition, pace.batchesAhead(), out, executor));
  }

  /**
   * Nothing of the partition whose turn has come has been delivered, so it can still start again.
   */
  private void restartIfMisplaced() {
    if (!started.isEmpty() && started.getFirst().partition.isMisplaced()) {
      Started<T> wrong = started.removeFirst();
      wrong.pump.close();
      started.addFirst(start(wrong.partition, pool::executeAtOnce));
    }
  }

  @Override
  public void close() {
    // All are told first, so that none goes on filling the heap while another is waited for. The
    // last goes first, or a thread that is freed would open it.
    for (Iterator<Started<T>> each = started.descendingIterator(); each.hasNext(); ) {
      if (each.next().pump instanceof Worker<?> worker) {
        worker.cancel();
      }
    }
    while (!started.isEmpty()) {
      started.removeFirst().pump.close();
    }
    pool.close();
  }
}
