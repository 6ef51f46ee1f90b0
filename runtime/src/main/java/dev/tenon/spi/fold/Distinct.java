package dev.tenon.spi.fold;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.spi.Decoder;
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
    if (!isAbandoned(group)
        && (values == null ? store(group, new LinkedHashMap<>()) : values).putIfAbsent(key, value)
            == null) {
      gained(value);
      valueWeight += ENTRY_BYTES;
    }
  }

  /** How many keys the group has. */
  public long count(int group) {
    return byKey(group).size();
  }

  /** A copy of the group's values, in order of first appearance. */
  public Set<T> get(int group) {
    return new LinkedHashSet<>(byKey(group).values());
  }

  private Map<Object, T> byKey(int group) {
    requireWhole(group);
    return Objects.requireNonNullElse(stored(group), Map.of());
  }

  @Override
  void absorb(int group, Map<Object, T> later) {
    later.forEach((key, value) -> add(group, key, value));
  }

  @Override
  ValueWriter values(int group) {
    return ValueWriter.of(
        byKey(group).entrySet(),
        (entry, out) -> {
          out.putBytes(KeyBytes.of(entry.getKey()));
          codec().write(entry.getValue(), out);
        });
  }

  /** Its key stays bytes, as it will only meet others that were read. */
  @Override
  void readValue(int group, Decoder in) {
    byte[] key = in.getBytes();
    long before = valueWeight;
    add(group, ByteBuffer.wrap(key), codec().read(in));
    valueWeight += valueWeight == before ? 0 : ENTRY_BYTES + key.length;
  }

  @Override
  void abandon(int group) {
    store(group, Map.of());
    markAbandoned(group);
  }

  @Override
  int bytesPerObject() {
    return 136;
  }
}
