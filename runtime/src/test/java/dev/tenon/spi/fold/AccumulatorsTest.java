package dev.tenon.spi.fold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * However rows are cut into partitions, the merged state gives what plain Java does in one pass.
 */
class AccumulatorsTest {
  private static final long[] EXTREME_LONGS = {Long.MAX_VALUE, Long.MIN_VALUE, -Long.MAX_VALUE};
  private static final double[] ODD_DOUBLES = {
    0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };
  private static final Comparator<Row> BY_SMALL = Comparator.comparingInt(Row::small);
  private static final int TOP = 3;

  private record Row(
      int id, List<Object> key, int small, long whole, double x, double y, double odd) {
    BigDecimal decimal() {
      return BigDecimal.valueOf(whole, small);
    }
  }

  private static final class State extends Groups {
    final Key key = newKey();
    final Count count = track(new Count());
    final LongSum longSum = track(new LongSum());
    final DoubleSum doubleSum = track(new DoubleSum());
    final DecimalSum decimalSum = track(new DecimalSum());
    final LongRange longRange = track(new LongRange());
    final DoubleRange doubleRange = track(new DoubleRange());
    final Moments moments = track(new Moments());
    final Quantiles quantiles = track(new Quantiles());
    final Gather<Row> gather = track(new Gather<>());
    final Distinct<Row> distinct = track(new Distinct<>());
    final Pick<Row> first = track(Pick.first());
    final Pick<Row> last = track(Pick.last());
    final Pick<Row> least = track(Pick.least(BY_SMALL));
    final Top<Row> top = track(new Top<>(BY_SMALL, Row::small));

    State() {
      super(1, 1);
    }

    Key keyOf(List<Object> parts) {
      return key.number(0, (Long) parts.get(0)).object(0, parts.get(1));
    }

    void feed(Row row) {
      int group = add(keyOf(row.key()));
      // As under `where`: a group may have no value in some partitions, or in all.
      if (isTaken(row)) {
        count.add(group);
        longSum.add(group, row.whole());
        doubleSum.add(group, row.x());
        decimalSum.add(group, row.decimal());
        longRange.add(group, row.whole());
        doubleRange.add(group, row.odd());
        moments.add(group, row.x(), row.y());
        quantiles.add(group, row.x());
        gather.add(group, row);
        distinct.add(group, row.small(), row);
        first.add(group, row);
        last.add(group, row);
        least.add(group, row);
        top.add(group, row, TOP);
      }
    }
  }

  private static boolean isTaken(Row row) {
    return row.small() > 0;
  }

  static LongStream seeds() {
    return LongStream.range(0, 60);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void mergingPartitionsEqualsOnePass(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int keys = random.nextInt(1, 30);
    List<Row> rows =
        IntStream.range(0, random.nextInt(400)).mapToObj(id -> row(id, keys, random)).toList();
    Map<List<Object>, List<Row>> expected =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    Row::key,
                    LinkedHashMap::new,
                    Collectors.filtering(AccumulatorsTest::isTaken, Collectors.toList())));

    State state = foldInPieces(rows, random);

