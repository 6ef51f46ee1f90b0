package dev.tenon.internal.codec;

import dev.tenon.spi.Codec;
import dev.tenon.spi.Encoder;
import org.jspecify.annotations.Nullable;

/** Estimates how much of the heap values take, from what their codec writes. For one thread. */
public final class Weigher implements Encoder {
  private static final int FIELD_BYTES = 6;
  private static final int OBJECT_BYTES = 20;
  private static final int STRING_BYTES = 48;
  private static final int LONGEST_SHARED = 64;

  /** Strings that were weighed lately. Many rows hold the same few, which count once. */
  private @Nullable String @Nullable [] seen;

  /** Many a weigher meets only a few strings, and then needs no table of them. */
  private int stringsBeforeTable = 64;

  private long bytes;

  public <T> long weigh(T value, Codec<T> codec) {
    codec.write(value, this);
    return take();
  }

  /** The weight of what was written since the last call. */
  public long take() {
    long weight = bytes;
    bytes = 0;
    return weight;
  }

  @Override
  public void putLong(long value) {
    bytes += FIELD_BYTES;
  }

  @Override
  public void putDouble(double value) {
    bytes += Double.BYTES;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An equal string is another object, with its own weight.
  public void putString(String value) {
    bytes += FIELD_BYTES;
    if (value.length() > LONGEST_SHARED) {
      bytes += STRING_BYTES + (long) Character.BYTES * value.length();
      return;
    }
    if (seen == null) {
      seen = --stringsBeforeTable == 0 ? new String[1024] : null;
      bytes += STRING_BYTES + value.length();
      return;
    }
    int slot = value.hashCode() & (seen.length - 1);
    if (seen[slot] != value) {
      seen[slot] = value;
      bytes += STRING_BYTES + value.length();
    }
  }

  @Override
  public void putBytes(byte[] value) {
    bytes += OBJECT_BYTES + value.length;
  }

  @Override
  public void startObject() {
    bytes += OBJECT_BYTES;
  }
}
