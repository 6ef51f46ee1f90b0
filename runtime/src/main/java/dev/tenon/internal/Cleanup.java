package dev.tenon.internal;

import java.io.IOException;
import java.util.Iterator;

/** Tidying up in which a second failure never hides the first. */
final class Cleanup {
  private Cleanup() {}

  interface Action {
    void run() throws IOException;
  }

  interface ActionOn<T> {
    void run(T item) throws IOException;
  }

  static void onFailure(Action work, Action undo) throws IOException {
    try {
      work.run();
    } catch (IOException | RuntimeException | Error failure) {
      try {
        undo.run();
      } catch (IOException | RuntimeException second) {
        failure.addSuppressed(second);
      }
      throw failure;
    }
  }

  /** Runs the action on every item, even when it fails on some. */
  static <T> void each(Iterable<T> items, ActionOn<T> action) throws IOException {
    Iterator<T> rest = items.iterator();
    while (rest.hasNext()) {
      onFailure(() -> action.run(rest.next()), () -> each(() -> rest, action));
    }
  }
}
