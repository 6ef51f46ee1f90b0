package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** Where each group's first row came from, which is 0 for a group with no row. */
public final class FirstOrigin extends Accumulator<FirstOrigin> {
  private long[] origins = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public FirstOrigin() {}

  /** Notes a row's origin, unless the group already has one. */
  public void add(int group, long origin) {
    if (origins[group] == 0) {
      origins[group] = origin;
    }
  }

  /** The origin of the group's first row. */
  public long get(int group) {
    return origins[group];
  }

  @Override
  void clear(int group) {
    origins[group] = 0;
  }

  @Override
  void resize(int capacity) {
    origins = Arrays.copyOf(origins, capacity);
  }

  @Override
  void merge(int group, FirstOrigin later, int laterGroup) {
    add(group, later.origins[laterGroup]);
  }

  @Override
  int bytesPerGroup() {
    return Long.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putLong(origins[group]);
  }

  @Override
  void read(int group, Decoder in) {
    add(group, in.getLong());
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(origins, 1, groups, count);
  }

  @Override
  boolean takesFirstRowsOnly() {
    return true;
  }
}
