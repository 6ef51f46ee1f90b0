package dev.tenon.internal.format;

import dev.tenon.TenonException;
import java.util.HashMap;
import java.util.Map;

/**
 * The files and folders that one run replaces. Sinks claim theirs as they begin, on the run's own
 * thread, so that one inside a user's sink is seen too.
 */
public final class Targets {
  private static final ThreadLocal<Map<String, String>> CLAIMED = new ThreadLocal<>();

  private Targets() {}

  /** Begins the writes of one run. */
  public static void claimedDuring(Runnable begin) {
    Map<String, String> outer = CLAIMED.get();
    CLAIMED.set(new HashMap<>());
    try {
      begin.run();
    } finally {
      if (outer == null) {
        CLAIMED.remove();
      } else {
        CLAIMED.set(outer);
      }
    }
  }

  /**
   * Refuses a target that another write of the run has, lies in, or holds.
   *
   * @param place its one true URI
   * @param name what the user called it
   */
  public static void claim(String place, String name) {
    Map<String, String> claimed = CLAIMED.get();
    if (claimed == null) {
      return;
    }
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
