package dev.tenon.spark.internal;

import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.internal.flow.Outflow;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Prefix;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.format.Prunable;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.Sharing;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Plan;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns a plan into partitions in tasks. As on the local engine, operators that need their whole
 * input run here, and the rest is chained up for a later job.
 */
final class Planner {
  private static final int WAVE_GROWTH = 4;

  private final SparkRun run;
  private final Sharing sharing;
  private final Sources sources;
  private final IdentityHashMap<PlanNode<?>, PersistedRdd<?>> shared = new IdentityHashMap<>();
  private final IdentityHashMap<PlanNode<?>, SmallTable> smallTables = new IdentityHashMap<>();
  private final IdentityHashMap<PlanNode<?>, LargeTable> largeTables = new IdentityHashMap<>();

  Planner(SparkRun run) {
    this.run = run;
    sharing = run.sharing;
    sources = new Sources(run);
  }

  <T> Codec<T> codecOf(PlanNode<T> node) {
    Codec<T> codec = sharing.codecOf(node);
    if (codec == null) {
      throw new TenonException(
          "these rows cannot go from one machine to another, as their record holds a class that"
              + " Tenon does not know; convert it to text or a record, or use Engine.local()");
    }
    return codec;
  }

  @SuppressWarnings("unchecked") // A node's RDD holds that node's rows.
  <T> Spread<Partition<T>> partitions(PlanNode<T> node) {
    if (!sharing.isShared(node)) {
      return produce(node);
    }
    PersistedRdd<T> persisted = (PersistedRdd<T>) shared.get(sharing.canonical(node));
    if (persisted == null) {
      persisted =
          new PersistedRdd<>(run, produce(node), codecOf(node), Digest.Wanted.NOTHING).fill();
      shared.put(sharing.canonical(node), persisted);
    }
    return persisted.replayed();
  }

  private <T> Spread<Partition<T>> produce(PlanNode<T> node) {
    if (node instanceof PlanNode.Scan<T> scan) {
      return open(scan, scan.source()).map((opened, unusedScope, unusedIndex) -> opened.records());
    } else if (node instanceof PlanNode.Checked<T> checked) {
      return emitted(
          new PlanNode.Transform<>(checked.input(), new CheckStage<>(checked.check()), List.of()));
    } else if (node instanceof PlanNode.Transform<?, T> transform) {
      return emitted(transform);
    } else if (node instanceof PlanNode.Coded<T> coded) {
      return partitions(coded.input());
    } else if (node instanceof PlanNode.Call<T> call) {
      return partitions(call.input());
    } else if (node instanceof PlanNode.Union<T> union) {
      return partitions(union.first()).followedBy(partitions(union.second()));
    } else if (node instanceof PlanNode.Limit<T> limit) {
      return prefix(limit.input(), limit.count());
    } else if (node instanceof PlanNode.Numbered<T> numbered) {
      return prefix(numbered.input(), Long.MAX_VALUE);
    } else if (node instanceof PlanNode.Sort<T> sort) {
      return sorted(sort);
    }
    throw new IllegalArgumentException("a fold's groups can go only to one stage");
  }

  private <T> Spread<Sources.Opened<T>> open(PlanNode.Scan<T> scan, Source<T> source) {
    return run.steps.opening(scan, () -> sources.open(source, () -> codecOf(scan)));
  }

  private <I, O> Spread<Partition<O>> emitted(PlanNode.Transform<I, O> transform) {
    return work(transform, null).map((work, unusedScope, unusedIndex) -> work.emitted());
  }

