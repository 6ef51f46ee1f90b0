package dev.tenon.spi.fold;

import org.jspecify.annotations.Nullable;

/**
 * How the fields of a row lie in flat arrays: its primitives as {@code long}s, and the rest as
 * objects. It is generated.
 *
 * @param <T> the row
 */
public abstract class RowLayout<T> {
  final int numberCount;
  final int objectCount;

  /** For rows with so many fields of each kind. */
  protected RowLayout(int numberCount, int objectCount) {
    this.numberCount = numberCount;
    this.objectCount = objectCount;
  }

  /** Stores a row's fields from these indexes on. */
  protected abstract void write(
      T row, long[] numbers, int firstNumber, @Nullable Object[] objects, int firstObject);

  /** Makes the row again. */
  protected abstract T read(
      long[] numbers, int firstNumber, @Nullable Object[] objects, int firstObject);

  /** An object as the type that was written. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated callers know it.
  protected static <V> @Nullable V cast(@Nullable Object stored) {
    return (V) stored;
  }
}
