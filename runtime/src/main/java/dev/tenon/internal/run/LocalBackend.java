package dev.tenon.internal.run;

import dev.tenon.Source;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.InOrder;
import dev.tenon.internal.flow.Outflow;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Pace.Taker;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Placed;
import dev.tenon.internal.flow.Prefix;
import dev.tenon.internal.flow.Recorder;
import dev.tenon.internal.flow.Recording;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.format.Prunable;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.Sharing;
import dev.tenon.internal.source.Reading;
import dev.tenon.internal.spill.FinishedTable;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.internal.stage.GroupRange;
import dev.tenon.internal.stage.GroupRangeCodec;
import dev.tenon.internal.stage.PartialFolds;
import dev.tenon.internal.stage.StageRunner;
import dev.tenon.internal.stage.StageTables;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Codec;
import dev.tenon.spi.fold.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a plan into partitions. Operators that need their whole input run to their end here, on the
 * caller's thread; the rest is chained up, to run when the partitions are pumped.
 */
final class LocalBackend implements Backend {
  private final Execution run;
  private final Sharing sharing;

  private final Ledger ledger;
  private final Workspace workspace;
  private final Pace pace;
  private final IdentityHashMap<PlanNode<?>, List<?>> kept = new IdentityHashMap<>();
  private final IdentityHashMap<PlanNode<?>, FinishedTable> tables = new IdentityHashMap<>();

  LocalBackend(Execution run) {
    this.run = run;
    sharing = run.sharing;
    ledger = run.ledger;
    workspace = run.workspace;
    pace = new Pace(workspace.threads(), workspace.limit());
    ledger.progress.expect(
        sharing.nodes().stream()
            .<Source<?>>flatMap(
                node ->
                    node instanceof PlanNode.Scan<?> scan ? Stream.of(scan.source()) : Stream.of())
            .toList());
  }

  /** All of a node's rows, as one partition. */
  private <T> Partition<T> whole(PlanNode<T> node) {
    return whole(node, partition -> partition);
  }

  @Override
  public <T, R> Partition<R> whole(PlanNode<T> node, Function<Partition<T>, Partition<R>> work) {
    return InOrder.of(partitions(node, Taker.STREAM).stream().map(work).toList(), pace);
  }

  @SuppressWarnings("unchecked") // A node's entry holds partitions of that node's rows.
  private <T> List<Partition<T>> partitions(PlanNode<T> node, Taker taker) {
    if (!sharing.isShared(node)) {
      return produce(node, taker);
    }
    List<Partition<T>> recorded = (List<Partition<T>>) kept.get(sharing.canonical(node));
    if (recorded == null) {
      recorded = record(produce(node, Taker.STREAM), sharing.codecOf(node));
      kept.put(sharing.canonical(node), recorded);
    }
    return recorded;
  }

  /** Records partitions, up to the first that fails: no consumer gets past that one. */
  private <T> List<Partition<T>> record(List<Partition<T>> partitions, @Nullable Codec<T> codec) {
    Recording.RowStore<T> store = codec == null ? null : new Recording.RowStore<>(workspace, codec);
    List<Recording<T>> recorded = new ArrayList<>();
    Partition<Recording<T>> recordings =
        InOrder.of(partitions.stream().map(each -> Recorder.of(each, store)).toList(), pace);
    try (Partition.Pump pump =
        recordings.open(batch -> recorded.add(batch.row(0)), ledger::record)) {
      do {
        ledger.tick();
      } while (pump.step()
          && (recorded.isEmpty() || !recorded.get(recorded.size() - 1).hasFailed()));
    }
    return List.copyOf(recorded);
  }

  private <T> List<Partition<T>> produce(PlanNode<T> node, Taker taker) {
    if (node instanceof PlanNode.Scan<T> scan) {
      return read(scan, scan.source(), taker).stream()
          .map(reading -> reading.records(sharing.codecOf(scan)))
          .toList();
    }
    if (node instanceof PlanNode.Checked<T> checked) {
      Codec<T> codec = sharing.codecOf(checked);
      return emitted(
          new PlanNode.Transform<>(
              checked.input(), new CheckStage<>(checked.check(), codec), List.of()),
          codec,
          taker);
    }
    if (node instanceof PlanNode.Transform<?, T> transform) {
      return emitted(transform, sharing.codecOf(transform), taker);
    }
    if (node instanceof PlanNode.Coded<T> coded) {
      return partitions(coded.input(), taker);
    }
    if (node instanceof PlanNode.Call<T> call) {
      return partitions(call.input(), taker);
    }
    if (node instanceof PlanNode.Union<T> union) {
      return Stream.concat(
              partitions(union.first(), taker).stream(), partitions(union.second(), taker).stream())
          .toList();
    }
    if (node instanceof PlanNode.Limit<T> limit) {
      return prefix(limit.input(), limit.count());
    }
    if (node instanceof PlanNode.Numbered<T> numbered) {
      return prefix(numbered.input(), Long.MAX_VALUE);
    }
    if (node instanceof PlanNode.Sort<T> sort) {
      return sorted(sort, taker);
    }
    throw new IllegalArgumentException("a fold's groups can go only to one stage");
  }

