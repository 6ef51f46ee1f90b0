package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many groups are the same on any number of threads. */
class ManyGroupsTest {
  record Click(String user, String page, int at) {}

  record Visit(String user, String page, int first, int last, long clicks) {}

  record Count(String user, long clicks) {}

  record Reading(int sensor, double value) {}

  record Median(int sensor, double median) {}

  @Transforms
  interface Clicks {
    @Steps("aggregate by user, page { first = first(at), last = last(at), clicks = count() }")
    Rows<Visit> visits(Rows<Click> clicks);

    @Steps("aggregate by user { clicks = count() }")
    Rows<Count> counts(Rows<Click> clicks);

    @Steps("aggregate by sensor { median = median(value) }")
    Rows<Median> medians(Rows<Reading> readings);
  }

  /** All of these have one {@code hashCode}. */
  private static String colliding(int number) {
    return Integer.toBinaryString(number | 1 << 16).replace("0", "Aa").replace("1", "BB");
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "5, false", "3, true"})
  void eachGroupComesOnceAndInItsPlace(int threads, boolean collide) {
    Random random = new Random(threads);
    List<Click> clicks = new ArrayList<>();
    Map<List<String>, Visit> expected = new LinkedHashMap<>();
    for (int at = 0; at < 30_000; at++) {
      int number = random.nextInt(8) == 0 ? random.nextInt(300) : at;
      Click click = new Click(collide ? colliding(number) : "u" + number, "p" + at % 3, at);
      clicks.add(click);
      expected.merge(
          List.of(click.user(), click.page()),
          new Visit(click.user(), click.page(), at, at, 1),
          (a, b) -> new Visit(a.user(), a.page(), a.first(), b.last(), a.clicks() + 1));
    }
    Rows<Visit> visits = new ManyGroupsTest_ClicksImpl().visits(Rows.of(clicks));
    assertThat(Engine.local().threads(threads).toList(visits))
        .isEqualTo(List.copyOf(expected.values()));
  }

  @ParameterizedTest
  @CsvSource({"1, 600, 100", "3, 600, 100", "1, 600, 1", "1, 20000, 100"})
  void aMedianHasAllItsGroupsValues(int threads, int sensors, long megabytes) {
    Random random = new Random(threads);
    List<Reading> readings = new ArrayList<>();
    Map<Integer, List<Double>> values = new LinkedHashMap<>();
    int rows = sensors < 1000 ? 150_000 : 300_000;
    for (int i = 0; i < rows; i++) {
      // New sensors come up to the end.
      Reading reading = new Reading(random.nextInt(1 + i / (rows / sensors)), random.nextInt());
      readings.add(reading);
      values.computeIfAbsent(reading.sensor(), unused -> new ArrayList<>()).add(reading.value());
    }
    List<Median> expected = new ArrayList<>();
    values.forEach(
        (sensor, own) -> {
          own.sort(null);
          double median = (own.get((own.size() - 1) / 2) + own.get(own.size() / 2)) / 2;
          expected.add(new Median(sensor, median));
        });
    Rows<Median> medians = new ManyGroupsTest_ClicksImpl().medians(Rows.of(readings));

    assertThat(Engine.local().threads(threads).memory(megabytes << 20).toList(medians))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1", "3"})
  void equalTextsAreOneKeyWhicheverObjectsTheyAre(int threads) {
    List<String> starts = List.of("u", "é", "東", "\ud83d");
    List<Click> clicks =
        new Random(threads)
            .ints(30_000, 0, 5000)
            .mapToObj(number -> new Click(starts.get(number % 4) + number, "", 0))
            .toList();
    Map<String, Count> expected = new LinkedHashMap<>();
    for (Click click : clicks) {
      expected.merge(
          click.user(), new Count(click.user(), 1), (a, b) -> new Count(a.user(), a.clicks() + 1));
    }
    Rows<Count> counts = new ManyGroupsTest_ClicksImpl().counts(Rows.of(clicks));

    assertThat(Engine.local().threads(threads).toList(counts))
        .isEqualTo(List.copyOf(expected.values()));
  }
}
