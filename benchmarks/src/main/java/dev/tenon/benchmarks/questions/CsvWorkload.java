package dev.tenon.benchmarks.questions;

import dev.tenon.benchmarks.harness.Answers;
import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A question, answered from a table of that many rows that is written as CSV into a folder. */
public record CsvWorkload(Question<?> question, Path folder, int rows) implements Workload {
  private static final Side TENON = new Side("Tenon", "tenon");
  private static final Side WHOLE = new Side("Tenon without skipUnused", "tenonWhole");
  private static final Side JACKSON = new Side("Jackson CSV with Streams", "jackson");
  private static final Side DUCKDB = new Side("DuckDB", "duckDb");

  @Override
  public String title() {
    return String.format(Locale.ROOT, "%s, from %,d rows of CSV", question.title(), rows);
  }

  @Override
  public Class<?> benchmark() {
    return CsvBenchmark.class;
  }

  @Override
  public Map<String, String> parameters() {
    return Map.of("name", question.name(), "file", file().toString());
  }

  @Override
  public List<Comparison> comparisons() {
    return List.of(
        Comparison.time(TENON, DUCKDB).atMost(1),
        Comparison.time(TENON, JACKSON).atMost(0.35),
        Comparison.time(WHOLE, DUCKDB),
        Comparison.time(WHOLE, JACKSON));
  }

  @Override
  public void checkAnswers() throws IOException, SQLException {
    Table.write(file(), rows);
    CsvBenchmark sides = new CsvBenchmark();
    sides.name = question.name();
    sides.file = file().toString();
    try {
      List<? extends Record> tenon = sides.tenon();
      Answers.requireSame(WHOLE, tenon, sides.tenonWhole());
      Answers.requireSame(JACKSON, tenon, sides.jackson());
      Answers.requireSame(DUCKDB, tenon, sides.duckDb());
    } finally {
      sides.close();
    }
  }

  private Path file() {
    return folder.resolve("table.csv").toAbsolutePath();
  }
}
