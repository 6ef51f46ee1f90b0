package dev.tenon.internal;

import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;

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
    try {
      Sink.Write<T> write = sink.begin();
      Cleanup.onFailure(() -> run.fillAndCommit(plan, write), write::abort);
    } catch (IOException e) {
      throw unwritable(e);
    }
    return run.execution.ledger.report(run.rowsWritten);
  }

  private void fillAndCommit(Plan<T> plan, Sink.Write<T> write) throws IOException {
    try (Sink.Writer<T> writer = write.writer(0)) {
      execution.forEach(
          plan,
          row -> {
            try {
              writer.write(row);
              rowsWritten++;
            } catch (IOException | UncheckedIOException e) {
              throw unwritable(e);
            }
          });
    }
    write.commit();
  }

  private static TenonException unwritable(Exception cause) {
    return new TenonException("cannot write the output: " + cause, cause);
  }
}
