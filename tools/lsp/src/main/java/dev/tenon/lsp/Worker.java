package dev.tenon.lsp;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that touches the workspace, as javac's models allow no more. Messages are handled
 * in order, and work that nobody asked for gives way to them.
 */
final class Worker implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Worker.class.getName());

  /** javac recurses as deep as an expression is long. */
  private static final long STACK_BYTES = 64 << 20;

  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(1, Worker::newThread, new ThreadPoolExecutor.DiscardPolicy());
  private final AtomicInteger waiting = new AtomicInteger();
  private final Map<String, Future<?>> planned = new HashMap<>();
  private boolean isUnasked;

  private static Thread newThread(Runnable work) {
    Thread made = new Thread(null, work, "tenon-lsp", STACK_BYTES);
    made.setDaemon(true);
    return made;
  }

  /** Whatever the work throws fails this request alone. */
  <T extends @Nullable Object> CompletableFuture<T> answer(Supplier<T> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    execute(
        () -> {
          try {
            if (!answer.isCancelled()) {
              answer.complete(work.get());
            }
          } catch (ResponseErrorException refused) {
            answer.completeExceptionally(refused);
          } catch (Throwable fault) {
            answer.completeExceptionally(fault);
          }
        });
    return answer;
  }

  void execute(Runnable work) {
    waiting.incrementAndGet();
    thread.execute(
        () -> {
          waiting.decrementAndGet();
          guarded(work);
        });
  }

  /** Plans some work in the place of any of its name. It starts again if a message comes first. */
  void later(String name, long millis, Runnable work) {
    Runnable attempt =
        () -> {
          isUnasked = true;
          try {
            checkpoint();
            work.run();
          } catch (CancellationException gaveWay) {
            later(name, millis, work);
          } finally {
            isUnasked = false;
          }
        };
    Future<?> before =
        planned.put(name, thread.schedule(() -> guarded(attempt), millis, TimeUnit.MILLISECONDS));
    if (before != null) {
      before.cancel(false);
    }
  }

  /** Ends work that nobody asked for, if a message is waiting. */
  void checkpoint() {
    if (isUnasked && waiting.get() > 0) {
      throw new CancellationException();
    }
  }

  private static void guarded(Runnable work) {
    try {
      work.run();
    } catch (Throwable fault) {
      LOG.log(Level.SEVERE, "This is a fault in Tenon; please report it", fault);
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
