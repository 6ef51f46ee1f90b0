package dev.tenon.internal.format;

import dev.tenon.TenonException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The files and folders that one run replaces. Sinks claim theirs as they begin, on the run's own
 * thread, so that one inside a user's sink is seen too.
 */
public final class Targets {
  private static final ThreadLocal<Targets> OF_RUN = new ThreadLocal<>();

  private final Map<String, String> claimed = new HashMap<>();
  private final Map<Object, Object> shared = new HashMap<>();

  private Targets() {}

  /** Begins the writes of one run. */
  public static void claimedDuring(Runnable begin) {
    Targets outer = OF_RUN.get();
    OF_RUN.set(new Targets());
    try {
      begin.run();
    } finally {
      if (outer == null) {
        OF_RUN.remove();
      } else {
        OF_RUN.set(outer);
      }
    }
  }

  /** What the writes of one run have in common under a key, where they make one file together. */
  @SuppressWarnings("unchecked") // Each class of key has one class of value.
  public static <V> V shared(Object key, Supplier<V> make) {
    Targets run = OF_RUN.get();
    return run == null ? make.get() : (V) run.shared.computeIfAbsent(key, unused -> make.get());
  }

  /**
   * Refuses a target that another write of the run has, lies in, or holds.
   *
   * @param place its one true URI
   * @param name what the user called it
   */
  public static void claim(String place, String name) {
    Targets run = OF_RUN.get();
    if (run == null) {
      return;
    }
    Map<String, String> claimed = run.claimed;
    String own = place.endsWith("/") ? place : place + "/";
    claimed.forEach(
        (other, otherName) -> {
          if (own.startsWith(other) || other.startsWith(own)) {
            throw new TenonException(
                ("cannot write "
                        + name
                        + ": this run also writes "
                        + (name.equals(otherName) ? "it" : otherName))
                    + ", and one would replace the other; give each its own path, or `union` the rows");
          }
        });
    claimed.put(own, name);
  }
}
