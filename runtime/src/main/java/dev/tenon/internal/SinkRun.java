package dev.tenon.internal;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.internal.spill.Sorter;
import dev.tenon.spi.Batch;
import dev.tenon.spi.ChunkWriter;
import dev.tenon.spi.Codec;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Load;
import dev.tenon.spi.Plan;
import java.util.Comparator;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;

/** A run into a sink: begin, write, and commit or abort. */
public final class SinkRun<T> implements Load.Run {
  private final Execution execution;
  private long rowsWritten;
  private long origin;
  private long inserted;
  private long updated;
  private long unchanged;

  private SinkRun(Execution execution) {
    this.execution = execution;
  }

  public static <T> RunReport run(Rows<T> rows, Sink<T> sink, Execution execution) {
    Plan<T> plan = sink.schema().map(schema -> valid(rows, schema)).orElse(Plan.of(rows));
    SinkRun<T> run = new SinkRun<>(execution);
    Sink.Write<T> write = opening(() -> execution.backend.begin(sink));
    try {
      OptionalLong written = execution.backend.writeInTasks(plan, write);
      if (written.isPresent()) {
        run.rowsWritten = written.getAsLong();
        execution.ledger.tellProgress();
      } else {
        run.fill(plan, write);
      }
      writing(write::prepare);
      writing(write::commit);
    } catch (Throwable failure) {
      Cleanup.after(failure, write::abort);
      throw failure;
    } finally {
      run.execution.close();
    }
    return run.execution.ledger.report(run.rowsWritten, run.inserted, run.updated, run.unchanged);
  }

  /** The rows that satisfy a schema, which also knows how they travel. */
  public static <T> Plan<T> valid(Rows<T> rows, RecordSchema<T> schema) {
    GeneratedSchema<T> generated = GeneratedSchema.of(schema);
    return new Plan.Coded<>(Plan.checked(rows, generated), generated.codec());
  }

  /** What keeps a partition to the rows that are within a load's own limits. */
  private UnaryOperator<Partition<T>> limitsOf(Sink.Write<T> write) {
    if (!(write instanceof Load<T> load)) {
      return rows -> rows;
    }
    load.join(this);
    return rows -> CheckStage.within(load::problemsOf, rows, execution.origins);
  }

  private void fill(Plan<T> plan, Sink.Write<T> write) {
    UnaryOperator<Partition<T>> fitting = limitsOf(write);
    Sink.Writer<T> writer = opening(() -> write.writer(0));
    try {
      if (writer instanceof ChunkWriter<T> chunks) {
        execution.run(
            plan,
            rows -> encoded(fitting.apply(rows), chunks),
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

  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
  private record Chunk(byte[] bytes, int rows) {}

  private Partition<Chunk> encoded(Partition<T> rows, ChunkWriter<T> writer) {
    return rows.into(
        channel -> {
          ChunkWriter.ChunkEncoder<T> encoder = opening(writer::newEncoder);
          Outbox<Chunk> out = new Outbox<>(channel);
          return rows.open(
              batch -> {
                out.add(new Chunk(opening(() -> encoder.encode(batch)), batch.size()), 0);
                out.flush();
              },
              out::notice);
        });
  }

  private void append(Chunk chunk, ChunkWriter<T> writer) {
    writing(() -> writer.append(chunk.bytes));
    rowsWritten += chunk.rows;
  }

  @Override
  public long origin() {
    return origin;
  }

  @Override
  public String place(long origin) {
    return execution.origins.place(origin);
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
  private static <V> V opening(Callable<V> call) {
    try {
      return call.call();
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }

  private static void writing(Cleanup.Action call) {
    try {
      call.run();
    } catch (Exception e) {
      throw Failures.unwritable(e);
    }
  }
}
