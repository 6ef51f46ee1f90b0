package dev.tenon.internal;

import dev.tenon.spi.Batch;
import dev.tenon.spi.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One run of the local engine. */
public final class Execution {
  private final Origins origins = new Origins();
  private final int threads;
  final Ledger ledger;

  public Execution(RunOptions options) {
    threads = options.threads();
    ledger = new Ledger(options, origins);
  }

  public <T> List<T> toList(Plan<T> plan) {
    List<T> rows = new ArrayList<>();
    forEach(plan, rows::add);
    return rows;
  }

  <T> void forEach(Plan<T> plan, Consumer<T> action) {
    Scheduler scheduler = schedule(plan);
    scheduler.drain(scheduler.whole(plan), batch -> each(batch, action));
    ledger.tellProgress();
  }

  Scheduler schedule(Plan<?> plan) {
    return new Scheduler(plan, origins, ledger, threads);
  }

  static <T> void each(Batch<T> batch, Consumer<T> action) {
    for (int i = 0; i < batch.size(); i++) {
      action.accept(batch.row(i));
    }
  }
}
