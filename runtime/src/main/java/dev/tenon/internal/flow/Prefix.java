package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import dev.tenon.spi.Batch;
import org.jspecify.annotations.Nullable;

/** Numbers a partition's rows, and stops after a limit. What lies past the limit does not count. */
public final class Prefix<T> implements Partition.Pump, Channel<T> {
  private final Partition<T> input;
  private final long limit;
  private final Channel<T> out;
  private Partition.@Nullable Pump upstream;
  private long delivered;
  private boolean delivering;

  /** Takes rows that have so many others before them, which count toward the limit. */
  public Prefix(Partition<T> input, long before, long limit, Channel<T> out) {
    this.delivered = before;
    this.input = input;
    this.limit = limit;
    this.out = out;
  }

  @Override
  public boolean step() {
    if (isSatisfied()) {
      return false;
    }
    if (upstream == null) {
      upstream = input.open(this);
    }
    try {
      return upstream.step() && !isSatisfied();
    } catch (TenonException e) {
      if (isSatisfied() && !delivering) {
        return false;
      }
      throw e;
    }
  }

  private boolean isSatisfied() {
    return delivered == limit;
  }

  @Override
  public void rows(Batch<T> batch) {
    int count = (int) Math.min(batch.size(), limit - delivered);
    if (count > 0) {
      delivered += count;
      // Stays set if a later operator throws, as that failure is not past the limit.
      delivering = true;
      out.rows(batch.first(count, delivered - count));
      delivering = false;
    }
  }

  @Override
  public void notice(Notice notice) {
    if (!isSatisfied()) {
      out.notice(notice);
    }
  }

  @Override
  public void close() {
    if (upstream != null) {
      upstream.close();
    }
  }
}
