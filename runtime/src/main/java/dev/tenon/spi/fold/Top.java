package dev.tenon.spi.fold;

import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final Comparator<T> order;
  private final ToLongFunction<T> rank;

  /** The rank of each group's bar, inverted so that a group without one has 0. */
  private long[] bars = {};

  /** Has every group's values if the limit is small. Otherwise each has its {@link Leaders}. */
  private @Nullable FewLeaders<T> few;

  /** At most twice the limit of values: sorted up to the last trim, then in order of arrival. */
  static final class Leaders<T> {
    List<T> values = new ArrayList<>();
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
    if (limit > FewLeaders.MOST) {
      addToMany(group, value, limit);
    } else if (limit > 0) {
      few = few == null ? new FewLeaders<>((int) limit, order, bars.length) : few;
      addToFew(few, group, value);
    }
  }

  private void addToFew(FewLeaders<T> leaders, int group, T value) {
    long own = rank.applyAsLong(value);
    if (leaders.takes(group, value, own)) {
      gained(value);
      if (leaders.isFull(group)) {
        lost(1);
      }
      leaders.insert(group, value, own);
      bars[group] = leaders.isFull(group) ? leaders.lastRank(group) ^ Long.MAX_VALUE : 0;
    }
  }

  private void addToMany(int group, T value, long limit) {
    Leaders<T> leaders = stored(group);
    if (leaders == null) {
      leaders = store(group, new Leaders<>(limit));
    }
    if (leaders.values instanceof DiskList) {
      leaders.values.add(value);
    } else if (leaders.bar == null || order.compare(value, leaders.bar) < 0) {
      leaders.values.add(value);
      gained(value);
      if (leaders.values.size() - limit >= limit) {
        trim(leaders);
        bars[group] = leaders.bar == null ? 0 : rank.applyAsLong(leaders.bar) ^ Long.MAX_VALUE;
      }
    }
  }

  /** The group's leading values, in rank order. */
  public List<T> get(int group) {
    if (few != null) {
      return few.of(group);
    }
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

  private void trim(Leaders<T> leaders) {
    List<T> values = leaders.values;
    values.sort(order);
    if (values.size() > leaders.limit) {
      lost(values.size() - (int) leaders.limit);
      values.subList((int) leaders.limit, values.size()).clear();
    }
    if (values.size() == leaders.limit) {
      leaders.bar = values.get(values.size() - 1);
    }
  }

  @Override
  void merge(int group, Top<T> later, int laterGroup) {
    if (later.few == null) {
      super.merge(group, later, laterGroup);
      return;
    }
    for (T value : later.few.of(laterGroup)) {
      add(group, value, later.few.limit);
    }
  }

  @Override
  void absorb(int group, Leaders<T> later) {
    later.values.forEach(value -> add(group, value, later.limit));
  }

  @Override
  ValueWriter values(int group) {
    if (few != null) {
      return writing(few.of(group), few.limit);
    }
    Leaders<T> leaders = stored(group);
    return leaders == null ? ValueWriter.NONE : writing(leaders.values, leaders.limit);
  }

  private ValueWriter writing(List<T> values, long limit) {
    return ValueWriter.of(
        values,
        (value, out) -> {
          codec().write(value, out);
          out.putLong(limit);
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
    if (few != null) {
      few.resize(capacity);
    }
  }

  @Override
  int bytesPerGroup() {
    return super.bytesPerGroup() + Long.BYTES + (few == null ? 0 : few.bytesPerGroup());
  }
}
