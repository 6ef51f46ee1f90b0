package dev.tenon.internal.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Failures;
import dev.tenon.internal.disk.Sorter;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.RejectionSite;
import dev.tenon.internal.format.ChunkWriter;
import dev.tenon.internal.format.ChunkWriter.Chunk;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.WriteList;
import dev.tenon.internal.sink.Staged;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One write of a run, from its beginning until all its rows are staged. */
final class Filling<T> implements Load.Run {
  private final Execution execution;
  private final PlanNode<T> plan;
  private final Sink.Write<T> write;
  private long origin;
  long rowsWritten;
  long inserted;
  long updated;
  long unchanged;

  Filling(WriteList.Entry<T> entry, Execution execution, Staged staged) {
    this.execution = execution;
    plan = entry.rows();
    write = staged.add(opening(() -> execution.backend.begin(entry.sink())));
  }

  void fill() {
    execution
        .backend
        .writeInTasks(plan, write)
        .ifPresentOrElse(count -> rowsWritten = count, this::fillHere);
  }

  /** What keeps a partition to the rows that are within a load's own limits. */
  private UnaryOperator<Partition<T>> limits() {
    if (!(write instanceof Load<T> load)) {
      return rows -> rows;
    }
    load.join(this);
    return rows -> CheckStage.within(load::problemsOf, rows, execution.origins);
  }

  private void fillHere() {
    UnaryOperator<Partition<T>> fitting = limits();
    Sink.Writer<T> writer = opening(() -> write.writer(0));
    try {
      if (writer instanceof ChunkWriter<T> chunks) {
        execution.run(
            plan,
            rows -> ChunkEncoding.of(rows, fitting, chunks),
            batch -> append(batch.row(0), chunks));
      } else {
        execution.run(plan, fitting, batch -> write(batch, writer));
      }
    } catch (Throwable failure) {
      Cleanup.after(failure, writer::close);
      throw failure;
    }
    writing(writer::close);
  }

  private void append(Chunk chunk, ChunkWriter<T> writer) {
    writing(() -> writer.append(chunk.bytes()));
    rowsWritten += chunk.rows();
  }

  @Override
  public long origin() {
    return origin;
  }

  @Override
  public String place(long origin) {
    return execution.origins.place(origin, null);
  }

  @Override
  public long rowsRejected() {
    return execution.ledger.rowsRejected();
  }

  @Override
  public <V> Load.SortedBuffer<V> buffer(Codec<V> codec, Comparator<V> order) {
    return new Sorter<>(execution.workspace, codec, order);
  }

  @Override
  public void reject(long origin, List<Problem> problems) {
    Origins.Input input = execution.origins.input(origin);
    List<Problem> placed =
        problems.stream()
            .map(
                each ->
                    each.at(input.name, input.line(origin)).withGroup(Origins.group(origin, null)))
            .toList();
    rowsWritten--;
    try {
      execution.ledger.record(Notice.badRow(placed, null, RejectionSite.NONE, origin));
    } catch (RuntimeException e) {
      throw new ConsumerFailure(e);
    }
  }

  /**
   * Carries what a user's {@code onBadRow} threw through a sink, so that it reaches them as it is.
   */
  private static final class ConsumerFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    ConsumerFailure(RuntimeException cause) {
      super(cause);
    }
  }

  @Override
  public void settle() {
    execution.ledger.settle();
  }

  @Override
  @SuppressWarnings("unchecked") // Each class of key has one class of value.
  public <V> V shared(Object key, Supplier<V> make) {
    return (V) execution.sharedByLoads.computeIfAbsent(key, unused -> make.get());
  }

  @Override
  public void changed(long inserted, long updated, long unchanged) {
    this.inserted += inserted;
    this.updated += updated;
    this.unchanged += unchanged;
  }

  private void write(Batch<T> batch, Sink.Writer<T> writer) {
    try {
      for (int i = 0; i < batch.size(); i++) {
        origin = batch.origin(i);
        writer.write(batch.row(i));
      }
      rowsWritten += batch.size();
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }

  // Only the sink's own calls are wrapped: what a user's `onBadRow` throws must reach them as it
  // is.
  static <V> V opening(Callable<V> call) {
    try {
      return call.call();
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }

  static void writing(Cleanup.Action call) {
    try {
      call.run();
    } catch (ConsumerFailure e) {
      throw (RuntimeException) requireNonNull(e.getCause());
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }
}
