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
      int group = guess(hash(HASH, number));
      return group >= 0 && has(group, 0, number) ? group : add(key.number(0, number));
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
