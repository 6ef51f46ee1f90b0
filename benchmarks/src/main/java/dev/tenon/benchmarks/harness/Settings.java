package dev.tenon.benchmarks.harness;

import java.io.PrintWriter;
import java.util.Set;

/**
 * How the command was asked to measure.
 *
 * @param sides the keys of the sides to run
 */
public record Settings(int rounds, int slowRounds, Set<String> sides, PrintWriter out) {
  /** Whether the side is to run at all. */
  public boolean wants(Side side) {
    return sides.contains(side.key());
  }

  int roundsOf(Side side) {
    return side.slow() ? Math.min(slowRounds, rounds) : rounds;
  }
}
