package dev.tenon.spi;

import org.jspecify.annotations.Nullable;

/**
 * Turns values into bytes and back, for rows that leave the heap. The bytes last for one run, and
 * are no storage format.
 *
 * @param <T> the type of the values
 */
public interface Codec<T extends @Nullable Object> {
  void write(T value, Encoder out);

  T read(Decoder in);
}
