package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;

/** A whole number in each group's key. */
public final class NumberKey extends KeyPart<NumberKey> {
  /** The one of this index among the key's numbers. */
  public NumberKey(int index) {
    super(index);
  }

  /** The group's number. */
  public long get(int group) {
    return keys().numberOf(group, index);
  }

  /** The same, where the key is an {@code int}. */
  public int narrow(int group) {
    return (int) get(group);
  }

  @Override
  void write(int group, Encoder out) {
    out.putLong(get(group));
  }

  @Override
  void read(int group, Decoder in) {
    keys().restore(group, index, in.getLong());
  }
}
