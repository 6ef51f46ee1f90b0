package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.processor.Fixture;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Inputs on which data-frame tools are known to go wrong, each cut into splits in several ways. */
public class KnownTrapsTest {
  public record Entry<K, V>(K key, V value) {}

  public record Joined(Integer key, Optional<String> left, Optional<String> right) {
    Joined(Integer key, String left, String right) {
      this(key, Optional.ofNullable(left), Optional.ofNullable(right));
    }
  }

  public record Total(long total) {}

  public record Spread(Double variance) {}

  private static final String SIDE = "Rows<Entry<Optional<Integer>, String>>";
  private static final int MOST_SPLITS = 5;

  private static Object job;

  @BeforeAll
  static void compile() {
    String joins =
        Stream.of("", "left", "right", "full")
            .map(
                side ->
                    Program.annotation(
                            "let named = { from other; rename value -> right }\nrename value -> left\n"
                                + side
                                + " join named on key")
                        + "Rows<Joined> "
                        + side
                        + "join("
                        + SIDE
                        + " rows, "
                        + SIDE
                        + " other);\n")
            .collect(Collectors.joining());
    Fixture compiled =
        Fixture.compile(
            Program.source(
                    "traps",
                    joins
                        + """
        @Steps("aggregate by key { value = sum(value) }")
        Rows<Entry<Optional<String>, Long>> sumByText(Rows<Entry<Optional<String>, Integer>> rows);

        @Steps("aggregate by key { value = count() }")
        Rows<Entry<BigDecimal, Long>> countByDecimal(Rows<Entry<BigDecimal, String>> rows);

        @Steps("aggregate by key { value = count() }")
        Rows<Entry<Double, Long>> countByDouble(Rows<Entry<Double, String>> rows);

        @Steps("aggregate { total = sum(value) }")
        Rows<Total> sumOfInts(Rows<Entry<String, Integer>> rows);

        @Steps("aggregate { total = sum(value) }")
        Rows<Total> sumOfLongs(Rows<Entry<String, Long>> rows);

        @Steps("aggregate { variance = variance(value) }")
        Rows<Spread> variance(Rows<Entry<String, Double>> rows);

        @Steps("deduplicate by key keep first")
        Rows<Entry<String, Integer>> keepFirst(Rows<Entry<String, Integer>> rows);
        """)
                .replace(
                    "package traps;",
                    "package traps;\nimport " + KnownTrapsTest.class.getName() + ".*;"));
    assertThat(compiled.errors()).isEmpty();
    job = Records.construct(compiled.load("traps.JobImpl"));
  }

  @Test
  void absentJoinKeysMatchNothing() {
    List<?> left = List.of(optional(1, "a"), optional(null, "b"));
    List<?> right = List.of(optional(1, "x"), optional(null, "y"), optional(null, "z"));
    Joined match = new Joined(1, "a", "x");
    Joined leftOver = new Joined(null, "b", null);

    assertGives(List.of(match), "join", left, right);
    assertGives(List.of(match, leftOver), "leftjoin", left, right);
    assertGives(
        List.of(match, leftOver, new Joined(null, null, "y"), new Joined(null, null, "z")),
        "fulljoin",
        left,
        right);
  }

  @Test
  void unmatchedRightRowsKeepTheirKey() {
    List<?> left = List.of(optional(1, "a"));
    List<?> right = List.of(optional(2, "x"));

    assertGives(List.of(new Joined(2, null, "x")), "rightjoin", left, right);
    assertGives(
        List.of(new Joined(1, "a", null), new Joined(2, null, "x")), "fulljoin", left, right);
  }

  @Test
  void absentKeysFormOneGroup() {
    assertGives(
        List.of(optional("a", 1L), optional(null, 5L)),
        "sumByText",
        List.of(optional("a", 1), optional(null, 2), optional(null, 3)));
  }

  @Test
  void aSumOfIntsIsALong() {
    assertGives(
        List.of(new Total(3_000_000_000L)),
        "sumOfInts",
        values(1_000_000_000, 1_000_000_000, 1_000_000_000));
  }

  @Test
  void aSumThatDoesNotFitIsAnErrorAndNoBadRow() {
    for (int splits = 1; splits <= MOST_SPLITS; splits++) {
      Rows<?> sum = call("sumOfLongs", splits, values(Long.MAX_VALUE, 1L));

      assertThatThrownBy(() -> Engine.local().onBadRow(problem -> {}).toList(sum))
          .isInstanceOf(TenonException.class)
          .isNotInstanceOf(BadDataException.class)
          .hasMessageContaining("sum");
    }
  }

  @Test
  void aSumMayOverflowOnItsWay() {
    assertGives(List.of(new Total(Long.MAX_VALUE)), "sumOfLongs", values(Long.MAX_VALUE, 1L, -1L));
  }

  @Test
  void decimalKeysAreEqualByValueAndShowTheFirstAsRead() {
    assertGives(
        List.of(new Entry<>(new BigDecimal("1"), 3L), new Entry<>(new BigDecimal("100"), 2L)),
        "countByDecimal",
        decimalKeys("1", "1.0", "1.00", "100", "1E+2"));
    assertGives(
        List.of(new Entry<>(new BigDecimal("1E+2"), 2L), new Entry<>(new BigDecimal("1.00"), 3L)),
        "countByDecimal",
        decimalKeys("1E+2", "100", "1.00", "1.0", "1"));
  }

  @Test
  void bothZerosAreOneKeyAndSoIsNaN() {
    Entry<Double, Long> notANumber = new Entry<>(Double.NaN, 2L);

    assertGives(
        List.of(new Entry<>(0.0, 2L), notANumber),
        "countByDouble",
        keys(0.0, -0.0, Double.NaN, Double.NaN));
    assertGives(
        List.of(new Entry<>(-0.0, 2L), notANumber),
        "countByDouble",
        keys(-0.0, 0.0, Double.NaN, Double.longBitsToDouble(-1L)));
  }

  @Test
  void keepFirstKeepsTheRowOfTheFirstFile() {
    List<Entry<String, Integer>> rows =
        IntStream.range(0, 10_000).mapToObj(i -> new Entry<>("key" + i % 5_000, i)).toList();

    assertGives(rows.subList(0, 5_000), "keepFirst", rows);
  }

  @Test
  void varianceSurvivesALargeMean() {
    assertGives(List.of(new Spread(1.0)), "variance", values(1e9 + 1, 1e9 + 2, 1e9 + 3));
  }

  private static void assertGives(List<?> expected, String method, List<?>... inputs) {
    for (int splits = 1; splits <= MOST_SPLITS; splits++) {
      for (int threads : List.of(1, 4)) {
        assertThat(Engine.local().threads(threads).toList(call(method, splits, inputs)))
            .as("%d splits, %d threads", splits, threads)
            .isEqualTo(expected);
      }
    }
  }

  private static Rows<?> call(String method, int splits, List<?>... inputs) {
    return (Rows<?>)
        Records.call(
            Records.method(job.getClass(), method),
            job,
            Stream.of(inputs).map(rows -> Splits.of(rows, splits, 0)).toArray());
  }

  private static Entry<?, ?> optional(Object key, Object value) {
    return new Entry<>(Optional.ofNullable(key), value);
  }

  private static List<?> values(Object... values) {
    return Stream.of(values).map(value -> new Entry<>("", value)).toList();
  }

  private static List<?> keys(Object... keys) {
    return Stream.of(keys).map(key -> new Entry<>(key, "")).toList();
  }

  private static List<?> decimalKeys(String... keys) {
    return keys(Stream.of(keys).map(BigDecimal::new).toArray());
  }
}
