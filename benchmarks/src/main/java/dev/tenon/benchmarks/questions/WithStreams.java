package dev.tenon.benchmarks.questions;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingInt;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.teeing;

import dev.tenon.benchmarks.tables.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ten questions by {@code groupingBy}, each in one pass, on a sequential or parallel stream.
 */
final class WithStreams {
  private record Texts(String id1, @Nullable String id2) {}

  private record Numbers(int id4, int id5) {}

  private record Mixed(@Nullable String id2, int id4) {}

  private record All(String id1, @Nullable String id2, String id3, int id4, int id5, int id6) {}

  private WithStreams() {}

  static List<Answer.ByText> q1(Stream<? extends Cells> rows) {
    return by(rows, Cells::id1, summingLong(Cells::v1), Answer.ByText::new);
  }

  static List<Answer.ByTwoTexts> q2(Stream<? extends Cells> rows) {
    return by(
        rows,
        row -> new Texts(row.id1(), row.id2()),
        summingLong(Cells::v1),
        (key, v1) -> new Answer.ByTwoTexts(key.id1(), key.id2(), v1));
  }

  static List<Answer.SumAndMean> q3(Stream<? extends Cells> rows) {
    return by(
        rows,
        Cells::id3,
        Totals.COLLECTOR,
        (id3, t) -> new Answer.SumAndMean(id3, t.v1, t.meanV3()));
  }

  static List<Answer.Means> q4(Stream<? extends Cells> rows) {
    return by(
        rows,
        Cells::id4,
        Totals.COLLECTOR,
        (id4, t) ->
            new Answer.Means(id4, (double) t.v1 / t.count, (double) t.v2 / t.count, t.meanV3()));
  }

  static List<Answer.Sums> q5(Stream<? extends Cells> rows) {
    return by(
        rows, Cells::id6, Totals.COLLECTOR, (id6, t) -> new Answer.Sums(id6, t.v1, t.v2, t.v3));
  }

  static List<Answer.MedianAndDeviation> q6(Stream<? extends Cells> rows) {
    Collector<Cells, ?, DoubleStream.Builder> measures =
        Collector.of(
            DoubleStream::builder,
            (values, row) -> {
              if (row.hasMeasure()) {
                values.add(row.measure());
              }
            },
            (values, more) -> {
              more.build().forEach(values);
              return values;
            });
    return by(rows, row -> new Numbers(row.id4(), row.id5()), measures, WithStreams::describe);
  }

  private static Answer.MedianAndDeviation describe(Numbers key, DoubleStream.Builder values) {
    double[] sorted = values.build().sorted().toArray();
    int count = sorted.length;
    double mean = Arrays.stream(sorted).average().orElse(0);
    double squares = Arrays.stream(sorted).map(value -> (value - mean) * (value - mean)).sum();
    return new Answer.MedianAndDeviation(
        key.id4(),
        key.id5(),
        count < 1 ? null : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2,
        count < 2 ? null : Math.sqrt(squares / (count - 1)));
  }

  static List<Answer.Range> q7(Stream<? extends Cells> rows) {
    return by(
        rows,
        Cells::id3,
        teeing(
            summarizingInt(Cells::v1),
            summarizingInt(Cells::v2),
            (v1, v2) -> v1.getMax() - v2.getMin()),
        Answer.Range::new);
  }

  static List<Answer.Largest> q8(Stream<? extends Cells> rows) {
    Collector<Cells, ?, double[]> twoLargest =
        Collector.of(
            () -> new double[] {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY},
            (two, row) -> offer(two, row.measure()),
            (two, more) -> offer(offer(two, more[0]), more[1]));
    return by(
            rows.filter(Cells::hasMeasure),
            Cells::id6,
            twoLargest,
            (id6, two) ->
                Arrays.stream(two)
                    .filter(Double::isFinite)
                    .mapToObj(v3 -> new Answer.Largest(id6, v3)))
        .stream()
        .flatMap(largest -> largest)
        .toList();
  }

  private static double[] offer(double[] two, double value) {
    if (value > two[1]) {
      two[1] = Math.min(two[0], value);
      two[0] = Math.max(two[0], value);
    }
    return two;
  }

  static List<Answer.Correlation> q9(Stream<? extends Cells> rows) {
    return by(
        rows,
        row -> new Mixed(row.id2(), row.id4()),
        Collector.of(Products::new, Products::add, Products::addAll),
        (key, products) ->
            new Answer.Correlation(key.id2(), key.id4(), products.squaredCorrelation()));
  }

  static List<Answer.ByAll> q10(Stream<? extends Cells> rows) {
    return by(
        rows,
        row -> new All(row.id1(), row.id2(), row.id3(), row.id4(), row.id5(), row.id6()),
        Totals.COLLECTOR,
        (k, t) ->
            new Answer.ByAll(k.id1(), k.id2(), k.id3(), k.id4(), k.id5(), k.id6(), t.v3, t.count));
  }

  private static <K, V, A> List<A> by(
      Stream<? extends Cells> rows,
      Function<Cells, K> key,
      Collector<Cells, ?, V> fold,
      BiFunction<K, V, A> answer) {
    Map<K, V> groups = rows.collect(groupingBy(key, fold));
    return (rows.isParallel() ? groups.entrySet().parallelStream() : groups.entrySet().stream())
        .map(group -> answer.apply(group.getKey(), group.getValue()))
        .toList();
  }

  /** One mutable object a group, which costs less than nested {@code teeing}. */
  private static final class Totals {
    static final Collector<Cells, ?, Totals> COLLECTOR =
        Collector.of(Totals::new, Totals::add, Totals::addAll);

    int count;
    int measures;
    long v1;
    long v2;
    double v3;

    void add(Cells row) {
      count++;
      v1 += row.v1();
      v2 += row.v2();
      if (row.hasMeasure()) {
        measures++;
        v3 += row.measure();
      }
    }

    Totals addAll(Totals other) {
      count += other.count;
      measures += other.measures;
      v1 += other.v1;
      v2 += other.v2;
      v3 += other.v3;
      return this;
    }

    @Nullable Double meanV3() {
      return measures == 0 ? null : v3 / measures;
    }
  }

  /** The sums behind a correlation, which are exact for whole numbers. */
  private static final class Products {
    long n;
    long x;
    long y;
    long xx;
    long yy;
    long xy;

    void add(Cells row) {
      long v1 = row.v1();
      long v2 = row.v2();
      n++;
      x += v1;
      y += v2;
      xx += v1 * v1;
      yy += v2 * v2;
      xy += v1 * v2;
    }

    Products addAll(Products other) {
      n += other.n;
      x += other.x;
      y += other.y;
      xx += other.xx;
      yy += other.yy;
      xy += other.xy;
      return this;
    }

    @Nullable Double squaredCorrelation() {
      double covariance = (double) (n * xy - x * y);
      double variances = (double) (n * xx - x * x) * (double) (n * yy - y * y);
      return variances == 0 ? null : covariance * covariance / variances;
    }
  }
}
