package dev.tenon.internal;

import dev.tenon.internal.spill.Workspace;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run of the local engine. */
public final class Execution {
  final Origins origins = new Origins();
  final Workspace workspace;
  final Ledger ledger;

  public Execution(RunOptions options) {
    workspace = new Workspace(options.memory(), options.threads(), options.spillTo());
    ledger = new Ledger(options, origins);
  }

  public <T> List<T> toList(Plan<T> plan) {
    List<T> rows = new ArrayList<>();
    try {
      run(plan, partition -> partition, batch -> each(batch, rows::add));
    } finally {
      close();
    }
    return rows;
  }

  /** Runs to the end, with some more work done on each partition's own thread. */
  <T, R> void run(
      Plan<T> plan, Function<Partition<T>, Partition<R>> work, Consumer<Batch<R>> action) {
    Scheduler scheduler = schedule(plan);
    scheduler.drain(scheduler.whole(plan, work), action);
    ledger.tellProgress();
  }

  Scheduler schedule(Plan<?> plan) {
    return new Scheduler(plan, origins, ledger, workspace);
  }

  /** Deletes the run's temporary files. */
  void close() {
    workspace.close();
  }

  static <T> void each(Batch<T> batch, Consumer<T> action) {
    for (int i = 0; i < batch.size(); i++) {
      action.accept(batch.row(i));
    }
  }
}
