package dev.tenon.internal;

import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.spi.ChunkWriter;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Plan;
import java.util.concurrent.Callable;

/** A run into a sink: begin, write, and commit or abort. */
public final class SinkRun<T> {
  private final Execution execution;
  private long rowsWritten;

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
      run.fill(plan, write);
      writing(write::prepare);
      writing(write::commit);
    } catch (Throwable failure) {
      Cleanup.after(failure, write::abort);
      throw failure;
    }
    return run.execution.ledger.report(run.rowsWritten);
  }

  private void fill(Plan<T> plan, Sink.Write<T> write) {
    Sink.Writer<T> writer = opening(() -> write.writer(0));
    try {
      if (writer instanceof ChunkWriter<T> chunks) {
        execution.run(plan, rows -> encoded(rows, chunks), chunk -> append(chunk, chunks));
      } else {
        execution.forEach(plan, row -> write(row, writer));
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

  private void write(T row, Sink.Writer<T> writer) {
    try {
      writer.write(row);
      rowsWritten++;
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
