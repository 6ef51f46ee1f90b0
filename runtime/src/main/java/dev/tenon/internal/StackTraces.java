package dev.tenon.internal;

/**
 * Whether a bad value should note where it was found. A mapper's caller wants to see that. An
 * engine does not, as a file may have millions of bad rows.
 */
public final class StackTraces {
  private static final ThreadLocal<Boolean> OMITTED = new ThreadLocal<>();

  private StackTraces() {}

  public static boolean areWanted() {
    return OMITTED.get() == null;
  }

  /** Runs some work, on this thread, in which bad values have no stack trace. */
  public static void omitDuring(Runnable work) {
    if (!areWanted()) {
      work.run();
      return;
    }
    OMITTED.set(true);
    try {
      work.run();
    } finally {
      OMITTED.remove();
    }
  }
}