    assertThat(state.size()).isEqualTo(expected.size());
    int group = 0;
    for (Map.Entry<List<Object>, List<Row>> entry : expected.entrySet()) {
      assertThat(state.find(state.keyOf(entry.getKey()))).isEqualTo(group);
      checkSums(state, group, entry.getValue());
      checkPicks(state, group, entry.getValue());
      if (!entry.getValue().isEmpty()) {
        checkOrderStatistics(state, group, entry.getValue());
        checkMoments(state, group, entry.getValue());
      }
      group++;
    }
  }

  private static Row row(int id, int keys, SplittableRandom random) {
    // "Aa" and "BB" have one hash code.
    Object name = Arrays.asList("Aa", "BB", null).get(random.nextInt(3));
    return new Row(
        id,
        Arrays.asList((long) random.nextInt(keys) << 40, name),
        random.nextInt(5),
        random.nextInt(8) == 0 ? EXTREME_LONGS[random.nextInt(3)] : random.nextInt(-99, 99),
        1e6 + random.nextDouble(100),
        random.nextDouble(-1, 1),
        random.nextInt(3) == 0 ? ODD_DOUBLES[random.nextInt(5)] : random.nextInt(-2, 3));
  }

  /** Cuts at random, also into empty pieces, and merges in a tree of random shape. */
  private static State foldInPieces(List<Row> rows, SplittableRandom random) {
    if (random.nextInt(5) < 2 || rows.size() < 10) {
      State state = new State();
      rows.forEach(state::feed);
      return state;
    }
    int cut = random.nextInt(rows.size() + 1);
    State earlier = foldInPieces(rows.subList(0, cut), random);
    earlier.merge(foldInPieces(rows.subList(cut, rows.size()), random));
    return earlier;
  }

  private static void checkSums(State state, int group, List<Row> rows) {
    assertThat(state.count.get(group)).isEqualTo(rows.size());
    assertThat(state.doubleSum.get(group))
        .isCloseTo(rows.stream().mapToDouble(Row::x).sum(), within(1e-4));
    assertThat(state.decimalSum.get(group)).isEqualTo(sum(rows, Row::decimal));
    BigInteger total = sum(rows, row -> BigDecimal.valueOf(row.whole())).toBigInteger();
    assertThat(state.longSum.approximate(group))
        .isCloseTo(total.doubleValue(), within(Math.ulp(total.doubleValue())));
    if (total.bitLength() < Long.SIZE) {
      assertThat(state.longSum.get(group)).isEqualTo(total.longValue());
    } else {
      assertThatThrownBy(() -> state.longSum.get(group)).hasMessageContaining("the sum " + total);
    }
  }

  private static void checkPicks(State state, int group, List<Row> rows) {
    List<Row> ranked = rows.stream().sorted(BY_SMALL).toList();
    Set<Integer> seen = new HashSet<>();
    List<Row> firstOfEach = rows.stream().filter(row -> seen.add(row.small())).toList();

    assertThat(state.gather.get(group)).isEqualTo(rows);
    assertThat(List.copyOf(state.distinct.get(group))).isEqualTo(firstOfEach);
    assertThat(state.distinct.count(group)).isEqualTo(firstOfEach.size());
    assertThat(state.first.get(group)).isEqualTo(rows.isEmpty() ? null : rows.get(0));
    assertThat(state.last.get(group)).isEqualTo(rows.isEmpty() ? null : rows.get(rows.size() - 1));
    assertThat(state.least.get(group)).isEqualTo(rows.isEmpty() ? null : ranked.get(0));
    assertThat(state.top.get(group)).isEqualTo(ranked.stream().limit(TOP).toList());
  }

  private static void checkOrderStatistics(State state, int group, List<Row> rows) {
    LongSummaryStatistics wholes = rows.stream().mapToLong(Row::whole).summaryStatistics();
    assertThat(state.longRange.min(group)).isEqualTo(wholes.getMin());
    assertThat(state.longRange.max(group)).isEqualTo(wholes.getMax());

    // Boxed, so that NaN equals NaN and the sign of the earlier zero shows.
    List<Double> odds = rows.stream().map(Row::odd).toList();
    Comparator<Double> zerosTie = Comparator.comparing(odd -> odd + 0.0);
    assertThat((Object) state.doubleRange.min(group)).isEqualTo(Collections.min(odds, zerosTie));
    assertThat((Object) state.doubleRange.max(group)).isEqualTo(Collections.max(odds, zerosTie));

    double[] xs = rows.stream().mapToDouble(Row::x).sorted().toArray();
    assertThat(state.quantiles.get(group, 0)).isEqualTo(xs[0]);
    assertThat(state.quantiles.get(group, 1)).isEqualTo(xs[xs.length - 1]);
    assertThat(state.quantiles.get(group, 0.5))
        .isEqualTo((xs[(xs.length - 1) / 2] + xs[xs.length / 2]) / 2);
  }

  private static void checkMoments(State state, int group, List<Row> rows) {
    double xx = coMoment(rows, Row::x, Row::x);
    assertThat(state.moments.count(group)).isEqualTo(rows.size());
    assertThat(state.moments.variance(group, false)).isCloseTo(xx / rows.size(), within(1e-6));
    if (rows.size() == 1) {
      assertThat(state.moments.correlation(group)).isNull();
      return;
    }
    assertThat(state.moments.variance(group, true)).isCloseTo(xx / (rows.size() - 1), within(1e-6));
    assertThat(state.moments.correlation(group))
        .isCloseTo(
            coMoment(rows, Row::x, Row::y) / Math.sqrt(xx * coMoment(rows, Row::y, Row::y)),
            within(1e-6));
  }

  /** The textbook formula, which is exact in decimals. */
  private static double coMoment(List<Row> rows, ToDoubleFunction<Row> a, ToDoubleFunction<Row> b) {
    Function<Row, BigDecimal> exactA = row -> new BigDecimal(a.applyAsDouble(row));
    Function<Row, BigDecimal> exactB = row -> new BigDecimal(b.applyAsDouble(row));
    BigDecimal count = BigDecimal.valueOf(rows.size());
    return sum(rows, row -> exactA.apply(row).multiply(exactB.apply(row)))
        .multiply(count)
        .subtract(sum(rows, exactA).multiply(sum(rows, exactB)))
        .divide(count, MathContext.DECIMAL64)
        .doubleValue();
  }

  private static BigDecimal sum(List<Row> rows, Function<Row, BigDecimal> value) {
    return rows.stream().map(value).reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
