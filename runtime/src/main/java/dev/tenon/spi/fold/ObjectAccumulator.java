package dev.tenon.spi.fold;

import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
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
  private long objects;

  /** The heap that its values take, besides the objects that hold them. */
  long valueWeight;

  ObjectAccumulator() {}

  /** Takes over what a group held in an accumulator that saw later rows. */
  abstract void absorb(int group, V later);

  /** About the heap that an empty object takes. */
  abstract int bytesPerObject();

  @SuppressWarnings("unchecked") // Only `store` writes the array.
  final @Nullable V stored(int group) {
    return (V) values[group];
  }

  final V store(int group, V value) {
    objects += values[group] == null ? 1 : 0;
    values[group] = value;
    return value;
  }

  @Override
  void clear(int group) {
    objects -= values[group] == null ? 0 : 1;
    values[group] = null;
  }

  @Override
  void resize(int capacity) {
    values = Arrays.copyOf(values, capacity);
    if (capacity == 0) {
      objects = 0;
      valueWeight = 0;
    }
  }

  @Override
  long touch(int[] groups, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      // Its class is in the object's own header.
      touched += values[groups[i]] instanceof String ? 1 : 0;
    }
    return touched;
  }

  @Override
  int bytesPerGroup() {
    return Integer.BYTES;
  }

  @Override
  final long objectWeight() {
    return objects * bytesPerObject() + valueWeight;
  }

  @Override
  void merge(int group, A later, int laterGroup) {
    V object = later.stored(laterGroup);
    if (object != null) {
      absorb(group, object);
    }
  }

  @Override
  boolean collects() {
    return true;
  }

  @Override
  void write(int group, Encoder out) {}

  @Override
  void read(int group, Decoder in) {}

  /** For one that does not collect, and whose object is written whole. */
  final void writeObject(int group, Codec<V> codec, Encoder out) {
    V object = stored(group);
    out.putLong(object == null ? 0 : 1);
    if (object != null) {
      codec.write(object, out);
    }
  }

  final void readObject(int group, Codec<V> codec, Decoder in) {
    if (in.getLong() != 0) {
      absorb(group, codec.read(in));
    }
  }
}
