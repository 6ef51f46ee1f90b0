package dev.tenon.spi.fold;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An accumulator that keeps one object for each group that has had a value.
 *
 * @param <A> the accumulator's own class
 * @param <V> the object
 */
public abstract class ObjectAccumulator<A extends ObjectAccumulator<A, V>, V>
    extends Accumulator<A> {
  private @Nullable Object[] values = {};

  ObjectAccumulator() {}

  /** Takes over what a group held in an accumulator that saw later rows. */
  abstract void absorb(int group, V later);

  @SuppressWarnings("unchecked") // Only `store` writes the array.
  final @Nullable V stored(int group) {
    return (V) values[group];
  }

  final V store(int group, V value) {
    values[group] = value;
    return value;
  }

  @Override
  final void resize(int capacity) {
    values = Arrays.copyOf(values, capacity);
  }

  @Override
  final void merge(int group, A later, int laterGroup) {
    V value = later.stored(laterGroup);
    if (value != null && stored(group) == null) {
      store(group, value);
    } else if (value != null) {
      absorb(group, value);
    }
  }
}
