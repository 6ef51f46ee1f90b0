package dev.tenon.benchmarks.harness;

import java.util.OptionalDouble;

/**
 * What one operation of a side cost in one round.
 *
 * @param unit the unit of the time
 * @param bytes the bytes allocated, where a comparison needs them
 */
public record Sample(double time, String unit, OptionalDouble bytes) {
  double of(Comparison.Quantity quantity) {
    return quantity == Comparison.Quantity.TIME ? time : bytes.orElseThrow();
  }
}
