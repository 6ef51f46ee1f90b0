package dev.tenon.spi.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Keys of one number, in and out of order, near and far apart, against a map. */
class NumberKeysTest {
  private static final long[] STARTS = {0, -500, Long.MIN_VALUE, Long.MAX_VALUE - 2000};
  private static final long[] STEPS = {2, 70, 1L << 40, Long.MAX_VALUE};

  private static final class State extends Groups {
    final Key key = newKey();
    final DecimalSum sum = track(new DecimalSum());

    State() {
      super(1, 0);
      assumeAscending();
    }

    int groupOf(long number) {
      return addNumber(number, key);
    }
  }

  @Test
  void everyKeyIsFoundWithItsSumAndNoOtherIs() {
    SplittableRandom random = new SplittableRandom(1);
    int indexed = 0;
    for (int round = 0; round < 400; round++) {
      Map<Long, BigDecimal> expected = new LinkedHashMap<>();
      State state = new State();
      State later = new State();
      long number = STARTS[random.nextInt(STARTS.length)];
      long step = STEPS[random.nextInt(STEPS.length)];
      int backOneIn = 1 + random.nextInt(1500);
      int rows = random.nextInt(600);
      for (int row = 0; row < rows; row++) {
        number += random.nextLong(step) * (random.nextInt(backOneIn) == 0 ? -9 : 1);
        BigDecimal term =
            BigDecimal.valueOf(
                random.nextLong() >> random.nextInt(64), random.nextInt(-1, round % 21));
        State into = row < rows / 2 ? state : later;
        into.sum.add(into.groupOf(number), term);
        expected.put(number, expected.getOrDefault(number, BigDecimal.ZERO).add(term));
      }
      state.merge(later);
      assertFinds(state, expected);

      boolean hasRoom = random.nextInt(4) > 0;
      state.finish(unusedBytes -> hasRoom);
      assertFinds(state, expected);
      indexed += state.byNumber == null ? 0 : 1;
    }
    assertThat(indexed).isBetween(60, 340);
  }

  @Test
  void keysFromANarrowRangeKeepTheirGroupsWhileItMovesAndWidens() {
    SplittableRandom random = new SplittableRandom(2);
    int direct = 0;
    for (int round = 0; round < 60; round++) {
      State state = new State();
      // The second time is as after a spill.
      for (int time = 0; time < 2; time++) {
        state.clear();
        Map<Long, Integer> groups = new LinkedHashMap<>();
        long start = STARTS[random.nextInt(STARTS.length)];
        int range = 1 << random.nextInt(14);
        for (int row = 0; row < 5000; row++) {
          long number =
              random.nextInt(5000) == 0
                  ? random.nextLong()
                  : start + random.nextInt(range) + (long) row * (round % 3 - 1);
          groups.putIfAbsent(number, groups.size());
          assertThat(state.groupOf(number)).isEqualTo(groups.get(number));
        }
        direct += state.direct == DirectIndex.NONE ? 0 : 1;
      }
    }
    assertThat(direct).isBetween(20, 100);
  }

  private static void assertFinds(State state, Map<Long, BigDecimal> expected) {
    int group = 0;
    for (Map.Entry<Long, BigDecimal> entry : expected.entrySet()) {
      assertThat(state.findNumber(entry.getKey(), state.key)).isEqualTo(group);
      assertThat(state.sum.get(group++)).isEqualTo(entry.getValue());
      for (long near : new long[] {entry.getKey() - 1, entry.getKey() + 1, ~entry.getKey()}) {
        assertThat(state.find(state.key.number(0, near)) >= 0)
            .isEqualTo(expected.containsKey(near));
      }
    }
    assertThat(state.size()).isEqualTo(group);
  }
}
