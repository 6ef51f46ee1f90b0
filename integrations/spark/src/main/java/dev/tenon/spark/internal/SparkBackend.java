package dev.tenon.spark.internal;

import dev.tenon.Sink;
import dev.tenon.internal.cluster.TaskWrite;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.Placed;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.run.Backend;
import dev.tenon.internal.run.Execution;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.internal.stage.Tally;
import dev.tenon.spi.Codec;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a plan's stages in Spark's tasks. */
public final class SparkBackend implements Backend {
  final SparkRun run;
  final Planner planner;

  public SparkBackend(SparkOptions options, Execution execution) {
    run = new SparkRun(options, execution);
    planner = new Planner(run);
  }

  @Override
  public <T, R> Partition<R> whole(PlanNode<T> plan, Function<Partition<T>, Partition<R>> work) {
    Partition<T> here = withoutSteps(plan);
    if (here != null) {
      return work.apply(here);
    }

    Codec<T> codec = planner.codecOf(plan);
    return work.apply(
        new PersistedRdd<>(run, planner.partitions(plan), codec, Digest.Wanted.ALL)
            .fill()
            .fetched());
  }

  /** Rows that go straight from a source to the driver have no use for the cluster. */
  private <T> @Nullable Partition<T> withoutSteps(PlanNode<T> plan) {
    if (run.sharing.isShared(plan)) {
      return null;
    } else if (plan instanceof PlanNode.Call<T> call) {
      return withoutSteps(call.input());
    } else if (plan instanceof PlanNode.Coded<T> coded) {
      return withoutSteps(coded.input());
    } else if (plan instanceof PlanNode.Checked<T> checked) {
      Partition<T> unchecked = withoutSteps(checked.input());
      return unchecked == null
          ? null
          : new CheckStage<>(checked.check()).on(unchecked, run.origins, Tally.Slot.OF_SOURCE);
    }
    return plan instanceof PlanNode.Scan<T> scan && !(scan.source() instanceof DatasetSource)
        ? run.steps.opening(scan, () -> new Sources(run).readHere(scan.source()))
        : null;
  }

  @Override
  public <T> Sink.Write<T> begin(Sink<T> sink) throws IOException {
    return run.begin(sink);
  }

  @Override
  public <T> OptionalLong writeInTasks(PlanNode<T> plan, Sink.Write<T> write) {
    TaskWrite.Parts<T> parts = TaskWrite.partsOf(write);
    if (parts == null) {
      return OptionalLong.empty();
    }
    Shipped<TaskWrite.Parts<T>> sent = Shipped.of("the sink", parts);
    Spread<Partition<PartWriter.Written>> written =
        planner
            .partitions(plan)
            .map((rows, scope, part) -> PartWriter.of(rows, sent.get(), part, scope));
    AtomicLong count = new AtomicLong();
    run.ledger.drain(
        new PersistedRdd<>(run, written, PartWriter.CODEC, Digest.Wanted.ALL).fill().fetched(),
        batch ->
            Placed.each(
                batch,
                each -> {
                  TaskWrite.keep(write, each.row().part(), each.row().attempt());
                  count.addAndGet(each.row().rows());
                }));
    return OptionalLong.of(count.get());
  }

  @Override
  public void close() {
    run.close();
  }
}
