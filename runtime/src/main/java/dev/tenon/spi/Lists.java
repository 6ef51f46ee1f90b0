package dev.tenon.spi;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What steps do to one list in memory. */
public final class Lists {
  private Lists() {}

  /** A list's elements, for one loop that maps them. */
  public static <T extends @Nullable Object> Iterable<T> each(Iterable<T> list) {
    return new Elements<>(list);
  }

  /** The element at a position, or null if there is none. */
  public static <T> @Nullable T at(List<T> list, long index) {
    return index >= 0 && index < list.size() ? list.get((int) index) : null;
  }

  /** The list, or one absent element if it has none: what an outer step loops over. */
  public static <T extends @Nullable Object> List<T> orOneAbsent(List<T> list) {
    return list.isEmpty() ? Collections.singletonList(null) : list;
  }

  /** A sorted copy. Ties keep their order. */
  public static <T> List<T> sorted(List<T> list, Comparator<T> order) {
    List<T> copy = new ArrayList<>(list);
    copy.sort(order);
    return copy;
  }

  /** The length that two zipped lists share; a bad row if they differ. */
  public static int sameSize(int size, int other) {
    if (size != other) {
      throw new BadValue(
          "unequal-lengths", null, "cannot zip lists of " + size + " and " + other + " elements");
    }
    return size;
  }

  /** The rank of each element of a sorted list, from 1. Dense ranks leave no gap after a tie. */
  public static <T> int[] ranks(List<T> sorted, Comparator<T> order, boolean dense) {
    int[] ranks = new int[sorted.size()];
    for (int i = 0; i < ranks.length; i++) {
      if (i > 0 && order.compare(sorted.get(i - 1), sorted.get(i)) == 0) {
        ranks[i] = ranks[i - 1];
      } else {
        ranks[i] = dense && i > 0 ? ranks[i - 1] + 1 : i + 1;
      }
    }
    return ranks;
  }

  /** The exact quantile of some decimals, interpolated between the two nearest. */
  public static BigDecimal quantile(List<BigDecimal> values, double share) {
    List<BigDecimal> sorted = sorted(values, Comparator.naturalOrder());
    BigDecimal place = BigDecimal.valueOf(share).multiply(BigDecimal.valueOf(sorted.size() - 1L));
    BigDecimal low = sorted.get(place.intValue());
    BigDecimal weight = place.remainder(BigDecimal.ONE).stripTrailingZeros();
    return weight.signum() == 0
        ? low
        : low.add(sorted.get(place.intValue() + 1).subtract(low).multiply(weight));
  }

  /** A map from parallel keys and values; a bad row if converting made two keys equal. */
  public static <K, V> Map<K, V> toMap(List<K> keys, List<V> values) {
    Map<K, V> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      K key = keys.get(i);
      if (map.containsKey(key)) {
        throw new BadValue("duplicate", key, "two keys of the map both became " + Texts.show(key));
      }
      map.put(key, values.get(i));
    }
    return map;
  }
}
