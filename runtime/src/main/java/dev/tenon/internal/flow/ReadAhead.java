package dev.tenon.internal.flow;

import dev.tenon.spi.Batch;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Moves the reading of a long input to a thread of its own, so that one file that cannot be split
 * still keeps two cores busy: one parses, while the other runs the steps and the sink.
 */
public final class ReadAhead<T> implements Partition.Pump, Channel<T> {
  /** An input of fewer batches is not worth a thread, and never leaves the caller's. */
  private static final int BATCHES_IN_PLACE = 64;

  /**
   * Enough to even out the two threads' pace. More would only hold memory, and rows may be large.
   */
  private static final int BATCHES_AHEAD = 4;

  private Channel<T> out;
  private Partition.Pump pump = () -> false;
  private long steps;

  private ReadAhead(Channel<T> out) {
    this.out = out;
  }

  public static <T> Partition<T> of(Partition<T> input) {
    return out -> {
      ReadAhead<T> ahead = new ReadAhead<>(out);
      ahead.pump = input.open(ahead);
      return ahead;
    };
  }

  @Override
  public boolean step() {
    if (steps++ == BATCHES_IN_PLACE) {
      pump = onAnotherThread(pump);
    }
    return pump.step();
  }

  private Partition.Pump onAnotherThread(Partition.Pump reading) {
    WorkerPool pool = new WorkerPool(1);
    AtomicBoolean taken = new AtomicBoolean();
    Partition<T> rest =
        queue -> {
          taken.set(true);
          out = queue;
          return reading;
        };
    return Worker.start(rest, BATCHES_AHEAD, out, pool)
        .closing(
            () -> {
              pool.close();
              // A worker that is cancelled before it begins closes nothing.
              if (!taken.get()) {
                reading.close();
              }
            });
  }

  @Override
  public void rows(Batch<T> batch) {
    out.rows(batch);
  }

  @Override
  public void notice(Notice notice) {
    out.notice(notice);
  }

  @Override
  public void close() {
    pump.close();
  }
}
