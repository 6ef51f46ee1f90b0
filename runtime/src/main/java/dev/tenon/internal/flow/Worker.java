package dev.tenon.internal.flow;

import dev.tenon.TenonException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a partition on a thread of its own, a bounded way ahead of the thread that consumes it. */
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

  private final BlockingQueue<Runnable> events;
  private final Thread thread;
  private volatile boolean cancelled;
  private volatile boolean finished;
  private volatile @Nullable Throwable failure;
  private boolean closingReader;

  private Worker(Partition<T> partition, int batchesAhead, Channel<T> out) {
    events = new ArrayBlockingQueue<>(batchesAhead);
    thread = new Thread(() -> work(partition, out), "tenon-worker");
    thread.setDaemon(true);
  }

  static <T> Worker<T> start(Partition<T> partition, int batchesAhead, Channel<T> out) {
    Worker<T> worker = new Worker<>(partition, batchesAhead, out);
    worker.thread.start();
    return worker;
  }

  private void work(Partition<T> partition, Channel<T> out) {
    try (Partition.Pump pump =
        partition.open(
            batch -> post(() -> out.rows(batch)), notice -> post(() -> out.notice(notice)))) {
      try {
        boolean more = true;
        while (more && !cancelled) {
          more = pump.step();
        }
      } finally {
        refuseInterrupts();
      }
    } catch (Throwable thrown) {
      failure = thrown;
    }
    // A flag, and not an event: after an OutOfMemoryError there may be no room to make one.
    finished = true;
    wakeConsumer();
  }

  private void wakeConsumer() {
    // A full queue means that the consumer is not waiting.
    boolean unused = events.offer(() -> {});
  }

  private void post(Runnable event) {
    while (!cancelled) {
      try {
        events.put(event);
        return;
      } catch (InterruptedException e) {
        // Only `close` may stop the work, and it sets `cancelled` before it interrupts.
      }
    }
    throw new CancellationException("the run has ended");
  }

  /**
   * A reader's {@code close} may have to wait for something, which an interrupt would cut short.
   */
  private synchronized void refuseInterrupts() {
    closingReader = true;
    Thread.interrupted();
  }

  private synchronized void interruptWork() {
    if (!closingReader) {
      thread.interrupt();
    }
  }

  @Override
  public boolean step() {
    if (finished && events.isEmpty()) {
      throwIfFailed();
      return false;
    }
    try {
      Runnable event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (event != null) {
        event.run();
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TenonException("the run was interrupted", e);
    }
  }

  /** Whether its thread has done its work, though events may still wait. */
  boolean isFinished() {
    return finished;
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

  @Override
  public void close() {
    cancelled = true;
    // Frees a thread that waits for room.
    events.clear();
    awaitEnd(GRACE_MILLIS);
    interruptWork();
    awaitEnd(STOP_MILLIS);
  }

  private void awaitEnd(long millis) {
    boolean interrupted = Thread.interrupted();
    try {
      thread.join(millis);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
