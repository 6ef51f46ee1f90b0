package dev.tenon.spi.fold;

import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values of each group that sort first, in bounded memory. Ties go to the earlier value.
 *
 * @param <T> the value
 */
public final class Top<T> extends Keeper<Top<T>, Top.Leaders<T>, T> {
  /** So few leaders are sorted after every newcomer, which raises the bar soonest. */
  private static final int FEW = 8;

  private final Comparator<T> order;
  private final ToLongFunction<T> rank;

  /** The rank of each group's bar, inverted so that a group without one has 0. */
  private long[] bars = {};

  /** At most twice the limit of values: sorted up to the last trim, then in order of arrival. */
  static final class Leaders<T> {
    List<T> values = new ArrayList<>(2);
    final long limit;

    /** The last value that survived a trim. Only what sorts before it can still lead. */
    @Nullable T bar;

    Leaders(long limit) {
      this.limit = limit;
    }
  }

  /**
   * Keeps values by an order.
   *
   * @param rank a number that never falls along the order, and so rules most values out by itself
   */
  public Top(Comparator<T> order, ToLongFunction<T> rank) {
    this.rank = rank;
    this.order = order;
  }

  /** Whether a value of this rank is worth making and adding. */
  public boolean admits(int group, long rank) {
    return rank <= (bars[group] ^ Long.MAX_VALUE);
  }

  /** Offers a value to a group that keeps {@code limit} of them, which must not vary. */
  public void add(int group, T value, long limit) {
    Leaders<T> leaders = stored(group);
    if (leaders == null) {
      leaders = store(group, new Leaders<>(limit));
    }
    if (leaders.values instanceof DiskList) {
      leaders.values.add(value);
    } else if (limit > 0 && (leaders.bar == null || order.compare(value, leaders.bar) < 0)) {
      leaders.values.add(value);
      gained(value);
      if (leaders.values.size() - limit >= (limit <= FEW ? 0 : limit)) {
        trim(leaders);
        bars[group] = leaders.bar == null ? 0 : rank.applyAsLong(leaders.bar) ^ Long.MAX_VALUE;
      }
    }
  }

  /** The group's leading values, in rank order. */
  public List<T> get(int group) {
    Leaders<T> leaders = stored(group);
    if (leaders == null) {
      return List.of();
    }
    if (leaders.values instanceof DiskList<T> stored) {
      leaders.values = stored.sorted(order, leaders.limit);
    } else {
      trim(leaders);
    }
    return leaders.values;
  }

  /** Among so few, this beats setting up a merge sort. */
  private void sortByInsertion(List<T> values) {
    for (int i = 1; i < values.size(); i++) {
      for (int j = i; j > 0 && order.compare(values.get(j), values.get(j - 1)) < 0; j--) {
        Collections.swap(values, j, j - 1);
      }
    }
  }

  private void trim(Leaders<T> leaders) {
    List<T> values = leaders.values;
    if (values.size() <= FEW + 1) {
      sortByInsertion(values);
    } else {
      values.sort(order);
    }
    if (values.size() > leaders.limit) {
      lost(values.size() - (int) leaders.limit);
      values.subList((int) leaders.limit, values.size()).clear();
    }
    if (values.size() == leaders.limit && !values.isEmpty()) {
      leaders.bar = values.get(values.size() - 1);
    }
  }

  @Override
  void absorb(int group, Leaders<T> later) {
    later.values.forEach(value -> add(group, value, later.limit));
  }

  @Override
  ValueWriter values(int group) {
    Leaders<T> leaders = stored(group);
    return leaders == null
        ? ValueWriter.NONE
        : ValueWriter.of(
            leaders.values,
            (value, out) -> {
              codec().write(value, out);
              out.putLong(leaders.limit);
            });
  }

  @Override
  void readValue(int group, Decoder in) {
    add(group, codec().read(in), in.getLong());
  }

  @Override
  void overflow(int group, Workspace workspace) {
    Leaders<T> leaders = stored(group);
    if (leaders != null) {
      leaders.values = onDisk(leaders.values, workspace);
    }
  }

  @Override
  int bytesPerObject() {
    return 80;
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(bars, 1, groups, count);
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    bars = Arrays.copyOf(bars, capacity);
  }

  @Override
  int bytesPerGroup() {
    return super.bytesPerGroup() + Long.BYTES;
  }
}
