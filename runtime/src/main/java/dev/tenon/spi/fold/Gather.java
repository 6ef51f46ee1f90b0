package dev.tenon.spi.fold;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps every value of each group, in order.
 *
 * @param <T> the value
 */
public final class Gather<T> extends ObjectAccumulator<Gather<T>, List<T>> {
  public void add(int group, T value) {
    List<T> values = stored(group);
    (values == null ? store(group, new ArrayList<>(2)) : values).add(value);
  }

  /** The group's own list, not a copy. A group of -1 has no values. */
  public List<T> get(int group) {
    List<T> values = group < 0 ? null : stored(group);
    return values == null ? List.of() : values;
  }

  @Override
  void absorb(int group, List<T> later) {
    get(group).addAll(later);
  }
}
