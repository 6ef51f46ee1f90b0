package dev.tenon.benchmarks.harness;

import java.util.LinkedHashMap;
import java.util.Map;

/** One job, such as a question, and how each side does it. */
public record Contest(String name, Map<Side, Attempt> sides) {
  /** The work that is timed. It returns once its whole answer is in memory or in a file. */
  public interface Attempt {
    /** The answer's rows, which are walked after the clock has stopped. */
    Iterable<? extends Record> run() throws Exception;

    /** Clears away an earlier attempt's file, before the clock starts. */
    default void prepare() throws Exception {}
  }

  public Contest(String name) {
    this(name, Map.of());
  }

  /** This contest with one more side. */
  public Contest with(Side side, Attempt attempt) {
    Map<Side, Attempt> more = new LinkedHashMap<>(sides);
    more.put(side, attempt);
    return new Contest(name, more);
  }
}
