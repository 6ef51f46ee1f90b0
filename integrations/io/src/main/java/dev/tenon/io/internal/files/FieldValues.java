package dev.tenon.io.internal.files;

import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A record's fields as an array, boxed, with null for an absent one. */
public final class FieldValues implements FieldWriter {
  public final @Nullable Object[] array;

  public FieldValues(int count) {
    array = new Object[count];
  }

  public static <T> @Nullable Object[] of(GeneratedSchema<T> schema, T record) {
    FieldValues values = new FieldValues(schema.fields().size());
    try {
      schema.write(record, values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values.array;
  }

  @Override
  public void putInt(int field, int value) {
    array[field] = value;
  }

  @Override
  public void putLong(int field, long value) {
    array[field] = value;
  }

  @Override
  public void putDouble(int field, double value) {
    array[field] = value;
  }

  @Override
  public void put(int field, @Nullable Object value) {
    array[field] = value;
  }
}
