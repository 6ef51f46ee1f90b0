package dev.tenon.spi.fold;

import java.util.Arrays;

/** The least and the greatest whole number. They mean nothing for a group with no value. */
public final class LongRange extends Accumulator<LongRange> {
  /** Each group's least value, and next to it its greatest. */
  private long[] ends = {};

  public void add(int group, long value) {
    ends[2 * group] = Math.min(ends[2 * group], value);
    ends[2 * group + 1] = Math.max(ends[2 * group + 1], value);
  }

  public long min(int group) {
    return ends[2 * group];
  }

  public long max(int group) {
    return ends[2 * group + 1];
  }

  @Override
  void resize(int capacity) {
    int filled = ends.length;
    ends = Arrays.copyOf(ends, 2 * capacity);
    for (int i = filled; i < ends.length; i += 2) {
      ends[i] = Long.MAX_VALUE;
      ends[i + 1] = Long.MIN_VALUE;
    }
  }

  @Override
  void merge(int group, LongRange later, int laterGroup) {
    ends[2 * group] = Math.min(min(group), later.min(laterGroup));
    ends[2 * group + 1] = Math.max(max(group), later.max(laterGroup));
  }
}
