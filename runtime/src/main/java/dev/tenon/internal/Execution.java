package dev.tenon.internal;

import dev.tenon.internal.spill.Workspace;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run, in the process that started it. */
public final class Execution {
  public final Origins origins = new Origins();
  public final Ledger ledger;
  final Workspace workspace;
  final Backend backend;

  /** A run of the local engine. */
  public Execution(RunOptions options) {
    this(options, Local::new);
  }

  public Execution(RunOptions options, Function<Execution, Backend> backend) {
    workspace = new Workspace(options.memory(), options.threads(), options.spillTo());
    ledger = new Ledger(options, origins);
    this.backend = backend.apply(this);
  }

  private record Local(Execution run) implements Backend {
    @Override
    public <T, R> Partition<R> whole(Plan<T> plan, Function<Partition<T>, Partition<R>> work) {
      return new Scheduler(plan, run.origins, run.ledger, run.workspace).whole(plan, work);
    }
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
    ledger.drain(backend.whole(plan, work), action);
    ledger.tellProgress();
  }

  /** Deletes the run's temporary files. */
  void close() {
    try {
      backend.close();
    } finally {
      workspace.close();
    }
  }

  static <T> void each(Batch<T> batch, Consumer<T> action) {
    for (int i = 0; i < batch.size(); i++) {
      action.accept(batch.row(i));
    }
  }
}
