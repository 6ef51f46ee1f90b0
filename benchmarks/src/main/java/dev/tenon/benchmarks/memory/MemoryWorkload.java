package dev.tenon.benchmarks.memory;

import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.DuckDb;
import dev.tenon.benchmarks.tables.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs each job in a 64 MB heap, on its rows and on a tenth of them.
 *
 * @param rows the rows of the timed tables, with which the jobs' rows scale
 */
public record MemoryWorkload(Path folder, int rows) {
  private static final int HEAP_MEGABYTES = 64;
  private static final int MAX_GROWTH = 12;
  private static final int MAX_MINUTES = 10;
  private static final Pattern RESULT = Pattern.compile("(?m)^(-?\\d+) (\\d+)$");

  /** The time of a run that gave the right answer, or else why it failed. */
  private record Outcome(long millis, @Nullable String failure) {}

  /** Prints a line for each job. */
  public void run(PrintWriter out) throws IOException, SQLException, InterruptedException {
    out.printf(
        "%nmemory: a heap of %d MB; ten times the rows may take %d times as long%n",
        HEAP_MEGABYTES, MAX_GROWTH);
    for (Job job : Job.values()) {
      Data full = new Data(Table.H2O, (int) Math.round(rows * job.scale), folder);
      Outcome tenth = attempt(job, new Data(Table.H2O, full.rows() / 10, folder));
      Outcome whole = tenth.failure() == null ? attempt(job, full) : tenth;
      double growth = (double) whole.millis() / Math.max(1, tenth.millis());
      boolean pass = whole.failure() == null && growth <= MAX_GROWTH;
      String detail =
          whole.failure() != null
              ? whole.failure()
              : String.format(
                  Locale.ROOT,
                  "%,d rows, %.1f heaps of CSV, in %,d ms: %.1f times the %,d ms of a tenth",
                  full.rows(),
                  Files.size(full.csv()) / (double) (HEAP_MEGABYTES << 20),
                  whole.millis(),
                  growth,
                  tenth.millis());
      out.printf(
          "  %-8s %s  %s%n", job.name().toLowerCase(Locale.ROOT), pass ? "pass" : "FAIL", detail);
    }
  }

  private Outcome attempt(Job job, Data data)
      throws IOException, SQLException, InterruptedException {
    Path log = folder.resolve("memory-" + job.name().toLowerCase(Locale.ROOT) + ".log");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Job.class.getName(),
                job.name(),
                data.csv().toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!child.waitFor(MAX_MINUTES, TimeUnit.MINUTES)) {
        return failed(data, "not done in " + MAX_MINUTES + " minutes");
      }
    } finally {
      child.destroyForcibly();
    }
    String printed = Files.readString(log);
    Matcher result = RESULT.matcher(printed);
    if (child.exitValue() != 0 || !result.find()) {
      return failed(
          data,
          printed.lines().findFirst().orElse("exit code " + child.exitValue()) + " (" + log + ")");
    }
    try (DuckDb duckDb = new DuckDb(data)) {
      String expected = duckDb.ask(job.sql, row -> row.getString(1)).get(0);
      return expected.equals(result.group(1))
          ? new Outcome(Long.parseLong(result.group(2)), null)
          : failed(data, "its answer sums to " + result.group(1) + ", and DuckDB's to " + expected);
    }
  }

  private static Outcome failed(Data data, String why) {
    return new Outcome(0, String.format(Locale.ROOT, "at %,d rows: %s", data.rows(), why));
  }
}
