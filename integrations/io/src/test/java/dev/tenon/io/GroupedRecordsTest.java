package dev.tenon.io;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fold checks a list's records itself, and takes its keys from its own table, even on disk. */
class GroupedRecordsTest {
  record Sale(String clerk, @Nullable String town, long day, int till, int units) {}

  record Till(int till, int weight) {}

  record Total(@Nullable String town, long day, int till, long units) {}

  @Transforms
  interface Totals {
    @Steps("aggregate by town, day, till { units = sum(1000 * units) }")
    Rows<Total> plain(Rows<Sale> sales);

    @Steps("join tills on till; aggregate by town, day, till { units = sum(weight * units) }")
    Rows<Total> joined(Rows<Sale> sales, Rows<Till> tills);
  }

  private static final List<Sale> SALES =
      IntStream.rangeClosed(1, 70_000)
          .mapToObj(
              n ->
                  new Sale(
                      n % 1500 == 0 ? null : "Ada",
                      n % 7 == 0 ? null : "東京".repeat(n % 3),
                      Long.MIN_VALUE + n % 101,
                      -(n % 11),
                      n % 1499 == 0 ? Integer.MAX_VALUE : 1))
          .toList();

  private static boolean isGood(Sale sale) {
    return sale.clerk != null && sale.units == 1;
  }

  @ParameterizedTest
  @CsvSource({
    "1, 100000000, false",
    "2, 100000000, false",
    "2, 1, false",
    "2, 100000000, true",
    "1, 1, true"
  })
  void badRowsComeOnceAndInOrderAndTheRestAreSummed(int threads, long memory, boolean joins) {
    Totals totals = new GroupedRecordsTest_TotalsImpl();
    List<Till> tills = IntStream.range(0, 11).mapToObj(n -> new Till(-n, 1000)).toList();
    List<Problem> problems = new ArrayList<>();

    List<Total> found =
        Engine.local()
            .threads(threads)
            .memory(memory)
            .onBadRow(problems::add)
            .toList(
                joins
                    ? totals.joined(Rows.of(SALES), Rows.of(tills))
                    : totals.plain(Rows.of(SALES)));

    assertThat(problems.stream().map(problem -> problem.line() + " " + problem.field()))
        .containsExactlyElementsOf(
            IntStream.range(0, SALES.size())
                .filter(i -> !isGood(SALES.get(i)))
                .mapToObj(i -> (i + 1) + (SALES.get(i).clerk == null ? " clerk" : " "))
                .toList());
    assertThat(found)
        .isEqualTo(
            SALES.stream()
                .filter(GroupedRecordsTest::isGood)
                .collect(
                    groupingBy(
                        sale -> new Total(sale.town, sale.day, sale.till, 0),
                        LinkedHashMap::new,
                        summingLong(sale -> 1000)))
                .entrySet()
                .stream()
                .map(
                    sum ->
                        new Total(
                            sum.getKey().town, sum.getKey().day, sum.getKey().till, sum.getValue()))
                .toList());
  }
}
