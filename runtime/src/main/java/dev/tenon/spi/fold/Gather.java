package dev.tenon.spi.fold;

import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every value of each group, in order.
 *
 * @param <T> the value
 */
public final class Gather<T> extends Keeper<Gather<T>, Object, T> {
  /**
   * If so, a group's only value stands in the place of its list, as most keys of a join have one
   * row.
   */
  private final boolean spillable;

  /** One for lists that become fields, and so stay in memory. */
  public Gather() {
    this(false);
  }

  private Gather(boolean spillable) {
    this.spillable = spillable;
  }

  /** One for lists that a stage only goes through, which may therefore lie on disk. */
  public static <T> Gather<T> spillable() {
    return new Gather<>(true);
  }

  /** Appends a value to a group's list. */
  public void add(int group, T value) {
    Object held = stored(group);
    if (held instanceof DiskList) {
      get(group).add(value);
    } else if (!isAbandoned(group)) {
      if (held == null && spillable && value != null && !isList(value)) {
        store(group, value);
      } else {
        growing(group, held).add(value);
      }
      gained(value);
    }
  }

  /** By class, which is a quicker test than for an interface. */
  private static boolean isList(Object held) {
    return held instanceof ArrayList || held instanceof DiskList;
  }

  @SuppressWarnings("unchecked") // Only `add` stores values.
  private List<T> growing(int group, @Nullable Object held) {
    if (held instanceof ArrayList) {
      return (List<T>) held;
    }
    List<T> values = new ArrayList<>(held == null ? 2 : 4);
    if (held != null) {
      values.add((T) held);
    }
    store(group, values);
    return values;
  }

  /** The group's own list, not a copy. A group of -1 has no values. */
  @SuppressWarnings("unchecked") // Only `add` stores values.
  public List<T> get(int group) {
    Object held = null;
    if (group >= 0) {
      requireWhole(group);
      held = stored(group);
    }
    if (held != null && isList(held)) {
      return (List<T>) held;
    }
    return spillable ? new AtMostOne<>((T) held) : List.of();
  }

  /** The group's own list, which is first put in a stable order. */
  public List<T> sorted(int group, Comparator<T> order) {
    List<T> values = get(group);
    if (values instanceof DiskList<T> stored) {
      values = stored.sorted(order, Long.MAX_VALUE);
      store(group, values);
    } else if (values.size() > 1) {
      values.sort(order);
    }
    return values;
  }

  @Override
  @SuppressWarnings("unchecked") // Only `add` stores values.
  void absorb(int group, Object later) {
    if (isList(later)) {
      ((List<T>) later).forEach(value -> add(group, value));
    } else {
      add(group, (T) later);
    }
  }

  @Override
  ValueWriter values(int group) {
    return ValueWriter.of(get(group), codec()::write);
  }

  @Override
  void readValue(int group, Decoder in) {
    add(group, codec().read(in));
  }

  @Override
  void overflow(int group, Workspace workspace) {
    if (spillable) {
      store(group, onDisk(get(group), workspace));
    }
  }

  @Override
  void abandon(int group) {
    if (!spillable) {
      store(group, new ArrayList<T>());
      markAbandoned(group);
    }
  }

  @Override
  int bytesPerObject() {
    return 48;
  }
}
