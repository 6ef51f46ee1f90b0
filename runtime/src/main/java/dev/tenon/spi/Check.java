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
}
