package dev.tenon.internal.run;

import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.format.Versions;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.Sharing;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.source.RawRecords;
import dev.tenon.spi.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run, in the process that started it. */
public final class Execution {
  public final Origins origins = new Origins();
  public final Versions versions;
  public final Sharing sharing;
  public final StepBook steps;
  public final Ledger ledger;
  public final Backend backend;
  final Workspace workspace;
  final Map<Object, Object> sharedByLoads = new HashMap<>();

  /** A run that will give the rows of these plans, one plan after another. */
  public Execution(
      List<PlanNode<?>> plans, RunOptions options, Function<Execution, Backend> backend) {
    versions = new Versions(options.rejectsTo() != null);
    workspace = new Workspace(options.memory(), options.threads(), options.spillTo());
    sharing = new Sharing(plans);
    steps = new StepBook(sharing.nodes(), origins, options.previewRows());
    RejectsFiles rejects =
        options.rejectsTo() == null
            ? null
            : new RejectsFiles(
                options.rejectsTo(),
                () -> origins.all().stream().map(input -> input.path).toList());
    ledger =
        new Ledger(
            options, origins, steps, new RejectedRows(new RawRecords(origins, workspace), rejects));
    this.backend = backend.apply(this);
  }

  <T> List<T> toList(PlanNode<T> plan) {
    List<T> rows = new ArrayList<>();
    try {
      run(plan, partition -> partition, batch -> each(batch, rows::add));
      ledger.warnOfMissingPreviews();
      ledger.succeed();
    } catch (Throwable failure) {
      ledger.fail(failure);
      throw failure;
    } finally {
      close();
    }
    return rows;
  }

  /** Runs to the end, with some more work done on each partition's own thread. */
  <T, R> void run(
      PlanNode<T> plan, Function<Partition<T>, Partition<R>> work, Consumer<Batch<R>> action) {
    ledger.drain(backend.whole(plan, work), action);
  }

  /** Deletes the run's temporary files. */
  public void close() {
    try {
      ledger.rejected.close();
      backend.close();
    } finally {
      versions.close();
      workspace.close();
    }
  }

  static <T> void each(Batch<T> batch, Consumer<T> action) {
    for (int i = 0; i < batch.size(); i++) {
      action.accept(batch.row(i));
    }
  }
}
