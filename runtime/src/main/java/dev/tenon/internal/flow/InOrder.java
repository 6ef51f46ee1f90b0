package dev.tenon.internal.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Many partitions as one. Later ones are worked on ahead by threads, but delivered in order. */
public final class InOrder<T> implements Partition.Pump {
  private final Iterator<Partition<T>> waiting;
  private final Deque<Started<T>> started = new ArrayDeque<>();
  private final Channel<T> out;
  private final Pace pace;

  private record Started<T>(Partition<T> partition, Partition.Pump pump) {
    boolean isRunning() {
      return !(pump instanceof Worker<?> worker && worker.isFinished());
    }
  }

  private InOrder(List<Partition<T>> partitions, Pace pace, Channel<T> out) {
    this.waiting = partitions.iterator();
    this.pace = pace;
    this.out = out;
  }

  public static <T> Partition<T> of(List<Partition<T>> partitions, Pace pace) {
    return partitions.size() == 1 ? partitions.get(0) : out -> new InOrder<>(partitions, pace, out);
  }

  @Override
  public boolean step() {
    while (waiting.hasNext()
        && started.size() < 2 * pace.threads()
        && started.stream().filter(Started::isRunning).count() < pace.threads()) {
      started.add(start(waiting.next()));
    }
    if (!started.isEmpty() && !started.getFirst().pump.step()) {
      started.removeFirst().pump.close();
      restartIfMisplaced();
    }
    return !started.isEmpty() || waiting.hasNext();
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
    while (!started.isEmpty()) {
      started.removeFirst().pump.close();
    }
  }
}
