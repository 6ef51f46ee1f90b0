package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import dev.tenon.internal.format.Batches;
import dev.tenon.spi.Batch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects rows into batches for a channel.
 *
 * <p>What later operators throw comes back up through a stage's loop or a user's reader, and either
 * may take it for a fault of the row. So it is remembered here, and thrown again at every turn.
 */
public final class Outbox<T> {
  private static final int FIRST_CAPACITY = 16;
  private static final Object[] NO_ROWS = {};
  private static final long[] NO_ORIGINS = {};

  private final Channel<T> out;
  private Object[] rows = NO_ROWS;
  private long[] origins = NO_ORIGINS;
  private int size;
  private int lastSize;
  private @Nullable RuntimeException failure;

  public Outbox(Channel<T> out) {
    this.out = out;
  }

  public void add(T row, long origin) {
    if (size == rows.length) {
      grow();
    }
    rows[size] = row;
    origins[size] = origin;
    if (++size == Batches.ROWS) {
      flush();
    }
  }

  private void grow() {
    int capacity = Math.min(Batches.ROWS, Math.max(FIRST_CAPACITY, Math.max(lastSize, 4 * size)));
    rows = Arrays.copyOf(rows, capacity);
    origins = Arrays.copyOf(origins, capacity);
  }

  /** Passes on a whole batch as it is. */
  public void addAll(Batch<T> batch) {
    flush();
    deliver(() -> out.rows(batch));
  }

  public void notice(Notice notice) {
    flush();
    deliver(() -> out.notice(notice));
  }

  public void flush() {
    // The batch keeps the arrays: it may be recorded, or cross to another thread.
    Batch<T> batch = new Batch<>(rows, origins, size, 0);
    if (size > 0) {
      rows = NO_ROWS;
      origins = NO_ORIGINS;
      lastSize = size;
      size = 0;
    }
    throwIfFailed();
    if (batch.size() > 0) {
      deliver(() -> out.rows(batch));
    }
  }

  private void deliver(Runnable delivery) {
    try {
      delivery.run();
    } catch (RuntimeException e) {
      throw fail(e);
    } catch (Exception undeclared) {
      throw fail(new TenonException(undeclared.toString(), undeclared));
    }
  }

  /** Notes what ends the run, and gives it back to be thrown. */
  public RuntimeException fail(RuntimeException cause) {
    failure = cause;
    return cause;
  }

  public void throwIfFailed() {
    if (failure != null) {
      throw failure;
    }
  }
}
