package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one value for each group.
 *
 * @param <T> the value
 */
public final class Pick<T> extends Keeper<Pick<T>, T, T> {
  private final Comparator<T> order;

  private final boolean first;

  private Pick(Comparator<T> order, boolean first) {
    this.first = first;
    this.order = order;
  }

  /** Keeps each group's earliest value. */
  public static <T> Pick<T> first() {
    return new Pick<>((unusedLater, unusedKept) -> 1, true);
  }

  /** Keeps each group's latest value. */
  public static <T> Pick<T> last() {
    return new Pick<>((unusedLater, unusedKept) -> -1, false);
  }

  /** The value that sorts first, and of several such the earliest. */
  public static <T> Pick<T> least(Comparator<T> order) {
    return new Pick<>(order, false);
  }

  /** The value that sorts last, and of several such the latest. */
  public static <T> Pick<T> greatest(Comparator<T> order) {
    return new Pick<>((later, kept) -> order.compare(later, kept) >= 0 ? -1 : 1, false);
  }

  /** Offers a value, which the group keeps if it beats the one that it has. */
  public void add(int group, T value) {
    T kept = stored(group);
    if (kept == null || order.compare(value, kept) < 0) {
      store(group, value);
      gained(value);
      if (kept != null) {
        lost(1);
      }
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

  @Override
  boolean collects() {
    return false;
  }

  @Override
  void write(int group, Encoder out) {
    writeObject(group, codec(), out);
  }

  @Override
  void read(int group, Decoder in) {
    readObject(group, codec(), in);
  }

  @Override
  int bytesPerObject() {
    return 0;
  }

  @Override
  boolean takesFirstRowsOnly() {
    return first;
  }
}
