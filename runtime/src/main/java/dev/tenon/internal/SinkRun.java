package dev.tenon.internal;

import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.internal.spill.Sorter;
import dev.tenon.spi.Batch;
import dev.tenon.spi.ChunkWriter;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Faults;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Load;
import dev.tenon.spi.Plan;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;

/** A run into a sink: begin, write, and commit or abort. */
public final class SinkRun<T> implements Load.Run {
  private final Execution execution;
  private long rowsWritten;
  private long origin;
  private long inserted;
  private long updated;
  private long unchanged;

  private SinkRun(RunOptions options) {
    execution = new Execution(options);
  }

  public static <T> RunReport run(Rows<T> rows, Sink<T> sink, RunOptions options) {
    Plan<T> plan =
        sink.schema()
            .map(schema -> Plan.checked(rows, GeneratedSchema.of(schema)))
            .orElse(Plan.of(rows));
    SinkRun<T> run = new SinkRun<>(options);
    Sink.Write<T> write = opening(sink::begin);
    try {
      run.fill(write instanceof Load<T> load ? run.within(plan, load) : plan, write);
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

  /** The rows that are within a load's own limits. */
  private Plan<T> within(Plan<T> plan, Load<T> load) {
    load.join(this);
    return new Plan.Transform<>(
        plan, new CheckStage<T>(row -> Faults.of(load.problemsOf(row))), List.of());
  }

  private void fill(Plan<T> plan, Sink.Write<T> write) {
    Sink.Writer<T> writer = opening(() -> write.writer(0));
    try {
      if (writer instanceof ChunkWriter<T> chunks) {
        execution.run(plan, rows -> encoded(rows, chunks), batch -> append(batch.row(0), chunks));
      } else {
        execution.run(plan, rows -> rows, batch -> write(batch, writer));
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
