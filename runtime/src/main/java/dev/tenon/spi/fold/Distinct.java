package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps the first value that each group has for each canonical key.
 *
 * @param <T> the value
 */
public final class Distinct<T> extends Keeper<Distinct<T>, Map<Object, T>, T> {
  private static final int ENTRY_BYTES = 72;

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Distinct() {}

  /** Keeps a value, unless the group already has one of that key. */
  public void add(int group, Object key, T value) {
    Map<Object, T> values = stored(group);
    if ((values == null ? store(group, new LinkedHashMap<>()) : values).putIfAbsent(key, value)
        == null) {
      gained(value);
      valueWeight += ENTRY_BYTES;
    }
  }

  /** How many keys the group has. */
  public long count(int group) {
    return values(group).size();
  }

  /** A copy of the group's values, in order of first appearance. */
  public Set<T> get(int group) {
    return new LinkedHashSet<>(values(group).values());
  }

  private Map<Object, T> values(int group) {
    return Objects.requireNonNullElse(stored(group), Map.of());
  }

  @Override
  void absorb(int group, Map<Object, T> later) {
    later.forEach((key, value) -> add(group, key, value));
  }

  @Override
  void writeObject(Map<Object, T> values, Encoder out) {
    out.putLong(values.size());
    values.forEach(
        (key, value) -> {
          out.putBytes(KeyBytes.of(key));
          codec().write(value, out);
        });
  }

  /** Its keys stay bytes, as they will only meet others that were read. */
  @Override
  Map<Object, T> readObject(Decoder in) {
    Map<Object, T> values = new LinkedHashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      values.put(ByteBuffer.wrap(in.getBytes()), codec().read(in));
    }
    return values;
  }

  @Override
  int bytesPerObject() {
    return 136;
  }
}
