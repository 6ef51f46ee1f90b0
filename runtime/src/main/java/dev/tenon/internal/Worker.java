package dev.tenon.internal;

import dev.tenon.TenonException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Runs a partition on a thread of its own, a bounded way ahead of the thread that consumes it. */
final class Worker<T> implements Partition.Pump {
  private static final int EVENTS_AHEAD = 32;

  /** How long the consumer waits for an event before it looks up to report progress. */
  private static final long POLL_MILLIS = 100;

  /** How long closing waits for a thread that is stuck in a read that ignores interrupts. */
  private static final long STOP_MILLIS = 5000;

  private final BlockingQueue<Runnable> events = new ArrayBlockingQueue<>(EVENTS_AHEAD);
  private final Thread thread;
  private volatile boolean cancelled;
  private boolean finished;

  private Worker(Partition<T> partition, Channel<T> out) {
    thread = new Thread(() -> work(partition, out), "tenon-worker");
    thread.setDaemon(true);
  }

  static <T> Worker<T> start(Partition<T> partition, Channel<T> out) {
    Worker<T> worker = new Worker<>(partition, out);
    worker.thread.start();
    return worker;
  }

  private void work(Partition<T> partition, Channel<T> out) {
    Runnable last = () -> finished = true;
    try (Partition.Pump pump =
        partition.open(
            batch -> post(() -> out.rows(batch)), notice -> post(() -> out.notice(notice)))) {
      boolean more = true;
      while (more && !cancelled) {
        more = pump.step();
      }
    } catch (RuntimeException | Error failure) {
      last =
          () -> {
            throw failure;
          };
    }
    post(last);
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
  }

  @Override
  public boolean step() {
    try {
      Runnable event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (event != null) {
        event.run();
      }
      return !finished;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TenonException("the run was interrupted", e);
    }
  }

  @Override
  public void close() {
    cancelled = true;
    thread.interrupt();
    boolean interrupted = Thread.interrupted();
    try {
      thread.join(STOP_MILLIS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
