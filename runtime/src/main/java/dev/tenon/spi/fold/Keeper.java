package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.codec.Weigher;
import dev.tenon.spi.Codec;
import org.jspecify.annotations.Nullable;

/**
 * An accumulator that keeps values of the rows, which only a generated codec can write and weigh.
 *
 * @param <A> the accumulator's own class
 * @param <V> the object that holds a group's values
 * @param <T> the value
 */
public abstract class Keeper<A extends Keeper<A, V, T>, V, T> extends ObjectAccumulator<A, V> {
  private static final int REFERENCE_BYTES = 6;

  private @Nullable Codec<T> codec;
  private @Nullable Weigher weigher;
  private long kept;

  Keeper() {}

  final void spillBy(Codec<T> codec, Weigher weigher) {
    this.codec = codec;
    this.weigher = weigher;
  }

  final Codec<T> codec() {
    return requireNonNull(codec, "this state stays in memory");
  }

  /** Notes that it keeps one more value. */
  final void gained(T value) {
    if (weigher != null) {
      kept = valueWeight == 0 ? 1 : kept + 1;
      valueWeight += REFERENCE_BYTES + weigher.weigh(value, codec());
    }
  }

  /** Notes that it has let some values go, which are taken to be of the usual weight. */
  final void lost(int count) {
    if (weigher != null) {
      valueWeight -= valueWeight / kept * count;
      kept -= count;
    }
  }
}
