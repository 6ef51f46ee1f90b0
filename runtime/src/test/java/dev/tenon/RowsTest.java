package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowsTest {
  @Test
  void readsNothingUntilRunAndAnewOnEveryRun() {
    Probe probe = new Probe(1, 3);
    Rows<Long> rows = probe.rows();
    assertThat(probe.opened).hasValue(0);

    assertThat(rows.toList()).containsExactly(1L, 2L, 3L);
    assertThat(rows.toList()).containsExactly(1L, 2L, 3L);
    assertThat(probe.opened).hasValue(2);
    probe.assertReleased();
  }

  @Test
  void seesTheCollectionAsItIsWhenRun() {
    List<String> names = new ArrayList<>(List.of("a"));
    Rows<String> rows = Rows.of(names);
    names.add("b");

    assertThat(rows.toList()).containsExactly("a", "b");
  }

  @Test
  void noRowsAndNoSplitsAreEmpty() {
    assertThat(Rows.of(List.of()).toList()).isEmpty();
    assertThat(new Probe(0, 1).rows().toList()).isEmpty();
    assertThat(Plans.sumByLastDigit(new Probe(0, 1).rows(), n -> n).toList()).isEmpty();
  }

  @OnThreads
  void keepsTheOrderOfLargeCollections(int threads) {
    List<Long> numbers = Probe.upTo(200_003);
    LocalEngine engine = Engine.local().threads(threads);

    assertThat(engine.toList(Rows.of(numbers))).isEqualTo(numbers);
    assertThat(engine.toList(Rows.of(new LinkedHashSet<>(numbers)))).isEqualTo(numbers);
  }

  @OnThreads
  void aNullRowIsBadAndItsLineIsItsPlace(int threads) {
    List<Long> numbers = new ArrayList<>(Probe.upTo(200_000));
    numbers.set(0, null);
    numbers.set(149_999, null);

    assertThatThrownBy(() -> Engine.local().threads(threads).toList(Rows.of(numbers)))
        .isInstanceOf(BadDataException.class)
        .hasMessage(
            """
            2 problems:
              rows:1: [missing-value] the row is null
              rows:150000: [missing-value] the row is null\
            """);
  }

  @Test
  void refusesRowsThatAUserImplemented() {
    assertThatThrownBy(() -> new Rows<String>() {}.toList())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Rows.from(Source)");
  }

  @Test
  void anOptionLeavesItsEngineAsItWas() {
    LocalEngine strict = Engine.local();
    LocalEngine lenient = strict.onBadRow(problem -> {});
    Rows<Long> rows = new Probe(1, 3, Probe.rejecting(n -> n == 2)).rows();

    assertThat(lenient.toList(rows)).containsExactly(1L, 3L);
    assertThatThrownBy(() -> strict.toList(rows)).isInstanceOf(BadDataException.class);
  }

  @Test
  void refusesNoThreads() {
    assertThatThrownBy(() -> Engine.local().threads(0))
        .hasMessage("threads must be at least 1, not 0");
  }
}
