package dev.tenon.benchmarks.spark;

import static dev.tenon.benchmarks.harness.Comparison.time;
import static dev.tenon.benchmarks.harness.Side.TENON;
import static dev.tenon.benchmarks.spark.SparkContests.SQL;
import static dev.tenon.benchmarks.spark.SparkContests.WHOLE;

import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.harness.Workload;
import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.Table;
import dev.tenon.benchmarks.tpch.TpchFiles;
import dev.tenon.benchmarks.tpch.TpchWorkload;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Checks and times question 3, the reshape and the join, on Spark in local mode. */
@Command(name = "benchmarks-spark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Main implements Callable<Integer> {
  private static final List<Entry> ENTRIES =
      List.of(
          new Entry("q3", SparkContests::q3, List.of(time(TENON, SQL).atMost(1), time(WHOLE, SQL))),
          new Entry("reshape", SparkContests::reshape, List.of(time(TENON, SQL))),
          new Entry("join", SparkContests::join, List.of(time(TENON, SQL), time(WHOLE, SQL))));

  private final PrintWriter out;

  @Option(names = "--rounds", description = "How often each side is timed.")
  private int rounds = 3;

  @Option(names = "--rows", description = "A table's rows.")
  private int rows = 5_000_000;

  @Option(names = "--scale", description = "TPC-H's scale factor.")
  private double scale = 1;

  @Option(names = "--data", description = "Where tables are generated, once.")
  private Path folder = Path.of("target", "data");

  private record Entry(
      String name, Function<SparkContests, Contest> contest, List<Comparison> comparisons) {}

  Main(PrintWriter out) {
    this.out = out;
  }

  /** Exits with 0 once all has run, and with 1 if answers differ. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    System.exit(new CommandLine(new Main(out)).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Files.createDirectories(folder);
    Settings settings = new Settings(rounds, rounds, Set.of("tenon", "whole", "sql"), out);
    SparkSession spark = session();
    try {
      for (Table table : Table.values()) {
        for (Entry entry : ENTRIES) {
          new Workload(
                  "%s on Spark; %s table, %,d rows".formatted(entry.name(), table, rows),
                  entry.comparisons(),
                  contests(spark, entry, new Data(table, rows, folder).forRehearsal()),
                  contests(spark, entry, new Data(table, rows, folder)))
              .run(settings);
        }
      }
      new Workload(
              "TPC-H from Parquet on Spark, at scale " + scale,
              List.of(time(TENON, SQL).atMost(1).noneAbove(1)),
              () ->
                  TpchContests.of(
                      spark, TpchFiles.at(Math.max(TpchWorkload.LEAST_SCALE, scale / 10), folder)),
              () -> TpchContests.of(spark, TpchFiles.at(scale, folder)))
          .run(settings);
    } finally {
      spark.stop();
    }
    return 0;
  }

  private static Callable<List<Contest>> contests(SparkSession spark, Entry entry, Data data) {
    return () -> List.of(entry.contest().apply(new SparkContests(spark, data)));
  }

  /** The default of 200 shuffle partitions would slow Spark SQL on one machine. */
  private SparkSession session() {
    return SparkSession.builder()
        .master("local[*]")
        .config("spark.ui.enabled", false)
        .config("spark.log.level", "ERROR")
        .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
        .config("spark.sql.shuffle.partitions", Runtime.getRuntime().availableProcessors())
        .getOrCreate();
  }
}
