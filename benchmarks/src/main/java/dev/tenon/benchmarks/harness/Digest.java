package dev.tenon.benchmarks.harness;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An answer, summed up so that millions of rows are compared in any order without being kept. Rows
 * fall into buckets by their exact cells; a bucket sums those cells' hashes, and its doubles.
 */
public final class Digest {
  /** Sums of doubles differ in their last digits with the order of their terms. */
  private static final double RELATIVE_TOLERANCE = 1e-9;

  /** For a figure that is nearly zero, such as a squared correlation. */
  private static final double ABSOLUTE_TOLERANCE = 1e-12;

  private static final int BUCKET_BITS = 16;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          List<Method> accessors =
              Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
          accessors.forEach(accessor -> accessor.setAccessible(true));
          return accessors;
        }
      };

  private final long[] hashes = new long[1 << BUCKET_BITS];
  private final double[] sums = new double[hashes.length];
  private final double[] magnitudes = new double[hashes.length];
  private final @Nullable Record[] examples = new Record[hashes.length];
  private long rows;

  private Digest() {}

  /** The digest of some rows. */
  public static Digest of(Iterable<? extends Record> answer) {
    Digest digest = new Digest();
    answer.forEach(digest::add);
    return digest;
  }

  /** A record's values, in order. */
  public static List<@Nullable Object> cellsOf(Record row) {
    return ACCESSORS.get(row.getClass()).stream()
        .<@Nullable Object>map(accessor -> cell(row, accessor))
        .toList();
  }

  long rows() {
    return rows;
  }

  private void add(Record row) {
    long hash = 1;
    double sum = 0;
    double magnitude = 0;
    int position = 0;
    for (Method accessor : ACCESSORS.get(row.getClass())) {
      Object cell = cell(row, accessor);
      position++;
      if (cell instanceof Double figure) {
        // Weighted, so that figures cannot change places unnoticed.
        sum += position * figure;
        magnitude += position * Math.abs(figure);
      } else {
        hash = (hash + (cell == null ? GOLDEN : cell.hashCode())) * GOLDEN;
        hash ^= hash >>> 29;
      }
    }
    int bucket = (int) (hash >>> (Long.SIZE - BUCKET_BITS));
    double weight = 1 + (hash & 0xFFFF) / 65536.0;
    hashes[bucket] += hash;
    sums[bucket] += weight * sum;
    magnitudes[bucket] += weight * magnitude;
    examples[bucket] = row;
    rows++;
  }

  private static @Nullable Object cell(Record row, Method accessor) {
    try {
      return accessor.invoke(row);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read " + accessor, e);
    }
  }

  /** Throws unless a side gave the same rows as these, and there are some. */
  public void requireSame(Side side, Digest other) {
    if (rows == 0 || rows != other.rows) {
      throw new IllegalStateException(
          "%s gave %d rows, and the first side %d".formatted(side.label(), other.rows, rows));
    }
    for (int bucket = 0; bucket < hashes.length; bucket++) {
      double allowed = RELATIVE_TOLERANCE * magnitudes[bucket] + ABSOLUTE_TOLERANCE;
      boolean close = Math.abs(sums[bucket] - other.sums[bucket]) <= allowed;
      if (hashes[bucket] != other.hashes[bucket] || !close) {
        throw new IllegalStateException(
            "%s gave another answer: its rows that differ are near %s, and the first side's near %s"
                .formatted(side.label(), other.examples[bucket], examples[bucket]));
      }
    }
  }
}
