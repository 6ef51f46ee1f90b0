package dev.tenon.spi.fold;

import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

  /** At most twice the limit of values: sorted up to the last trim, then in order of arrival. */
  static final class Leaders<T> {
    final List<T> values = new ArrayList<>(2);
    final long limit;

    /** The last value that survived a trim. Only what sorts before it can still lead. */
    @Nullable T bar;

    Leaders(long limit) {
      this.limit = limit;
    }
  }

  public Top(Comparator<T> order) {
    this.order = order;
  }

  public void add(int group, T value, long limit) {
    Leaders<T> leaders = stored(group);
    if (leaders == null) {
      leaders = store(group, new Leaders<>(limit));
    }
    if (limit > 0 && (leaders.bar == null || order.compare(value, leaders.bar) < 0)) {
      leaders.values.add(value);
      gained(value);
      if (leaders.values.size() - limit >= (limit <= FEW ? 0 : limit)) {
        trim(leaders);
      }
    }
  }

  /** The group's leading values, in rank order. */
  public List<T> get(int group) {
    Leaders<T> leaders = stored(group);
    if (leaders == null) {
      return List.of();
    }
    trim(leaders);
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
  void writeObject(Leaders<T> leaders, Encoder out) {
    out.putLong(leaders.limit);
    Codecs.list(codec()).write(leaders.values, out);
  }

  @Override
  Leaders<T> readObject(Decoder in) {
    Leaders<T> leaders = new Leaders<>(in.getLong());
    leaders.values.addAll(Codecs.list(codec()).read(in));
    return leaders;
  }

  @Override
  int bytesPerObject() {
    return 80;
  }

  @Override
  long touch(int[] groups, int count) {
    long touched = super.touch(groups, count);
    for (int i = 0; i < count; i++) {
      Leaders<T> leaders = stored(groups[i]);
      touched += leaders != null && leaders.bar instanceof String ? 1 : 0;
    }
    return touched;
  }
}
