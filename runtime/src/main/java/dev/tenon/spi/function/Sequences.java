package dev.tenon.spi.function;

import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lists and maps that steps make. */
public final class Sequences {
  private static final int MOST_IN_A_RANGE = 1_000_000;

  private Sequences() {}

  /** The numbers from one up to, but without, another. */
  public static List<Integer> range(int from, int to) {
    return IntStream.range(0, size(from, to, from, to)).mapToObj(i -> from + i).toList();
  }

  /** The same for {@code long}s. */
  public static List<Long> range(long from, long to) {
    return IntStream.range(0, size(from, to, from, to)).mapToObj(i -> from + i).toList();
  }

  /** The same for days. */
  public static List<LocalDate> range(LocalDate from, LocalDate to) {
    return IntStream.range(0, size(from.toEpochDay(), to.toEpochDay(), from, to))
        .mapToObj(from::plusDays)
        .toList();
  }

  private static int size(long first, long end, Object from, Object to) {
    if (end > first && Long.compareUnsigned(end - first, MOST_IN_A_RANGE) > 0) {
      throw new BadValue(
          "out-of-range",
          to,
          "the range from " + from + " to " + to + " has more than 1,000,000 elements");
    }
    return end > first ? (int) (end - first) : 0;
  }

  /** A map of a group's keys and values; a bad row if two keys have one canonical form. */
  public static <K, V> Map<K, V> toMap(List<K> keys, List<?> canonical, List<V> values) {
    Map<K, V> map = new LinkedHashMap<>();
    Set<Object> seen = new HashSet<>();
    for (int i = 0; i < keys.size(); i++) {
      K key = keys.get(i);
      if (!seen.add(canonical.get(i))) {
        throw new BadValue(
            "duplicate",
            key,
            "toMap has two values for the key "
                + Texts.show(key)
                + "; aggregate by that key first, or deduplicate");
      }
      map.put(key, values.get(i));
    }
    return map;
  }

  /** What a left join loops over: a row's candidates if one matches, and else one absent one. */
  public static <T extends @Nullable Object> Iterable<T> orOneAbsent(
      boolean matches, Iterable<T> candidates) {
    return matches ? candidates : Collections.singletonList(null);
  }
}
