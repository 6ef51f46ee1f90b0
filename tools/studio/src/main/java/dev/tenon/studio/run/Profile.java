package dev.tenon.studio.run;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one column holds.
 *
 * @param histogram the counts in equal ranges from the least value to the greatest; none unless
 *     they are numbers or times
 */
record Profile(
    List<String> path,
    int absent,
    int distinct,
    List<Count> commonest,
    List<Integer> histogram,
    String least,
    String greatest) {
  /** A column's menu can pivot on so many. */
  private static final int COMMONEST = 60;

  private static final int RANGES = 16;

  record Count(String value, long count) {}

  static Profile of(List<String> path, List<@Nullable Object> values) {
    List<Object> present = values.stream().filter(Objects::nonNull).toList();
    Map<String, Long> counts =
        present.stream()
            .collect(
                Collectors.groupingBy(Cells::textOf, LinkedHashMap::new, Collectors.counting()));
    List<Count> commonest =
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(COMMONEST)
            .map(each -> new Count(each.getKey(), each.getValue()))
            .toList();
    List<Object> measured =
        present.stream()
            .filter(each -> Double.isFinite(measure(each)))
            .sorted(Comparator.comparingDouble(Profile::measure))
            .toList();
    int absent = values.size() - present.size();
    if (measured.isEmpty()) {
      return new Profile(path, absent, counts.size(), commonest, List.of(), "", "");
    }
    Object least = measured.get(0);
    Object greatest = measured.get(measured.size() - 1);
    double width = measure(greatest) / RANGES - measure(least) / RANGES;
    int[] histogram = new int[RANGES];
    measured.forEach(
        each ->
            histogram[
                (int)
                    Math.min(
                        RANGES - 1, width == 0 ? 0 : (measure(each) - measure(least)) / width)]++);
    return new Profile(
        path,
        absent,
        counts.size(),
        commonest,
        Arrays.stream(histogram).boxed().toList(),
        Cells.textOf(least),
        Cells.textOf(greatest));
  }

  /** NaN for what lies on no scale. */
  private static double measure(Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    } else if (value instanceof LocalDate day) {
      return (double) day.toEpochDay();
    } else if (value instanceof LocalDateTime time) {
      return (double) time.toEpochSecond(ZoneOffset.UTC);
    } else if (value instanceof OffsetDateTime time) {
      return (double) time.toEpochSecond();
    }
    return value instanceof Instant time ? (double) time.getEpochSecond() : Double.NaN;
  }
}
