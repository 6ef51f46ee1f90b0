package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.spill.DiskTable;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.internal.spill.WholeGroups;
import dev.tenon.internal.spill.WrittenTable;
import dev.tenon.spi.Plan;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table that stays spread over the cluster. The rows that look into it stay where they are, and
 * so keep their order: their stage is first rehearsed to learn which keys each partition asks for,
 * and just those groups are then sent to it.
 */
record LargeTable(SparkRun run, PersistedRdd<SpilledGroup> whole) {
  private static final byte[] NOTHING = {};

  /**
   * Gives each partition the groups that it needs.
   *
   * @param index this table's place among the stage's
   * @param states for each of the stage's tables, what makes an empty one
   * @param fed what makes the state that the stage feeds, if it feeds one
   */
  <I, O> Spread<StageWork<I, O>> attach(
      Spread<StageWork<I, O>> work,
      int index,
      List<Plan.NewState<? extends Groups>> states,
      Plan.@Nullable NewState<O> fed) {
    long seed = run.seed;
    Spread<Iterator<SpilledGroup>> questions =
        work.map(
            (each, scope, asker) ->
                questions(each, index, states, fed, scope, key -> question(key, asker, seed)));
    Spread<Iterator<SpilledGroup>> answers =
        Folds.byHash(run, questions, whole.digests().size())
            .zip(
                whole.values(),
                (asked, groups, scope) -> new Answers(asked, groups, scope.workspace));
    return work.zip(
        Exchange.of(
            run, answers, SpilledGroup.CODEC, work.size(), () -> answer -> (int) answer.position()),
        (each, answered, scope) -> {
          WrittenTable table = table(answered, scope);
          return each.with(
              index,
              () ->
                  table.seenThrough(
                      states.get(index).get(), scope.workspace.smallShare(), scope.workspace));
        });
  }

  /** A question's position is the partition that asks. */
  private static SpilledGroup question(byte[] key, int asker, long seed) {
    return new SpilledGroup(KeyBytes.hash(key, seed), asker, key, NOTHING);
  }

  private static <I, O> Iterator<SpilledGroup> questions(
      StageWork<I, O> work,
      int index,
      List<Plan.NewState<? extends Groups>> states,
      @Nullable Supplier<O> fed,
      TaskScope scope,
      Function<byte[], SpilledGroup> toQuestion) {
    Queue<SpilledGroup> ready = new ArrayDeque<>();
    Groups asked = states.get(index).get();
    Groups listener = states.get(index).get();
    GroupsAccess access = GroupsAccess.of(listener);
    access.standFor(
        key -> {
          if (isNew(key, asked, scope)) {
            ready.add(toQuestion.apply(access.bytesOf(key)));
          }
          return -1;
        });
    StageWork<I, O> rehearsed = work.with(index, () -> listener);
    for (int later = index + 1; later < states.size(); later++) {
      if (!work.tables().containsKey(later)) {
        rehearsed = rehearsed.with(later, states.get(later));
      }
    }
    return Iterators.pulling(ready, new Rehearsal(rehearsed, fed, scope));
  }

  private static boolean isNew(Key key, Groups asked, TaskScope scope) {
    if (asked.find(key) >= 0) {
      return false;
    }
    if (GroupsAccess.of(asked).weight() > scope.workspace.limit() / 2) {
      GroupsAccess.of(asked).clear();
    }
    asked.add(key);
    return true;
  }

  private static final class Rehearsal implements BooleanSupplier {
    private final Supplier<Partition.Pump> start;
    private final TaskScope scope;
    private Partition.@Nullable Pump pump;

    <O> Rehearsal(StageWork<?, O> work, @Nullable Supplier<O> fed, TaskScope scope) {
      start = () -> work.rehearsal(fed);
      this.scope = scope;
    }

    @Override
    public boolean getAsBoolean() {
      scope.stopIfKilled();
      try {
        if (pump == null) {
          pump = start.get();
          scope.atEnd(pump::close);
        }
        return pump.step();
      } catch (TenonException metAgainInTheRealRun) {
        if (scope.isWorthRetrying()) {
          throw metAgainInTheRealRun;
        }
        return false;
      }
    }
  }

  private static WrittenTable table(Iterator<SpilledGroup> answers, TaskScope scope) {
    AtomicLong bytes = new AtomicLong();
    Iterator<SpilledGroup> hashed =
        Iterators.map(
            answers,
            answer -> {
              bytes.addAndGet(answer.key().length + answer.values().length);
              return new SpilledGroup(
                  SpilledGroup.hashOf(answer.key()), answer.hash(), answer.key(), answer.values());
            });
    Iterator<SpilledGroup> sorted =
        scope.sorted(
            hashed,
            SpilledGroup.CODEC,
            SpilledGroup.BY_HASH.thenComparing(SpilledGroup.BY_POSITION));
    DiskTable answered =
        new DiskTable(scope.workspace, new WholeGroups(sorted, scope.workspace), bytes.get());
    return key -> {
      Iterator<byte[]> pieces = answered.valuesOf(key);
      if (!pieces.hasNext()) {
        throw new TenonException(
            "a large join reads its rows twice, and this key was not there the first time;"
                + " functions must be pure, and a Dataset that varies must be checkpointed");
      }
      return Iterators.expand(
          pieces,
          (piece, out) -> {
            if (piece.length > 0) {
              out.accept(piece);
            }
          });
    };
  }
}
