package dev.tenon.spi.fold;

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
public final class Distinct<T> extends ObjectAccumulator<Distinct<T>, Map<Object, T>> {
  public void add(int group, Object key, T value) {
    Map<Object, T> values = stored(group);
    (values == null ? store(group, new LinkedHashMap<>()) : values).putIfAbsent(key, value);
  }

  public long count(int group) {
    return values(group).size();
  }

  public Set<T> get(int group) {
    return new LinkedHashSet<>(values(group).values());
  }

  private Map<Object, T> values(int group) {
    return Objects.requireNonNullElse(stored(group), Map.of());
  }

  @Override
  void absorb(int group, Map<Object, T> later) {
    later.forEach(values(group)::putIfAbsent);
  }
}
