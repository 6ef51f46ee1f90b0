package dev.tenon.spi;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Takes a record's fields, by their index in the schema. Required {@code int}, {@code long} and
 * {@code double} fields come unboxed; an absent value is null, never an {@code Optional}.
 */
public interface FieldWriter {
  /** Takes a required {@code int}. */
  void putInt(int field, int value) throws IOException;

  /** Takes a required {@code long}. */
  void putLong(int field, long value) throws IOException;

  /** Takes a required {@code double}. */
  void putDouble(int field, double value) throws IOException;

  /** Takes any other field, boxed. */
  void put(int field, @Nullable Object value) throws IOException;
}
