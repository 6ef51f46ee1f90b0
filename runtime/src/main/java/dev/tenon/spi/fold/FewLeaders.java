package dev.tenon.spi.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first few values of each group by an order, side by side in flat arrays. Their ranks settle
 * most comparisons, so a newcomer seldom makes it fetch an earlier value from memory.
 *
 * @param <T> the value
 */
final class FewLeaders<T> {
  /** Beyond this, the places that small groups leave empty would take too much. */
  static final int MOST = 8;

  final int limit;
  private final Comparator<T> order;

  /** Each group has {@link #limit} places, of which the empty ones are last. */
  private @Nullable Object[] values = {};

  private long[] ranks = {};

  FewLeaders(int limit, Comparator<T> order, int capacity) {
    this.limit = limit;
    this.order = order;
    resize(capacity);
  }

  /** Whether a value sorts before the group's last, or there is still room for it. */
  boolean takes(int group, T value, long rank) {
    return goesBefore(value, rank, lastPlace(group));
  }

  /** Puts in a value that it takes. If the group is full, its last value goes. */
  void insert(int group, T value, long rank) {
    int place = lastPlace(group);
    for (; place > group * limit && goesBefore(value, rank, place - 1); place--) {
      values[place] = values[place - 1];
      ranks[place] = ranks[place - 1];
    }
    values[place] = value;
    ranks[place] = rank;
  }

  boolean isFull(int group) {
    return values[lastPlace(group)] != null;
  }

  /** That of a full group's last value. */
  long lastRank(int group) {
    return ranks[lastPlace(group)];
  }

  /** The group's values in their order, as a list of its own. */
  List<T> of(int group) {
    List<T> leaders = new ArrayList<>(limit);
    for (int place = group * limit; place <= lastPlace(group); place++) {
      T value = at(place);
      if (value != null) {
        leaders.add(value);
      }
    }
    return leaders;
  }

  void resize(int capacity) {
    values = Arrays.copyOf(values, Math.multiplyExact(capacity, limit));
    ranks = Arrays.copyOf(ranks, values.length);
  }

  int bytesPerGroup() {
    return limit * (Integer.BYTES + Long.BYTES);
  }

  private boolean goesBefore(T value, long rank, int place) {
    T kept = at(place);
    return kept == null
        || rank < ranks[place]
        || (rank == ranks[place] && order.compare(value, kept) < 0);
  }

  private int lastPlace(int group) {
    return group * limit + limit - 1;
  }

  @SuppressWarnings("unchecked") // Only `insert` writes the array.
  private @Nullable T at(int place) {
    return (T) values[place];
  }
}
