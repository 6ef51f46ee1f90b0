package dev.tenon.internal.flow;

import dev.tenon.internal.Interrupts;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Threads that take workers in the order given. One that is done goes on with the next by itself:
 * to wait for the consumer, and for a new thread, would leave a core idle.
 */
final class WorkerPool implements Executor, AutoCloseable {
  /** So that a stream which is dropped without being closed leaves no idle thread behind. */
  private static final long IDLE_MILLIS = 1000;

  /** Only a thread that is stuck in a read takes so long. */
  private static final long EXIT_MILLIS = 1000;

  private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
  private final ThreadPoolExecutor pool;

  WorkerPool(int size) {
    pool =
        new ThreadPoolExecutor(
            size,
            size,
            IDLE_MILLIS,
            TimeUnit.MILLISECONDS,
            new LinkedBlockingQueue<>(),
            this::newThread);
    pool.allowCoreThreadTimeOut(true);
  }

  private Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "tenon-worker");
    thread.setDaemon(true);
    threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
    threads.add(thread);
    return thread;
  }

  @Override
  public void execute(Runnable work) {
    pool.execute(work);
  }

  /** Runs work at once, as the pool's own threads may all be waiting for it. */
  void executeAtOnce(Runnable work) {
    newThread(work).start();
  }

  /** Its workers must have been closed. */
  @Override
  public void close() {
    pool.shutdown();
    threads.forEach(thread -> Interrupts.awaitEvenIfInterrupted(() -> thread.join(EXIT_MILLIS)));
  }
}
