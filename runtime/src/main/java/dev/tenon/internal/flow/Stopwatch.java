package dev.tenon.internal.flow;

import dev.tenon.spi.Batch;
import java.util.function.LongConsumer;

/**
 * Times one operator on one partition. Its rows go on to the next operator inside its own calls, so
 * it stands as that channel, and leaves the time there out.
 */
public final class Stopwatch<T> implements Channel<T> {
  private final Channel<T> out;
  private final LongConsumer total;
  private long downstream;

  public Stopwatch(Channel<T> out, LongConsumer total) {
    this.out = out;
    this.total = total;
  }

  /** Gives what {@link #stop} needs. */
  public long start() {
    downstream = 0;
    return System.nanoTime();
  }

  /** Gives the nanoseconds that it adds to the total. */
  public long stop(long started) {
    long nanos = System.nanoTime() - started - downstream;
    total.accept(nanos);
    return nanos;
  }

  @Override
  public void rows(Batch<T> batch) {
    long started = System.nanoTime();
    out.rows(batch);
    downstream += System.nanoTime() - started;
  }

  @Override
  public void notice(Notice notice) {
    long started = System.nanoTime();
    out.notice(notice);
    downstream += System.nanoTime() - started;
  }
}
