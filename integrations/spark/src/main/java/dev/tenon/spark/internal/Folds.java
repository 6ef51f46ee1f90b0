package dev.tenon.spark.internal;

import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.flow.Outflow;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.spill.RestoredStates;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.internal.spill.WholeGroups;
import dev.tenon.internal.stage.GroupRange;
import dev.tenon.spi.Plan;
import dev.tenon.spi.fold.Groups;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A fold across partitions. Each task folds its own rows, so that one piece of each group crosses
 * the shuffle; the pieces then meet by the hash of their key.
 */
final class Folds {
  private Folds() {}

  /** Whole groups, in partitions by {@link #partitionOf} and in order of their hash. */
  static <I, S extends Groups> PersistedRdd<SpilledGroup> wholeGroups(
      SparkRun run, Spread<StageWork<I, S>> feeds, Plan.NewState<S> newState) {
    long seed = run.seed;
    PersistedRdd<SpilledGroup> pieces =
        PersistedRdd.settled(
            run,
            feeds.map((work, scope, index) -> pieces(work, newState, scope, index, seed)),
            SpilledGroup.CODEC);
    int partitions = run.sizes.partitions(pieces.bytes());
    Spread<Partition<SpilledGroup>> whole =
        byHash(run, pieces.values(), partitions)
            .map((sorted, scope, unusedIndex) -> outflow(new WholeGroups(sorted, scope.workspace)));
    return PersistedRdd.settled(run, whole, SpilledGroup.CODEC);
  }

  /** Sends groups to the partitions of their hash, and sorts them by that and their position. */
  static Spread<Iterator<SpilledGroup>> byHash(
      SparkRun run, Spread<Iterator<SpilledGroup>> groups, int partitions) {
    return Exchange.of(
            run,
            groups,
            SpilledGroup.CODEC,
            partitions,
            () -> group -> partitionOf(group, partitions))
        .map(
            (all, scope, unused) ->
                scope.sorted(
                    all,
                    SpilledGroup.CODEC,
                    SpilledGroup.BY_HASH.thenComparing(SpilledGroup.BY_POSITION)));
  }

  private static int partitionOf(SpilledGroup group, int partitions) {
    return Math.floorMod(group.hash() >> Integer.SIZE, partitions);
  }

  /** Whole groups in order of first appearance, as a stage takes them. */
  static <S extends Groups> Spread<Partition<GroupRange>> inOrder(
      SparkRun run, PersistedRdd<SpilledGroup> whole, Plan.NewState<S> newState) {
    return RangeSort.of(
            run,
            whole,
            SpilledGroup.BY_POSITION,
            group -> new SpilledGroup(0, group.position(), new byte[0], new byte[0]),
            true)
        .map(
            (sorted, scope, unused) ->
                GroupRange.ofEach(
                    new RestoredStates<>(
                        Iterators.map(sorted, RangeSort.Ranked::row), newState, scope.workspace),
                    () -> {}));
  }

  private static Partition<SpilledGroup> outflow(Iterator<SpilledGroup> groups) {
    return Outflow.of(
        groups, Batches.ROWS, SpilledGroup.CODEC, (group, out) -> out.add(group, 0), () -> {});
  }

  /** A partition's problems, and then its groups, numbered so that no spill shows in them. */
  private static <I, S extends Groups> Partition<SpilledGroup> pieces(
      StageWork<I, S> work, Plan.NewState<S> newState, TaskScope scope, int index, long seed) {
    return out -> {
      SpillableFold<S> spillable = new SpillableFold<>(scope.workspace, newState, 0);
      Partition.Pump folding =
          StageWork.folded(work, () -> spillable).open(unused -> {}, out::notice);
      return new Partition.Pump() {
        private Partition.@Nullable Pump writing;
        private long position = SpilledGroup.firstPosition(index);

        @Override
        public boolean step() {
          if (writing == null) {
            if (folding.step()) {
              return true;
            }
            writing = outflow(Iterators.map(spillable.written(), this::placed)).open(out);
          }
          return writing.step();
        }

        private SpilledGroup placed(SpilledGroup group) {
          return new SpilledGroup(
              KeyBytes.hash(group.key(), seed), position++, group.key(), group.values());
        }

        @Override
        public void close() {
          folding.close();
          spillable.close();
        }
      };
    };
  }
}
