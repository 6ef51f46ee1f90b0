package dev.tenon.spi.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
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

  /** Counts how often it is compared. */
  private record Colliding(String text, AtomicLong comparisons) {
    @Override
    public boolean equals(Object other) {
      comparisons.incrementAndGet();
      return other instanceof Colliding key && text.equals(key.text);
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  @Test
  void keysWithOneHashCodeAreToldApartWithoutComparingThemAll() {
    Groups table = new Groups(0, 1) {};
    Key key = table.newKey();
    AtomicLong comparisons = new AtomicLong();
    int count = 1 << 12;
    // "Aa" and "BB" have one hash code, and so has every text of as many of them.
    IntFunction<Object> keyOf =
        n ->
            List.of(
                new Colliding("", comparisons),
                Integer.toBinaryString(count + n).replace("0", "Aa").replace("1", "BB"));

    for (int n = 0; n < count; n++) {
      assertThat(table.add(key.object(0, keyOf.apply(n)))).isEqualTo(n);
    }
    for (int n = 0; n < count; n++) {
      assertThat(table.find(key.object(0, keyOf.apply(n)))).isEqualTo(n);
    }

    assertThat(comparisons).hasValueLessThan(2L * count);
  }

  @Test
  void selectionPlacesWhatSortingWould() {
    Random random = new Random(2);
    double[] odd = {-0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    for (int round = 0; round < 2000; round++) {
      int distinct = 1 + random.nextInt(round % 2 == 0 ? 4 : 1000);
      double special = odd[round % 8 / 2];
      double[] values =
          random
              .ints(1 + random.nextInt(300), 0, distinct)
              .mapToDouble(n -> n == 1 ? special : n)
              .toArray();
      double[] sorted = Arrays.stream(values).sorted().toArray();
      int rank = random.nextInt(values.length);

      Selection.place(values, values.length, rank);

      int end = Math.min(values.length, rank + 2);
      assertThat(Arrays.copyOfRange(values, rank, end))
          .containsExactly(Arrays.copyOfRange(sorted, rank, end));
    }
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
