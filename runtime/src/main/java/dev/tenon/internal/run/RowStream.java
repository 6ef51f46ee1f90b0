package dev.tenon.internal.run;

import dev.tenon.internal.Cleanup;
import dev.tenon.internal.flow.Backlog;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.Batch;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A run that moves only as its stream is consumed. */
final class RowStream<T> implements Spliterator<T> {
  private final PlanNode<T> plan;
  private final Execution execution;
  private final Backlog<T> ready;
  private Partition.@Nullable Pump pump;

  /** Thrown once the rows that came before it have been consumed. */
  private @Nullable RuntimeException failure;

  private boolean exhausted;
  private boolean ended;

  private RowStream(PlanNode<T> plan, Execution execution) {
    this.plan = plan;
    this.execution = execution;
    ready = new Backlog<>(execution.workspace, execution.sharing.codecOf(plan));
  }

  static <T> Stream<T> of(PlanNode<T> plan, Execution execution) {
    RowStream<T> rows = new RowStream<>(plan, execution);
    return StreamSupport.stream(rows, false).onClose(rows::close);
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    try {
      T row = ready.poll();
      while (row == null && !ended) {
        advance();
        row = ready.poll();
      }
      if (row != null) {
        action.accept(row);
        return true;
      }
    } catch (Throwable e) {
      Cleanup.after(e, this::stop);
      throw e;
    }
    if (failure != null) {
      throw failure;
    }
    return false;
  }

  private void advance() {
    if (exhausted) {
      finish();
      return;
    }
    Ledger ledger = execution.ledger;
    try {
      if (pump == null) {
        pump = execution.backend.<T, T>whole(plan, rows -> rows).open(this::offer, ledger::record);
      }
      ledger.tick();
      exhausted = !pump.step();
    } catch (RuntimeException e) {
      failure = e;
      exhausted = true;
    }
    // Ending deletes the run's files, in which rows may still wait.
    if (exhausted && !ready.hasOverflowed()) {
      finish();
    }
  }

  private void finish() {
    Ledger ledger = execution.ledger;
    if (failure == null) {
      try {
        closePump();
        ledger.settle();
        ledger.succeed();
        end();
        return;
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    Cleanup.after(failure, this::end);
    ledger.fail(failure);
  }

  private void offer(Batch<T> batch) {
    if (!execution.ledger.isDoomed()) {
      ready.add(batch);
    }
  }

  private void close() {
    try {
      // Whoever stops early has had the rows so far, and so must have the bad ones among them.
      if (!ended && failure == null) {
        execution.ledger.rejected.commit();
      }
    } finally {
      stop();
    }
  }

  private void closePump() {
    Partition.Pump open = pump;
    pump = null;
    if (open != null) {
      open.close();
    }
  }

  /** An iterator that outlives its stream must not take the rows so far for all of them. */
  private void stop() {
    if (!ended || !ready.isEmpty()) {
      ready.clear();
      failure = new IllegalStateException("the stream was closed before its end");
    }
    end();
    execution.ledger.endProgress();
  }

  private void end() {
    if (!ended) {
      ended = true;
      try {
        closePump();
      } finally {
        execution.close();
      }
    }
  }

  @Override
  public @Nullable Spliterator<T> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return Long.MAX_VALUE;
  }

  @Override
  public int characteristics() {
    return ORDERED | NONNULL;
  }
}
