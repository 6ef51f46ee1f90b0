package dev.tenon.benchmarks.harness;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A ratio to report: Tenon's figure over that of the best of some peers.
 *
 * @param target the greatest ratio that passes; of several contests, the greatest geometric mean
 * @param ceiling the greatest ratio that passes in any one of several contests
 */
public record Comparison(
    Quantity quantity,
    Side tenon,
    List<Side> peers,
    OptionalDouble target,
    OptionalDouble ceiling) {
  /** What is compared. */
  public enum Quantity {
    TIME,
    BYTES
  }

  /** Compares the time taken. */
  public static Comparison time(Side tenon, Side... peers) {
    return new Comparison(
        Quantity.TIME, tenon, List.of(peers), OptionalDouble.empty(), OptionalDouble.empty());
  }

  /** Compares the bytes allocated on the Java heap. */
  public static Comparison bytes(Side tenon, Side peer) {
    return new Comparison(
        Quantity.BYTES, tenon, List.of(peer), OptionalDouble.empty(), OptionalDouble.empty());
  }

  /** This comparison, with a target. */
  public Comparison atMost(double ratio) {
    return new Comparison(quantity, tenon, peers, OptionalDouble.of(ratio), ceiling);
  }

  /** This comparison, with a ceiling. */
  public Comparison noneAbove(double ratio) {
    return new Comparison(quantity, tenon, peers, target, OptionalDouble.of(ratio));
  }
}
