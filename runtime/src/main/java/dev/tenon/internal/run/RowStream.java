package dev.tenon.internal.run;

import dev.tenon.internal.Cleanup;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.Batch;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A run that moves only as its stream is consumed. */
final class RowStream<T> implements Spliterator<T> {
  private final PlanNode<T> plan;
  private final Execution execution;
  private final Queue<T> ready = new ArrayDeque<>();
  private Partition.@Nullable Pump pump;

  /** Thrown once the rows that came before it have been consumed. */
  private @Nullable RuntimeException failure;

  private boolean ended;

  private RowStream(PlanNode<T> plan, Execution execution) {
    this.plan = plan;
    this.execution = execution;
  }

  static <T> Stream<T> of(PlanNode<T> plan, Execution execution) {
    RowStream<T> rows = new RowStream<>(plan, execution);
    return StreamSupport.stream(rows, false).onClose(rows::close);
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    try {
      while (ready.isEmpty() && !ended) {
        advance();
      }
      if (!ready.isEmpty()) {
        action.accept(ready.remove());
        return true;
      }
    } catch (Throwable e) {
      Cleanup.after(e, this::close);
      throw e;
    }
    if (failure != null) {
      throw failure;
    }
    return false;
  }

  private void advance() {
    Ledger ledger = execution.ledger;
    try {
      if (pump == null) {
        pump = execution.backend.<T, T>whole(plan, rows -> rows).open(this::offer, ledger::record);
      }
      ledger.tick();
      if (!pump.step()) {
        end();
        ledger.settle();
        ledger.endProgress();
      }
    } catch (RuntimeException e) {
      failure = e;
      Cleanup.after(e, this::end);
      ledger.fail(e);
    }
  }

  private void offer(Batch<T> batch) {
    if (!execution.ledger.isDoomed()) {
      Execution.each(batch, ready::add);
    }
  }

  /** An iterator that outlives its stream must not take the rows so far for all of them. */
  private void close() {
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
        if (pump != null) {
          pump.close();
        }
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
