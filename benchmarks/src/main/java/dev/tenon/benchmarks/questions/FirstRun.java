package dev.tenon.benchmarks.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.DuckDb;
import dev.tenon.benchmarks.tables.RowSchema;
import dev.tenon.benchmarks.tables.SparseRowSchema;
import dev.tenon.benchmarks.tables.Table;
import dev.tenon.io.Csv;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** Question 3 as a batch job has it: once, in a JVM of its own with the default options. */
public enum FirstRun {
  TENON {
    @Override
    List<Answer.SumAndMean> ask(Data data) throws IOException {
      return (data.table() == Table.H2O
              ? new TenonSteps_OfRowImpl().q3(Csv.of(RowSchema.INSTANCE).read(data.csv()))
              : new TenonSteps_OfSparseRowImpl()
                  .q3(Csv.of(SparseRowSchema.INSTANCE).read(data.csv())))
          .toList();
    }
  },
  DUCKDB {
    @Override
    List<Answer.SumAndMean> ask(Data data) throws IOException, SQLException {
      try (DuckDb duckDb = new DuckDb(data)) {
        return duckDb.ask(
            "SELECT id3, sum(v1), avg(v3) FROM x GROUP BY id3",
            row ->
                new Answer.SumAndMean(
                    row.getString(1), row.getLong(2), DuckDb.optionalDouble(row, 3)));
      }
    }
  };

  /** What a process prints of its answer. */
  record Summary(long groups, long sums, double means) {}

  abstract List<Answer.SumAndMean> ask(Data data) throws IOException, SQLException;

  /** Starts the process, and waits for it. */
  List<Summary> run(Data data) throws IOException, InterruptedException {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                FirstRun.class.getName(),
                name(),
                data.table().name(),
                Integer.toString(data.rows()),
                data.folder().toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> printed =
        new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList();
    if (child.waitFor() != 0) {
      throw new IOException(this + " ended with " + child.exitValue());
    }
    return List.of(
        new Summary(
            Long.parseLong(printed.get(0)),
            Long.parseLong(printed.get(1)),
            Double.parseDouble(printed.get(2))));
  }

  /** The child JVM. */
  public static void main(String[] args) throws IOException, SQLException {
    List<Answer.SumAndMean> groups =
        valueOf(args[0])
            .ask(new Data(Table.valueOf(args[1]), Integer.parseInt(args[2]), Path.of(args[3])));
    long sums = 0;
    double means = 0;
    for (Answer.SumAndMean group : groups) {
      sums += group.v1() * group.id3().hashCode();
      means += group.v3() == null ? 0 : group.v3();
    }
    System.out.println(groups.size());
    System.out.println(sums);
    System.out.println(means);
  }
}
