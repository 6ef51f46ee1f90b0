package dev.tenon.benchmarks.harness;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Compares the sides' answers. */
public final class Answers {
  /** Sums of doubles differ in their last digits with the order of their terms. */
  private static final double RELATIVE_TOLERANCE = 1e-9;

  private Answers() {}

  /** Throws unless a side gave the same records as Tenon, in any order, and there are some. */
  public static void requireSame(
      Side side, List<? extends Record> tenon, List<? extends Record> answer) {
    if (tenon.isEmpty() || tenon.size() != answer.size()) {
      throw new IllegalStateException(
          "Tenon gave %d rows, and %s %d".formatted(tenon.size(), side.label(), answer.size()));
    }
    List<List<Object>> expected = sortedRows(tenon);
    List<List<Object>> actual = sortedRows(answer);
    for (int i = 0; i < expected.size(); i++) {
      if (!agree(expected.get(i), actual.get(i))) {
        throw new IllegalStateException(
            "Tenon gave %s, and %s %s".formatted(expected.get(i), side.label(), actual.get(i)));
      }
    }
  }

  /** Keys come first in a row, so the last digits of a double don't decide its place. */
  private static List<List<Object>> sortedRows(List<? extends Record> records) {
    return records.stream()
        .map(Answers::cells)
        .map(row -> Map.entry(row.toString(), row))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private static List<Object> cells(Record record) {
    List<Object> cells = new ArrayList<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        cells.add(component.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("an answer must be a public record", e);
      }
    }
    return cells;
  }

  private static boolean agree(List<Object> expected, List<Object> actual) {
    return IntStream.range(0, expected.size())
        .allMatch(
            i ->
                expected.get(i) instanceof Double a && actual.get(i) instanceof Double b
                    ? Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.abs(a)
                    : Objects.equals(expected.get(i), actual.get(i)));
  }
}
