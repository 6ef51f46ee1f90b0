package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.format.Batches;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a partition on another thread, a bounded way ahead of the thread that consumes it. */
final class Worker<T> implements Partition.Pump {
  /** How long the consumer waits for an event before it looks up to report progress. */
  private static final long POLL_MILLIS = 100;

  /** How long closing waits for a thread that is stuck in a read that ignores interrupts. */
  private static final long STOP_MILLIS = 5000;

  /**
   * How long it has to stop by itself. An interrupt closes the channel that is being read, which
   * may be the user's, such as that of a zip file system.
   */
  private static final long GRACE_MILLIS = 500;

  private static final Delivery WAKE_UP = new Delivery(List.of(), 0);

  private final BlockingQueue<Delivery> deliveries = new LinkedBlockingQueue<>();

  /** A permit for each batch of the usual size that may wait. */
  private final Semaphore room;

  private final int batchesAhead;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile boolean cancelled;
  private volatile @Nullable Throwable failure;
  private boolean begun;

  /** The working thread, for as long as it may be interrupted. */
  private @Nullable Thread thread;

  // What the working thread has gathered. Handing over each bad row by itself would cost more than
  // finding it.
  private List<Runnable> gathered = new ArrayList<>();
  private int gatheredRows;
  private long gatheredBytes;

  /** About a batch of rows and problems, in their order. */
  private record Delivery(List<Runnable> events, int permits) {}

  private Worker(int batchesAhead) {
    this.batchesAhead = batchesAhead;
    room = new Semaphore(batchesAhead);
  }

  static <T> Worker<T> start(
      Partition<T> partition, int batchesAhead, Channel<T> out, Executor executor) {
    Worker<T> worker = new Worker<>(batchesAhead);
    executor.execute(() -> worker.work(partition, out));
    return worker;
  }

  private void work(Partition<T> partition, Channel<T> out) {
    if (!begin()) {
      return;
    }
    try (Partition.Pump pump =
        partition.open(
            batch -> gather(() -> out.rows(batch), batch.size(), batch.bytes()),
            notice -> gather(() -> out.notice(notice), 1, notice.bytes()))) {
      try {
        boolean more = true;
        while (more && !cancelled) {
          try {
            more = pump.step();
          } finally {
            post();
          }
        }
      } finally {
        refuseInterrupts();
      }
    } catch (Throwable thrown) {
      failure = thrown;
    }
    refuseInterrupts();
    // A latch, and not an event: after an OutOfMemoryError there may be no room to make one.
    ended.countDown();
    deliveries.add(WAKE_UP);
  }

  private synchronized boolean begin() {
    begun = !cancelled;
    thread = begun ? Thread.currentThread() : null;
    return begun;
  }

  private synchronized boolean hasBegun() {
    return begun;
  }

  private void gather(Runnable event, int rows, long bytes) {
    gathered.add(event);
    gatheredRows += rows;
    gatheredBytes += bytes;
    if (gatheredRows >= Batches.ROWS || gatheredBytes >= BatchBytes.LIMIT) {
      post();
    }
  }

  private void post() {
    if (gathered.isEmpty()) {
      return;
    }
    Delivery delivery =
        new Delivery(
            gathered, (int) Math.max(1, Math.min(batchesAhead, gatheredBytes / BatchBytes.LIMIT)));
    gathered = new ArrayList<>();
    gatheredRows = 0;
    gatheredBytes = 0;
    while (!cancelled) {
      try {
        room.acquire(delivery.permits);
        deliveries.add(delivery);
        return;
      } catch (InterruptedException e) {
        // Only `close` may stop the work, and it sets `cancelled` before it interrupts.
      }
    }
    throw new CancellationException("the run has ended");
  }

  /**
   * A reader's {@code close} may have to wait for something, which an interrupt would cut short.
   * The thread then goes on to other work.
   */
  private synchronized void refuseInterrupts() {
    thread = null;
    Thread.interrupted();
  }

  private synchronized void interruptWork() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  @Override
  public boolean step() {
    if (ended.getCount() == 0 && deliveries.isEmpty()) {
      throwIfFailed();
      return false;
    }
    try {
      Delivery delivery = deliveries.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (delivery != null) {
        room.release(delivery.permits);
        delivery.events.forEach(Runnable::run);
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TenonException("the run was interrupted", e);
    }
  }

  private void throwIfFailed() {
    Throwable thrown = failure;
    if (thrown instanceof RuntimeException unchecked) {
      throw unchecked;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw new TenonException(thrown.toString(), thrown);
    }
  }

  /** Tells it to stop, without waiting for that. */
  void cancel() {
    cancelled = true;
    // Frees a thread that waits for room.
    room.release(batchesAhead);
  }

  @Override
  public void close() {
    cancel();
    deliveries.clear();
    if (hasBegun()) {
      awaitEnd(GRACE_MILLIS);
      interruptWork();
      awaitEnd(STOP_MILLIS);
    }
    deliveries.clear();
  }

  private void awaitEnd(long millis) {
    Interrupts.awaitEvenIfInterrupted(() -> ended.await(millis, TimeUnit.MILLISECONDS));
  }
}
