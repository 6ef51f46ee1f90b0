package dev.tenon.internal;

import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;

/** Tidying up in which a second failure never hides the first. */
public final class Cleanup {
  private Cleanup() {}

  public interface Action {
    void run() throws IOException;
  }

  public interface ActionOn<T> {
    void run(T item) throws IOException;
  }

  public static void onFailure(Action work, Action undo) throws IOException {
    try {
      work.run();
    } catch (Throwable failure) {
      after(failure, undo);
      throw failure;
    }
  }

  /** Undoes what led to a failure, which the caller goes on to throw. */
  public static void after(Throwable failure, Action undo) {
    try {
      undo.run();
    } catch (Exception second) {
      if (second != failure) {
        failure.addSuppressed(second);
      }
    }
  }

  /** Runs the action on every item, even when it fails on some. */
  public static <T> void each(Iterable<T> items, ActionOn<T> action) throws IOException {
    Iterator<T> rest = items.iterator();
    while (rest.hasNext()) {
      onFailure(() -> action.run(rest.next()), () -> each(() -> rest, action));
    }
  }

  /** What several users of one thing each call when they are done. The last call releases it. */
  public static Runnable atLastOf(int users, Runnable release) {
    AtomicInteger left = new AtomicInteger(users);
    return () -> {
      if (left.decrementAndGet() == 0) {
        release.run();
      }
    };
  }
}
