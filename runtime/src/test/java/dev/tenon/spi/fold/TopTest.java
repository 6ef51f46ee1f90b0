package dev.tenon.spi.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Few and many leaders, with ties and with ranks that settle little, against a stable sort. */
class TopTest {
  private static final Comparator<Row> ORDER = Comparator.comparingInt(Row::score);

  private record Row(int id, int key, int score) {
    long rank() {
      return score >> 3;
    }
  }

  private static final class State extends Groups {
    final Key key = newKey();
    final Top<Row> top = track(new Top<>(ORDER, Row::rank));

    State(List<Row> rows, int limit) {
      super(1, 0);
      for (Row row : rows) {
        int group = addNumber(row.key, key);
        if (top.admits(group, row.rank())) {
          top.add(group, row, limit);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, FewLeaders.MOST, FewLeaders.MOST + 1, 30})
  void mergedPartitionsKeepTheFirstRowsOfEachGroup(int limit) {
    SplittableRandom random = new SplittableRandom(limit);
    for (int round = 0; round < 100; round++) {
      int keys = random.nextInt(1, 60);
      List<Row> rows =
          IntStream.range(0, random.nextInt(500))
              .mapToObj(id -> new Row(id, random.nextInt(keys), random.nextInt(-30, 30)))
              .toList();
      int cut = round % 10 == 0 ? 0 : random.nextInt(rows.size() + 1);
      State state = new State(rows.subList(0, cut), limit);

      state.merge(new State(rows.subList(cut, rows.size()), limit));

      assertThat(IntStream.range(0, state.size()).mapToObj(state.top::get))
          .containsExactlyElementsOf(
              rows.stream()
                  .map(Row::key)
                  .distinct()
                  .map(key -> rows.stream().filter(row -> row.key == key).sorted(ORDER))
                  .map(group -> group.limit(limit).toList())
                  .toList());
    }
  }
}
