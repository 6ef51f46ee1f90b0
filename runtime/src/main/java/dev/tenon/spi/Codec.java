package dev.tenon.spi;

import org.jspecify.annotations.Nullable;

/**
 * Turns values into bytes and back, for rows that leave the heap. The bytes last for one run, and
 * are no storage format. The codec of a record is generated as an enum, and so can be serialized.
 *
 * @param <T> the type of the values
 */
public interface Codec<T extends @Nullable Object> {
  void write(T value, Encoder out);

  T read(Decoder in);
}
