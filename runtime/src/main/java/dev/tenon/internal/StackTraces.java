package dev.tenon.internal;

/**
 * Whether a bad value should note where it was found. A mapper's caller wants to see that. An
 * engine does not, as a file may have millions of bad rows.
 */
public final class StackTraces {
  /**
   * A flag in an array, as setting and removing a thread's value for each batch is slow to run and
   * to compile. The JDK's own class keeps no class loader alive.
   */
  private static final ThreadLocal<boolean[]> OMITTED =
      ThreadLocal.withInitial(() -> new boolean[1]);

  private StackTraces() {}

  public static boolean areWanted() {
    return !OMITTED.get()[0];
  }

  /** Runs some work, on this thread, in which bad values have no stack trace. */
  public static void omitDuring(Runnable work) {
    boolean[] omitted = OMITTED.get();
    boolean before = omitted[0];
    omitted[0] = true;
    try {
      work.run();
    } finally {
      omitted[0] = before;
    }
  }
}
