package dev.tenon.spi.fold;

import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Keeps every value of each group, in order.
 *
 * @param <T> the value
 */
public final class Gather<T> extends Keeper<Gather<T>, List<T>, T> {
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
    List<T> values = stored(group);
    if (values instanceof DiskList) {
      values.add(value);
    } else if (!isAbandoned(group)) {
      (values == null ? store(group, new ArrayList<>(2)) : values).add(value);
      gained(value);
    }
  }

  /** The group's own list, not a copy. A group of -1 has no values. */
  public List<T> get(int group) {
    if (group < 0) {
      return List.of();
    }
    requireWhole(group);
    return Objects.requireNonNullElse(stored(group), List.of());
  }

  /** The group's own list, which is first put in a stable order. */
  public List<T> sorted(int group, Comparator<T> order) {
    List<T> values = get(group);
    if (values instanceof DiskList<T> stored) {
      return store(group, stored.sorted(order, Long.MAX_VALUE));
    } else if (values.size() > 1) {
      values.sort(order);
    }
    return values;
  }

  @Override
  void absorb(int group, List<T> later) {
    later.forEach(value -> add(group, value));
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
      store(group, List.of());
      markAbandoned(group);
    }
  }

  @Override
  int bytesPerObject() {
    return 48;
  }
}
