package dev.tenon.spi;

import org.jspecify.annotations.Nullable;

/**
 * Turns values into bytes and back, for rows that leave the heap. The bytes last for one run, and
 * are no storage format. The codec of a record is generated as an enum, and so can be serialized.
 *
 * @param <T> the type of the values
 */
public interface Codec<T extends @Nullable Object> {
  /** Writes a value, in a form that only {@link #read} need understand. */
  void write(T value, Encoder out);

  /** Reads a value that {@link #write} wrote, and no more. */
  T read(Decoder in);
}
