package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.format.Batches;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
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
  private final @Nullable Codec<T> codec;
  private final BatchBytes bytes = new BatchBytes();
  private @Nullable Weigher weigher;
  private Object[] rows = NO_ROWS;
  private long[] origins = NO_ORIGINS;
  private int size;
  private int lastSize;
  private long batches;
  private @Nullable RuntimeException failure;

  public Outbox(Channel<T> out) {
    this(out, null);
  }

  /** With a codec to weigh them by, large rows go in shorter batches. */
  public Outbox(Channel<T> out, @Nullable Codec<T> codec) {
    this.out = out;
    this.codec = codec;
  }

  public void add(T row, long origin) {
    if (size == rows.length) {
      grow();
    }
    rows[size] = row;
    origins[size] = origin;
    if (codec != null && bytes.isDue()) {
      bytes.add(weigh(row, codec));
    }
    if (++size == Batches.ROWS || bytes.isFull()) {
      flush();
    }
  }

  /** Passes a row on by itself, whose size is known. */
  public void addAlone(T row, long rowBytes) {
    addAll(new Batch<>(new Object[] {row}, new long[1], 1, 0, rowBytes));
  }

  private long weigh(T row, Codec<T> by) {
    weigher = weigher == null ? new Weigher() : weigher;
    try {
      by.write(row, weigher);
    } catch (RuntimeException | StackOverflowError foundWhenTheRowIsChecked) {
      // What was weighed so far will do.
    }
    return weigher.take();
  }

  private void grow() {
    int capacity = Math.min(Batches.ROWS, Math.max(FIRST_CAPACITY, Math.max(lastSize, 4 * size)));
    rows = Arrays.copyOf(rows, capacity);
    origins = Arrays.copyOf(origins, capacity);
  }

  /** Passes on a whole batch as it is. */
  public void addAll(Batch<T> batch) {
    flush();
    deliver(batch);
  }

  public void notice(Notice notice) {
    flush();
    try {
      out.notice(notice);
    } catch (Exception e) {
      throw failed(e);
    }
  }

  public void flush() {
    if (size == 0) {
      throwIfFailed();
      return;
    }
    // The batch keeps the arrays: it may be recorded, or cross to another thread.
    Batch<T> batch = new Batch<>(rows, origins, size, 0, bytes.take());
    rows = NO_ROWS;
    origins = NO_ORIGINS;
    lastSize = size;
    size = 0;
    throwIfFailed();
    deliver(batch);
  }

  /** How many it has passed on. */
  long batches() {
    return batches;
  }

  private void deliver(Batch<T> batch) {
    batches++;
    try {
      out.rows(batch);
    } catch (Exception e) {
      throw failed(e);
    }
  }

  private RuntimeException failed(Exception thrown) {
    return fail(
        thrown instanceof RuntimeException unchecked
            ? unchecked
            : new TenonException(thrown.toString(), thrown));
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
