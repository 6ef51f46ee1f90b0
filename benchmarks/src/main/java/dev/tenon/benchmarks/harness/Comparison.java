package dev.tenon.benchmarks.harness;

import java.util.OptionalDouble;

/**
 * A ratio to report: Tenon's figure over a peer's.
 *
 * @param target the greatest ratio that passes, if one has been set
 */
public record Comparison(Quantity quantity, Side tenon, Side peer, OptionalDouble target) {
  /** What is compared. */
  public enum Quantity {
    TIME,
    BYTES
  }

  /** Compares the time taken. */
  public static Comparison time(Side tenon, Side peer) {
    return new Comparison(Quantity.TIME, tenon, peer, OptionalDouble.empty());
  }

  /** Compares the bytes allocated on the Java heap. */
  public static Comparison bytes(Side tenon, Side peer) {
    return new Comparison(Quantity.BYTES, tenon, peer, OptionalDouble.empty());
  }

  /** This comparison, with a target. */
  public Comparison atMost(double ratio) {
    return new Comparison(quantity, tenon, peer, OptionalDouble.of(ratio));
  }
}
