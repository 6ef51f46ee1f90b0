package dev.tenon.spi;

import org.jspecify.annotations.Nullable;

/**
 * Generated validation of one type.
 *
 * @param <T> the type that is checked
 */
@FunctionalInterface
public interface Check<T> {
  /** What is wrong with the value, or null, without allocating, if nothing is. */
  @Nullable Faults check(T value);

  /** Whether nothing is wrong with any row of a batch. */
  default boolean passesAll(Batch<T> batch) {
    for (int i = 0; i < batch.size(); i++) {
      if (check(batch.row(i)) != null) {
        return false;
      }
    }
    return true;
  }
}
