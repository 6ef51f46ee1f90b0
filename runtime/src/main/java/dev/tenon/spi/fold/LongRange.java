package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** The least and the greatest whole number. They mean nothing for a group with no value. */
public final class LongRange extends Accumulator<LongRange> {
  /** Each group's least value, and next to it its greatest. */
  private long[] ends = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public LongRange() {}

  /** Widens a group's range to hold a value. */
  public void add(int group, long value) {
    widen(group, value, value);
  }

  private void widen(int group, long low, long high) {
    ends[2 * group] = Math.min(min(group), low);
    ends[2 * group + 1] = Math.max(max(group), high);
  }

  /** The group's least value. */
  public long min(int group) {
    return ends[2 * group];
  }

  /** The group's greatest value. */
  public long max(int group) {
    return ends[2 * group + 1];
  }

  @Override
  void clear(int group) {
    ends[2 * group] = Long.MAX_VALUE;
    ends[2 * group + 1] = Long.MIN_VALUE;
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
    widen(group, later.min(laterGroup), later.max(laterGroup));
  }

  @Override
  int bytesPerGroup() {
    return 2 * Long.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putLong(min(group));
    out.putLong(max(group));
  }

  @Override
  void read(int group, Decoder in) {
    widen(group, in.getLong(), in.getLong());
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(ends, 2, groups, count);
  }
}
