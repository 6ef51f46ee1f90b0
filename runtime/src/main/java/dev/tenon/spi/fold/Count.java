package dev.tenon.spi.fold;

import java.util.Arrays;

/** Counts rows. */
public final class Count extends Accumulator<Count> {
  private long[] counts = {};

  public void add(int group) {
    counts[group]++;
  }

  public long get(int group) {
    return counts[group];
  }

  @Override
  void resize(int capacity) {
    counts = Arrays.copyOf(counts, capacity);
  }

  @Override
  void merge(int group, Count later, int laterGroup) {
    counts[group] += later.counts[laterGroup];
  }
}
