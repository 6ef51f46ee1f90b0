package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** Counts rows. */
public final class Count extends Accumulator<Count> {
  private long[] counts = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Count() {}

  /** Counts one more row of a group. */
  public void add(int group) {
    counts[group]++;
  }

  /** The group's rows so far. */
  public long get(int group) {
    return counts[group];
  }

  @Override
  void clear(int group) {
    counts[group] = 0;
  }

  @Override
  void resize(int capacity) {
    counts = Arrays.copyOf(counts, capacity);
  }

  @Override
  void merge(int group, Count later, int laterGroup) {
    counts[group] += later.counts[laterGroup];
  }

  @Override
  int bytesPerGroup() {
    return Long.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    out.putLong(counts[group]);
  }

  @Override
  void read(int group, Decoder in) {
    counts[group] += in.getLong();
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(counts, 1, groups, count);
  }
}
