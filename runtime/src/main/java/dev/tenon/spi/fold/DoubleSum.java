package dev.tenon.spi.fold;

import java.util.Arrays;

/** Sums doubles. */
public final class DoubleSum extends Accumulator<DoubleSum> {
  private double[] sums = {};

  public void add(int group, double value) {
    sums[group] += value;
  }

  public double get(int group) {
    return sums[group];
  }

  @Override
  void resize(int capacity) {
    sums = Arrays.copyOf(sums, capacity);
  }

  @Override
  void merge(int group, DoubleSum later, int laterGroup) {
    sums[group] += later.sums[laterGroup];
  }
}