  private <I, O> Spread<StageWork<I, O>> work(
      PlanNode.Transform<I, O> transform, Plan.@Nullable NewState<O> fed) {
    Shipped<Stage<I, O>> stage = Shipped.of("a method's parameter", transform.stage());
    List<PlanNode.Fold<?, ?>> folds = transform.tables();
    folds.forEach(this::finish);
    Map<Integer, SmallTable> small = new HashMap<>();
    for (int i = 0; i < folds.size(); i++) {
      if (smallTables.containsKey(folds.get(i))) {
        small.put(i, smallTables.get(folds.get(i)));
      }
    }
    Tally.Slot slot = run.steps.slotOf(transform);
    Spread<StageWork<I, O>> work =
        feeders(transform)
            .map(
                (feeder, scope, partition) -> {
                  Map<Integer, Supplier<? extends Groups>> tables = new TreeMap<>();
                  small.forEach((index, table) -> tables.put(index, () -> table.open(scope)));
                  Tally tally = new Tally(slot, partition);
                  scope.tallies.add(tally);
                  return new StageWork<>(stage.get(), feeder, tables, scope, tally);
                });
    List<Plan.NewState<? extends Groups>> states =
        folds.stream().<Plan.NewState<? extends Groups>>map(PlanNode.Fold::newState).toList();
    for (int i = 0; i < folds.size(); i++) {
      LargeTable large = largeTables.get(folds.get(i));
      work = large == null ? work : large.attach(work, i, states, fed);
    }
    return work;
  }

  private void finish(PlanNode.Fold<?, ?> table) {
    if (smallTables.containsKey(table) || largeTables.containsKey(table)) {
      return;
    }
    PersistedRdd<SpilledGroup> whole = wholeGroups(table);
    if (whole.bytes() <= run.sizes.broadcastBytes()
        || GroupsAccess.of(table.newState().get()).isKeyless()) {
      smallTables.put(table, SmallTable.of(run, whole, table.newState()));
    } else {
      largeTables.put(table, new LargeTable(run, whole));
    }
  }

  private <I, O> Spread<StageWork.Feeder<I, O>> feeders(PlanNode.Transform<I, O> transform) {
    PlanNode<I> input = transform.input();
    if (input instanceof PlanNode.Fold<?, ?> fold) {
      return Folds.inOrder(run, wholeGroups(fold), fold.newState())
          .map((groups, unusedScope, unusedIndex) -> runner -> runner.feedGroups(groups, null));
    }
    Spread<Sources.Opened<I>> opened =
        input instanceof PlanNode.Scan<I> scan && !sharing.isShared(scan)
            ? open(scan, Prunable.forStage(scan.source(), transform.stage()))
            : Sources.opened(partitions(input));
    return opened.map((rows, unusedScope, unusedIndex) -> rows::feed);
  }

  private <I, S extends Groups> PersistedRdd<SpilledGroup> wholeGroups(PlanNode.Fold<I, S> fold) {
    return Folds.wholeGroups(run, work(fold.feed(), fold.newState()), fold.newState());
  }

  /** Runs a few partitions and then more, until they have enough rows. */
  private <T> Spread<Partition<T>> prefix(PlanNode<T> input, long limit) {
    Spread<Partition<T>> capped =
        partitions(input)
            .map((rows, unusedScope, unusedIndex) -> out -> new Prefix<>(rows, 0, limit, out));
    PersistedRdd<T> persisted =
        new PersistedRdd<>(run, capped, codecOf(input), Digest.Wanted.NOTHING);
    List<Long> rowsBefore = new ArrayList<>();
    for (long rows = 0; rows < limit; ) {
      int next = rowsBefore.size();
      if (next == persisted.digests().size()) {
        if (persisted.isFilled()) {
          break;
        }
        persisted.fill(limit == Long.MAX_VALUE ? Integer.MAX_VALUE : 1 + WAVE_GROWTH * next);
      }
      rowsBefore.add(rows);
      rows += persisted.digests().get(next).rows();
    }
    return rowsBefore.isEmpty()
        ? run.nothing()
        : persisted
            .replayed()
            .first(rowsBefore.size())
            .map(
                (rows, unused, index) ->
                    out -> new Prefix<>(rows, rowsBefore.get(index), limit, out));
  }

  private <T> Spread<Partition<T>> sorted(PlanNode.Sort<T> sort) {
    PersistedRdd<T> input =
        PersistedRdd.settled(run, partitions(sort.input()), codecOf(sort.input()));
    Codec<T> codec = input.codec();
    return RangeSort.of(run, input, sort.order(), row -> row, false)
        .map(
            (rows, unusedScope, unusedIndex) ->
                Outflow.of(
                    rows,
                    Batches.ROWS,
                    codec,
                    (ranked, out) -> out.add(ranked.row(), ranked.origin()),
                    () -> {}));
  }
}
