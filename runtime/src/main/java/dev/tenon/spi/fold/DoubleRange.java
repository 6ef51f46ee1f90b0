package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import dev.tenon.spi.Values;
import java.util.Arrays;

/** The least and the greatest double, with NaN above all. They mean nothing without a value. */
public final class DoubleRange extends Accumulator<DoubleRange> {
  /** Each group's least value, and next to it its greatest. */
  private double[] ends = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DoubleRange() {}

  /** Widens a group's range to hold a value. */
  public void add(int group, double value) {
    widen(group, value, value);
  }

  /** The group's least value. */
  public double min(int group) {
    return ends[2 * group];
  }

  /** The group's greatest value. */
  public double max(int group) {
    return ends[2 * group + 1];
  }

  private void widen(int group, double low, double high) {
    if (Values.compare(low, min(group)) < 0) {
      ends[2 * group] = low;
    }
    if (Values.compare(high, max(group)) > 0) {
      ends[2 * group + 1] = high;
    }
  }

  @Override
  void clear(int group) {
    ends[2 * group] = Double.NaN;
    ends[2 * group + 1] = Double.NEGATIVE_INFINITY;
  }

  @Override
  void resize(int capacity) {
    int filled = ends.length;
    ends = Arrays.copyOf(ends, 2 * capacity);
    for (int i = filled; i < ends.length; i += 2) {
      ends[i] = Double.NaN;
      ends[i + 1] = Double.NEGATIVE_INFINITY;
    }
  }

  @Override
  void merge(int group, DoubleRange later, int laterGroup) {
    widen(group, later.min(laterGroup), later.max(laterGroup));
  }

  @Override
  int bytesPerGroup() {
    return 2 * Double.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putDouble(min(group));
    out.putDouble(max(group));
  }

  @Override
  void read(int group, Decoder in) {
    widen(group, in.getDouble(), in.getDouble());
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(ends, 2, groups, count);
  }
}
