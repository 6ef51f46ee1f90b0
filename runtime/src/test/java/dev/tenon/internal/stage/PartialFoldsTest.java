package dev.tenon.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.LongSum;
import dev.tenon.spi.fold.NumberKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PartialFoldsTest {
  private static final int PARTITIONS = 4;
  private static final int ROWS = 6000;

  private static final class Sums extends Groups {
    final NumberKey key = track(new NumberKey(0));
    final LongSum sum = track(new LongSum());

    Sums() {
      super(1, 0, true);
    }
  }

  @Test
  void statesWithFewKeysInCommonStayApart() {
    Random random = new Random(1);
    assertThat(statesOf(row -> random.nextInt(10) == 0 ? random.nextInt(900) : random.nextLong()))
        .isEqualTo(PARTITIONS);
  }

  @Test
  void soDoThoseWhoseKeysAscend() {
    assertThat(statesOf(row -> (row * 3L + 2) / 4)).isEqualTo(PARTITIONS);
  }

  @Test
  void soDoThoseOfWhichOnlySomeAscend() {
    assertThat(statesOf(row -> row / ROWS % 2 == 0 ? row : row % 50 == 0 ? row % ROWS : -row))
        .isEqualTo(PARTITIONS);
  }

  @Test
  void statesWithManyKeysInCommonAreMerged() {
    assertThat(statesOf(row -> row % 5000 * 1_000_003L)).isEqualTo(1);
  }

  @Test
  void aStateThatCannotStayApartMergesThoseBeforeIt() {
    assertThat(statesOf(row -> row < 3 * ROWS ? -row : -row % 7)).isEqualTo(1);
  }

  /** Checks the groups and their order, and gives the number of states that they lie in. */
  private static long statesOf(IntToLongFunction keyOfRow) {
    Map<Long, Long> expected = new LinkedHashMap<>();
    List<GroupRange> ranges = new ArrayList<>();
    try (Workspace workspace = new Workspace(1 << 26, PARTITIONS, null)) {
      PartialFolds<Sums> folds = new PartialFolds<>(PARTITIONS);
      for (int partition = 0; partition < PARTITIONS; partition++) {
        SpillableFold<Sums> fold = new SpillableFold<>(workspace, Sums::new, partition);
        Sums state = fold.state();
        for (int row = partition * ROWS; row < (partition + 1) * ROWS; row++) {
          long key = keyOfRow.applyAsLong(row);
          state.sum.add(state.addNumber(key, state.newKey()), row);
          expected.merge(key, (long) row, Long::sum);
        }
        folds.add(fold);
      }
      try (Partition.Pump pump =
          Partition.inTurn(folds.groups(new Pace(PARTITIONS, workspace.limit())))
              .open(batch -> ranges.add(batch.row(0)), unused -> {})) {
        while (pump.step()) {
          assertThat(ranges).isNotEmpty();
        }
      }
    }
    assertThat(ranges.stream().flatMap(range -> entries(range).stream()))
        .containsExactlyElementsOf(expected.entrySet());
    assertThat(ranges.stream().flatMap(range -> entries(throughBytes(range)).stream()))
        .containsExactlyElementsOf(expected.entrySet());
    return ranges.stream().map(GroupRange::state).distinct().count();
  }

  private static GroupRange throughBytes(GroupRange range) {
    GroupRangeCodec codec = new GroupRangeCodec(Sums::new);
    ByteEncoder out = new ByteEncoder();
    codec.write(range, out);
    return codec.read(new ByteDecoder(out.take()));
  }

  private static List<Map.Entry<Long, Long>> entries(GroupRange range) {
    Sums state = (Sums) range.state();
    return IntStream.range(range.from(), range.to())
        .filter(group -> range.nextGroup(group) == group)
        .mapToObj(group -> Map.entry(state.key.get(group), state.sum.get(group)))
        .toList();
  }
}
