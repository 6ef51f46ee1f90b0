package dev.tenon.spi.fold;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one value for each group.
 *
 * @param <T> the value
 */
public final class Pick<T> extends ObjectAccumulator<Pick<T>, T> {
  private final Comparator<T> order;

  private Pick(Comparator<T> order) {
    this.order = order;
  }

  public static <T> Pick<T> first() {
    return new Pick<>((unusedLater, unusedKept) -> 1);
  }

  public static <T> Pick<T> last() {
    return new Pick<>((unusedLater, unusedKept) -> -1);
  }

  /** The value that sorts first, and of several such the earliest. */
  public static <T> Pick<T> least(Comparator<T> order) {
    return new Pick<>(order);
  }

  public void add(int group, T value) {
    T kept = stored(group);
    if (kept == null || order.compare(value, kept) < 0) {
      store(group, value);
    }
  }

  /** The value, or null if the group has had none. */
  public @Nullable T get(int group) {
    return stored(group);
  }

  @Override
  void absorb(int group, T later) {
    add(group, later);
  }
}
