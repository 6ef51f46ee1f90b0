package dev.tenon.benchmarks.problems;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.annotations.OneOf;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Report;
import dev.tenon.benchmarks.harness.Rounds;
import dev.tenon.benchmarks.harness.Sample;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** Copies a file through two steps: once with every row good, and once with every row bad. */
public final class BadRowsWorkload {
  /** The most rows that a file has. */
  public static final int ROWS = 1_000_000;

  private static final Side GOOD = new Side("good rows", "tenon", false);
  private static final Side BAD = new Side("bad rows", "tenon", false);
  private static final Csv<Sale> CSV = Csv.of(BadRowsWorkload_SaleSchema.INSTANCE);

  @Schema
  record Sale(
      long id, int units, LocalDate day, @OneOf({"web", "shop"}) String channel, String code) {}

  @Transforms
  interface Cleaning {
    @Steps("check units >= 0 else 'negative'; set units = it + toInt(code)")
    Rows<Sale> clean(Rows<Sale> sales);
  }

  private final Path folder;
  private final int rows;

  /** The workload, whose files go into a folder. */
  public BadRowsWorkload(Path folder, int rows) {
    this.folder = folder.resolve("bad-rows");
    this.rows = rows;
  }

  /** Times each kind of fault. */
  public void run(Settings settings) throws Exception {
    if (!settings.wants(BAD)) {
      return;
    }
    settings.out().printf("%nBad rows against good ones%n");
    Path csv = write("good.csv", i -> i + "," + i % 90 + "," + day(i) + ",web," + i);
    compare("number", csv, i -> i + ",x" + i + "," + day(i) + ",web," + i, settings);
    compare("date", csv, i -> i + ",1," + (1900 + i % 200) + "-02-30,web," + i, settings);
    compare("constraint", csv, i -> i + ",1," + day(i) + ",post," + i, settings);
    compare("check", csv, i -> i + ",-1," + day(i) + ",web," + i, settings);
    compare("toInt", csv, i -> i + ",1," + day(i) + ",web,x" + i, settings);
    compare("overflow", csv, i -> i + ",1," + day(i) + ",web," + Integer.MAX_VALUE, settings);
    Path json = write("good.jsonl", i -> object(i, "1"));
    compare("JSON value", json, i -> object(i, "\"x" + i + "\""), settings);
    compare("JSON syntax", json, i -> object(i, ""), settings);
  }

  private static LocalDate day(int row) {
    return LocalDate.ofEpochDay(row % 20_000);
  }

  private static String object(int row, String units) {
    return "{\"id\":%d,\"units\":%s,\"day\":\"%s\",\"channel\":\"web\",\"code\":\"7\"}"
        .formatted(row, units, day(row));
  }

  private void compare(String fault, Path good, IntFunction<String> badLine, Settings settings)
      throws Exception {
    Path bad = write(isCsv(good) ? "bad.csv" : "bad.jsonl", badLine);
    Rounds.Timer timer = side -> side.equals(GOOD) ? time(good, 0) : time(bad, rows);
    timer.time(GOOD);
    timer.time(BAD);
    Map<Side, List<Sample>> samples = Rounds.run(List.of(GOOD, BAD), settings, timer);
    settings
        .out()
        .printf(
            "%s%s",
            Report.figures(fault, samples),
            Report.ratios(List.of(Comparison.time(BAD, GOOD).atMost(3)), Map.of(fault, samples)));
  }

  private static boolean isCsv(Path file) {
    return file.toString().endsWith(".csv");
  }

  private Path write(String name, IntFunction<String> line) throws IOException {
    Path file = Files.createDirectories(folder).resolve(name);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(isCsv(file) ? "id,units,day,channel,code\n" : "");
      for (int row = 0; row < rows; row++) {
        out.write(line.apply(row) + "\n");
      }
    }
    return file;
  }

  private Sample time(Path file, long bad) {
    long started = System.nanoTime();
    Rows<Sale> sales =
        isCsv(file) ? CSV.read(file) : Json.lines(BadRowsWorkload_SaleSchema.INSTANCE).read(file);
    RunReport report =
        Engine.local()
            .onBadRow(unused -> {})
            .run(
                new BadRowsWorkload_CleaningImpl().clean(sales),
                CSV.write(folder.resolve("out.csv")));
    long nanos = System.nanoTime() - started;
    if (report.rowsRejected() != bad || report.rowsWritten() != rows - bad) {
      throw new IllegalStateException(file + " should have " + bad + " bad rows: " + report);
    }
    return new Sample(nanos / 1e6, "ms", OptionalDouble.empty());
  }
}
