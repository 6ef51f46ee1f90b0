package dev.tenon.internal;

import dev.tenon.spi.Batch;
import dev.tenon.spi.TableSplit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Collects rows into batches for a channel. */
final class Outbox<T> {
  private static final int FIRST_CAPACITY = 16;

  private final Channel<T> out;
  private Object[] rows = {};
  private long[] origins = {};
  private int size;
  private int lastSize;

  Outbox(Channel<T> out) {
    this.out = out;
  }

  /** Rows as batches, in memory. */
  static <T> List<Batch<T>> batchesOf(Consumer<Outbox<T>> filler) {
    List<Batch<T>> batches = new ArrayList<>();
    Outbox<T> outbox =
        new Outbox<>(
            new Channel<>() {
              @Override
              public void rows(Batch<T> batch) {
                batches.add(batch);
              }

              @Override
              public void notice(Notice notice) {
                throw new IllegalStateException("rows in memory have no problems left");
              }
            });
    filler.accept(outbox);
    outbox.flush();
    return batches;
  }

  void add(T row, long origin) {
    if (size == rows.length) {
      int capacity =
          Math.min(TableSplit.BATCH_ROWS, Math.max(FIRST_CAPACITY, Math.max(lastSize, 4 * size)));
      rows = Arrays.copyOf(rows, capacity);
      origins = Arrays.copyOf(origins, capacity);
    }
    rows[size] = row;
    origins[size] = origin;
    if (++size == TableSplit.BATCH_ROWS) {
      flush();
    }
  }

  void notice(Notice notice) {
    flush();
    out.notice(notice);
  }

  void flush() {
    if (size > 0) {
      // The batch keeps the arrays: it may be cached, or cross to another thread.
      Batch<T> batch = new Batch<>(rows, origins, size, 0);
      rows = new Object[0];
      origins = new long[0];
      lastSize = size;
      size = 0;
      out.rows(batch);
    }
  }
}
