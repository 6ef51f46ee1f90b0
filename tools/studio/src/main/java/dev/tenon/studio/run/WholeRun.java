package dev.tenon.studio.run;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.Progress;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.io.connector.Fields;
import dev.tenon.jdbc.Jdbc;
import dev.tenon.studio.project.Choices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs a job on all its rows. Bad rows are reported, and the others are written. */
record WholeRun(Database database) implements Job.Inputs {

  /** What a run has done, with its page. */
  record Answer(long written, long rejected, long millis, List<Counts> steps, String page) {}

  record Counts(String kind, String text, long rowsIn, long rowsOut, long rejected) {}

  static <T> Answer of(
      Job<T> job, Choices.Output output, Database database, Consumer<Object> progress)
      throws IOException {
    Rows<T> rows = job.rows(new WholeRun(database));
    Sink<T> sink =
        output.file() != null
            ? job.file()
            : table(job.schema(), requireNonNull(output.table()), database.toWrite());
    RunReport report =
        Engine.local()
            .onBadRow(unused -> {})
            .onWarning(unused -> {})
            .onProgress(now -> progress.accept(Map.of("progress", describe(now))))
            .run(rows, sink);
    Path page = Files.createTempFile("tenon-run", ".html");
    try {
      report.writePage(page);
      return new Answer(
          report.rowsWritten(),
          report.rowsRejected(),
          report.elapsed().toMillis(),
          report.steps().stream()
              .map(
                  step ->
                      new Counts(
                          step.kind().name(),
                          step.text(),
                          step.rowsIn(),
                          step.rowsOut(),
                          step.rowsRejected()))
              .toList(),
          Files.readString(page));
    } finally {
      Files.delete(page);
    }
  }

  private static Map<String, Long> describe(Progress now) {
    return Map.of(
        "rows",
        now.rowsRead(),
        "rejected",
        now.rowsRejected(),
        "bytes",
        now.bytesRead(),
        "allBytes",
        now.bytesInAll().orElse(0));
  }

  /** A table that is missing is made. A record with a key is upserted. */
  private static <T> Sink<T> table(RecordSchema<T> schema, String name, Connection connection) {
    Jdbc jdbc = Jdbc.on(connection);
    jdbc.createTable(schema, name);
    return Fields.keyOf(schema).isEmpty() ? jdbc.insert(schema, name) : jdbc.upsert(schema, name);
  }

  @Override
  public <R> Rows<R> take(Rows<R> rows) {
    return rows;
  }

  @Override
  public <R> Rows<R> query(RecordSchema<R> schema, String sql) {
    return Jdbc.on(database.toRead()).query(schema, sql);
  }
}
