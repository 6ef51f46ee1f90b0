package dev.tenon.spi.fold;

import dev.tenon.TenonException;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.math.BigInteger;
import java.util.Arrays;

/** Sums whole numbers in 128 bits, so that only the total has to fit, whatever the order. */
public final class LongSum extends Accumulator<LongSum> {
  private long[] sums = {};

  /** How often each sum has wrapped around: the true total is this times 2^64, plus the sum. */
  private long[] wraps = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public LongSum() {}

  /** Adds a term to a group's sum, which may pass out of range and come back. */
  public void add(int group, long value) {
    long before = sums[group];
    long after = before + value;
    if (((before ^ after) & (value ^ after)) < 0) {
      wraps[group] += value < 0 ? -1 : 1;
    }
    sums[group] = after;
  }

  /** The sum; an error if it does not fit in a {@code long}. */
  public long get(int group) {
    if (wraps[group] != 0) {
      BigInteger total =
          BigInteger.valueOf(wraps[group]).shiftLeft(64).add(BigInteger.valueOf(sums[group]));
      throw new TenonException(
          "overflow: the sum "
              + total
              + " does not fit in the type long; sum toDecimal(...) instead");
    }
    return sums[group];
  }

  /** The nearest double to the sum, however large it is. */
  public double approximate(int group) {
    return (double) wraps[group] * 0x1p64 + (double) sums[group];
  }

  @Override
  void clear(int group) {
    sums[group] = 0;
    wraps[group] = 0;
  }

  @Override
  void resize(int capacity) {
    sums = Arrays.copyOf(sums, capacity);
    wraps = Arrays.copyOf(wraps, capacity);
  }

  @Override
  void merge(int group, LongSum later, int laterGroup) {
    add(group, later.sums[laterGroup]);
    wraps[group] += later.wraps[laterGroup];
  }

  @Override
  int bytesPerGroup() {
    return 2 * Long.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putLong(sums[group]);
    out.putLong(wraps[group]);
  }

  @Override
  void read(int group, Decoder in) {
    add(group, in.getLong());
    wraps[group] += in.getLong();
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(sums, 1, groups, count);
  }
}
