package dev.tenon.spi.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GroupsTest {
  private static final class Table extends Groups {
    final Count count = track(new Count());
    final Quantiles quantiles = track(new Quantiles());

    Table(int numbers) {
      super(numbers, 0);
    }
  }

  @Test
  void numbersManyKeysInOrderOfFirstAppearance() {
    Table table = new Table(2);
    Key key = table.newKey();
    Map<List<Long>, Integer> expected = new HashMap<>();
    Random random = new Random(1);

    for (int i = 0; i < 50_000; i++) {
      List<Long> parts = List.of((long) random.nextInt(200), -(long) random.nextInt(200) << 33);
      key.number(0, parts.get(0)).number(1, parts.get(1));
      assertThat(table.find(key)).isEqualTo(expected.getOrDefault(parts, -1));
      expected.putIfAbsent(parts, expected.size());
      assertThat(table.add(key)).isEqualTo(expected.get(parts));
      assertThat(table.size()).isEqualTo(expected.size());
    }

    assertThat(table.size()).isEqualTo(expected.size());
  }

  @Test
  void withoutAKeyThereIsAlwaysOneGroup() {
    Table earlier = new Table(0);
    Table later = new Table(0);
    assertThat(earlier.size()).isEqualTo(1);
    later.count.add(0);

    earlier.merge(later);

    assertThat(earlier.size()).isEqualTo(1);
    assertThat(earlier.count.get(0)).isEqualTo(1);
  }

  @Test
  void aQuantileMayBeAskedForAfterEveryValue() {
    Quantiles running = new Table(0).quantiles;
    List<Double> medians = new ArrayList<>();

    for (double value : new double[] {5, 1, 9, 1, 7, Double.NaN}) {
      running.add(0, value);
      medians.add(running.get(0, 0.5));
    }

    assertThat(medians).containsExactly(5.0, 3.0, 5.0, 3.0, 5.0, 6.0);
  }
}
