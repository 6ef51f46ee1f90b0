package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Codec;
import java.util.BitSet;
import java.util.List;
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
  private @Nullable BitSet abandoned;

  Keeper() {}

  final void spillBy(Codec<T> codec) {
    this.codec = codec;
  }

  @Override
  final void weighBy(Weigher weigher) {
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

  /** These values on disk, where they weigh nothing. */
  final List<T> onDisk(List<T> values, Workspace workspace) {
    valueWeight = 0;
    return DiskList.of(values, workspace, codec());
  }

  final void markAbandoned(int group) {
    abandoned = abandoned == null ? new BitSet() : abandoned;
    abandoned.set(group);
    valueWeight = 0;
  }

  final boolean isAbandoned(int group) {
    return abandoned != null && abandoned.get(group);
  }

  final void requireWhole(int group) {
    if (isAbandoned(group)) {
      throw new TenonException(
          ("its list takes more than "
                  + (Groups.MOST_LISTED_BYTES >> 20)
                  + " MB, and a list must fit in memory;")
              + " aggregate the values without listing them, group by more fields, or raise -Xmx");
    }
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    abandoned = capacity == 0 ? null : abandoned;
  }
}