  private <I, O> List<Partition<O>> emitted(
      PlanNode.Transform<I, O> transform, @Nullable Codec<O> codec, Taker taker) {
    StageTables own = tablesOf(transform);
    StageRunner<I, O> runner = runner(transform, own);
    List<Partition<O>> partitions = new ArrayList<>();
    for (StageRunner.Feed<?, O> feed :
        own.arrange(runner, feeds(runner, transform.input(), own, taker), null, pace)) {
      partitions.add(runner.emitting(feed, tally(transform, partitions.size()), codec));
    }
    return partitions;
  }

  private <T> List<Reading<T>> read(PlanNode.Scan<T> scan, Source<T> source, Taker taker) {
    return run.steps.opening(
        scan,
        () ->
            Reading.of(
                source,
                () -> ledger.progress.splitsOf(source, run.versions),
                run.origins,
                pace,
                taker));
  }

  private Tally tally(PlanNode.Transform<?, ?> transform, int partition) {
    return run.steps.keep(new Tally(run.steps.slotOf(transform), partition));
  }

  private StageTables tablesOf(PlanNode.Transform<?, ?> transform) {
    for (PlanNode.Fold<?, ?> table : transform.tables()) {
      if (!tables.containsKey(table)) {
        tables.put(table, fold(table, 1).merged().asTable());
      }
    }
    return new StageTables(transform.tables().stream().map(tables::get).toList(), workspace);
  }

  private <I, O> StageRunner<I, O> runner(PlanNode.Transform<I, O> transform, StageTables own) {
    return new StageRunner<>(transform.stage(), own.views(), run.origins, workspace);
  }

  private <I, O> List<StageRunner.Feed<?, O>> feeds(
      StageRunner<I, O> runner, PlanNode<I> input, StageTables own, Taker usual) {
    Taker taker = own.takerFor(usual);
    if (input instanceof PlanNode.Fold<?, ?> fold) {
      Codec<GroupRange> codec = GroupRangeCodec.of(fold.newState());
      return fold(fold, pace.threads()).groups(pace).stream()
          .<StageRunner.Feed<?, O>>map(groups -> runner.feedGroups(groups, codec))
          .toList();
    }
    if (input instanceof PlanNode.Scan<I> scan && !sharing.isShared(scan)) {
      return read(scan, Prunable.forStage(scan.source(), runner.stage()), taker).stream()
          .<StageRunner.Feed<?, O>>map(runner::feed)
          .toList();
    }
    // Where a table is on disk the rows wait there too, and only valid ones can be written.
    if (input instanceof PlanNode.Checked<I> checked
        && checked.check().equals(runner.stage().inputCheck())
        && !sharing.isShared(checked)
        && own.isInMemory()) {
      return partitions(checked.input(), taker).stream()
          .<StageRunner.Feed<?, O>>map(rows -> runner.feedUnchecked(rows, checked.check()))
          .toList();
    }
    return partitions(input, taker).stream().<StageRunner.Feed<?, O>>map(runner::feed).toList();
  }

  private <I, S extends Groups> PartialFolds<S> fold(PlanNode.Fold<I, S> fold, int mostApart) {
    StageTables own = tablesOf(fold.feed());
    StageRunner<I, S> runner = runner(fold.feed(), own);
    List<Partition<SpillableFold<S>>> partitions = new ArrayList<>();
    Map<Integer, SpillableFold<S>> unmerged = new ConcurrentHashMap<>();
    for (StageRunner.Feed<?, S> feed :
        own.arrange(
            runner, feeds(runner, fold.feed().input(), own, Taker.FOLD), fold.newState(), pace)) {
      int index = partitions.size();
      Supplier<SpillableFold<S>> newFold =
          () -> {
            SpillableFold<S> spillable = new SpillableFold<>(workspace, fold.newState(), index);
            SpillableFold<S> misplaced = unmerged.put(index, spillable);
            if (misplaced != null) {
              misplaced.close();
            }
            return spillable;
          };
      partitions.add(StageRunner.folding(runner, feed, tally(fold.feed(), index), newFold));
    }
    PartialFolds<S> folds = new PartialFolds<>(mostApart);
    ledger.drain(
        InOrder.of(partitions, pace),
        batch -> {
          unmerged.values().remove(batch.row(0));
          folds.add(batch.row(0));
        });
    if (folds.isEmpty()) {
      folds.add(new SpillableFold<>(workspace, fold.newState(), 0));
    }
    return folds;
  }

  private <T> List<Partition<T>> prefix(PlanNode<T> input, long limit) {
    Partition<T> rows = whole(input);
    Partition<T> first = out -> new Prefix<>(rows, 0, limit, out);
    return List.of(first.with(() -> false, rows.waitsItsTurn()));
  }

  private <T> List<Partition<T>> sorted(PlanNode.Sort<T> sort, Taker taker) {
    Comparator<T> order = sort.order();
    Codec<T> codec = sort.codec();
    Sorter<Placed<T>> sorter =
        new Sorter<>(
            workspace,
            codec == null ? null : Placed.codec(codec),
            (a, b) -> order.compare(a.row(), b.row()));
    ledger.drain(whole(sort.input()), batch -> Placed.each(batch, sorter::add));
    List<Iterator<Placed<T>>> slices = sorter.sortedSlices(rows -> pace.pieceLength(rows, taker));
    Runnable release = Cleanup.atLastOf(slices.size(), sorter::close);
    return slices.stream()
        .map(
            slice ->
                Outflow.of(
                    slice,
                    Batches.ROWS,
                    codec,
                    (placed, out) -> out.add(placed.row(), placed.origin()),
                    release))
        .toList();
  }
}
