package dev.tenon.internal.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Many partitions as one. Later ones are worked on ahead by threads, but delivered in order. */
public final class InOrder<T> implements Partition.Pump {
  private final Deque<Partition<T>> waiting;
  private final Deque<Started<T>> started = new ArrayDeque<>();
  private final Channel<T> out;
  private final Pace pace;

  private record Started<T>(Partition<T> partition, Partition.Pump pump) {
    boolean isRunning() {
      return !(pump instanceof Worker<?> worker && worker.isFinished());
    }
  }

  private InOrder(List<Partition<T>> partitions, Pace pace, Channel<T> out) {
    this.waiting = new ArrayDeque<>(partitions);
    this.pace = pace;
    this.out = out;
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
        && started.size() < 2 * pace.threads()
        && started.stream().filter(Started::isRunning).count() < pace.threads()) {
      started.add(start(waiting.removeFirst()));
    }
    if (!started.isEmpty() && !started.getFirst().pump.step()) {
      started.removeFirst().pump.close();
      restartIfMisplaced();
    }
    return !started.isEmpty() || !waiting.isEmpty();
  }

  private Started<T> start(Partition<T> partition) {
    return new Started<>(
        partition,
        pace.threads() == 1
            ? partition.open(out)
            : Worker.start(partition, pace.batchesAhead(), out));
  }

  /**
   * Nothing of the partition whose turn has come has been delivered, so it can still start again.
   */
  private void restartIfMisplaced() {
    if (!started.isEmpty() && started.getFirst().partition.isMisplaced()) {
      Started<T> wrong = started.removeFirst();
      wrong.pump.close();
      started.addFirst(start(wrong.partition));
    }
  }

  @Override
  public void close() {
    // All are told first, so that none goes on filling the heap while another is waited for.
    for (Started<T> each : started) {
      if (each.pump instanceof Worker<?> worker) {
        worker.cancel();
      }
    }
    while (!started.isEmpty()) {
      started.removeFirst().pump.close();
    }
  }
}
