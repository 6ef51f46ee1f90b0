package dev.tenon.spark.internal;

import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.spill.SpillableFold;
import dev.tenon.internal.stage.StageRunner;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Stage;
import dev.tenon.spi.fold.Groups;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A stage with one partition of its input, in a task.
 *
 * @param tables by their index, those that it has been given so far
 */
record StageWork<I, O>(
    Stage<I, O> stage,
    Feeder<I, O> feeder,
    Map<Integer, Supplier<? extends Groups>> tables,
    TaskScope scope,
    Tally tally) {
  /** The input, which decides how the stage takes it. */
  interface Feeder<I, O> {
    StageRunner.Feed<?, O> feed(StageRunner<I, O> runner);
  }

  StageWork<I, O> with(int index, Supplier<? extends Groups> table) {
    Map<Integer, Supplier<? extends Groups>> more = new TreeMap<>(tables);
    more.put(index, table);
    return new StageWork<>(stage, feeder, more, scope, tally);
  }

  private StageRunner<I, O> runner() {
    return new StageRunner<>(stage, List.copyOf(tables.values()), scope.origins, scope.workspace);
  }

  Partition<O> emitted() {
    StageRunner<I, O> runner = runner();
    return runner.emitting(feeder.feed(runner), tally, null);
  }

  Partition.Pump rehearsal(@Nullable Supplier<O> state) {
    StageRunner<I, O> runner = runner();
    return runner.rehearsing(feeder.feed(runner), state);
  }

  static <I, S extends Groups> Partition<SpillableFold<S>> folded(
      StageWork<I, S> work, Supplier<SpillableFold<S>> newFold) {
    StageRunner<I, S> runner = work.runner();
    return StageRunner.folding(runner, work.feeder.feed(runner), work.tally, newFold);
  }
}
