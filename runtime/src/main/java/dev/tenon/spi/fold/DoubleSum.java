package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** Sums doubles. */
public final class DoubleSum extends Accumulator<DoubleSum> {
  private double[] sums = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DoubleSum() {}

  /** Adds a term to a group's sum. */
  public void add(int group, double value) {
    sums[group] += value;
  }

  /** The group's sum, which is zero if it has had no term. */
  public double get(int group) {
    return sums[group];
  }

  @Override
  void clear(int group) {
    sums[group] = 0;
  }

  @Override
  void resize(int capacity) {
    sums = Arrays.copyOf(sums, capacity);
  }

  @Override
  void merge(int group, DoubleSum later, int laterGroup) {
    sums[group] += later.sums[laterGroup];
  }

  @Override
  int bytesPerGroup() {
    return Double.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putDouble(sums[group]);
  }

  @Override
  void read(int group, Decoder in) {
    sums[group] += in.getDouble();
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(sums, 1, groups, count);
  }
}
