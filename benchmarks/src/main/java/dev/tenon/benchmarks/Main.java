package dev.tenon.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tenon.benchmarks.compile.AnalysisWorkload;
import dev.tenon.benchmarks.compile.CompileWorkload;
import dev.tenon.benchmarks.compile.EditorWorkload;
import dev.tenon.benchmarks.compile.StudioWorkload;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.mapping.EntityWorkload;
import dev.tenon.benchmarks.mapping.MappingWorkload;
import dev.tenon.benchmarks.memory.MemoryWorkload;
import dev.tenon.benchmarks.problems.BadRowsWorkload;
import dev.tenon.benchmarks.questions.TableWorkloads;
import dev.tenon.benchmarks.tables.Table;
import dev.tenon.benchmarks.tpch.TpchWorkload;
import dev.tenon.benchmarks.upsert.UpsertWorkload;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks and times workloads, and prints Tenon's ratios to its peers. */
@Command(
    name = "benchmarks",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    sortOptions = false)
public final class Main implements Callable<Integer> {
  private static final List<String> ALL =
      Stream.of(
              List.of("mapping", "entities", "compile", "analysis", "editor", "studio", "bad-rows"),
              TableWorkloads.NAMES,
              List.of("tpch-csv", "tpch-parquet", "upsert", "memory"))
          .flatMap(List::stream)
          .toList();
  private static final List<String> SIDES =
      List.of("tenon", "whole", "duckdb", "jackson", "streams", "parallel", "mapstruct", "hand");

  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      paramLabel = "WORKLOAD",
      description =
          "mapping, entities, compile, analysis, editor, studio, bad-rows, csv, reshape, join, first-run, parquet-out, jsonl-in, list, jsonl-out, tpch-csv, tpch-parquet, upsert, memory. Default: all but the last two.")
  private List<String> workloads = new ArrayList<>();

  @Option(names = "--tables", split = ",", description = "h2o, skewed. Default: both.")
  private Set<Table> tables = new LinkedHashSet<>();

  @Option(
      names = "--questions",
      split = ",",
      description = "1 to 10, for csv and list. Default: all.")
  private Set<Integer> questions = new LinkedHashSet<>();

  @Option(
      names = "--sides",
      split = ",",
      description =
          "tenon, whole (Tenon without skipUnused), duckdb, jackson, streams, parallel, mapstruct, hand. Default: all.")
  private Set<String> sides = new LinkedHashSet<>();

  @Option(names = "--queries", split = ",", description = "1 to 22, for TPC-H. Default: all.")
  private Set<Integer> queries = new LinkedHashSet<>();

  @Option(names = "--scale", description = "TPC-H's scale factor.")
  private double scale = 1;

  @Option(names = "--rounds", description = "How often each side is timed.")
  private int rounds = 3;

  @Option(
      names = "--slow-rounds",
      description = "The same, for whole, for jackson on a table, and for compile.")
  private int slowRounds = 1;

  @Option(names = "--rows", description = "A table's rows. The memory workload scales with it.")
  private int rows = 5_000_000;

  @Option(names = "--data", description = "Where tables are generated, once.")
  private Path folder = Path.of("target", "data");

  private Main() {}

  /**
   * Exits with 0 once all has run, whether or not the targets are met; with 1 if answers differ.
   */
  public static void main(String[] args) {
    System.exit(command().execute(args));
  }

  static CommandLine command() {
    return new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true);
  }

  @Override
  public Integer call() throws Exception {
    CommandLine command = requireNonNull(spec).commandLine();
    require(command, ALL.containsAll(workloads), "The workloads are " + ALL);
    require(command, SIDES.containsAll(sides), "The sides are " + SIDES);
    require(
        command, questions.stream().allMatch(q -> q >= 1 && q <= 10), "The questions are 1 to 10");
    require(
        command,
        queries.stream().allMatch(q -> q >= 1 && q <= TpchWorkload.QUERIES),
        "The queries are 1 to 22");
    require(
        command,
        scale >= TpchWorkload.LEAST_SCALE,
        "--scale is at least " + TpchWorkload.LEAST_SCALE);
    require(command, rounds > 0 && slowRounds > 0, "There must be a round");
    require(command, rows >= 100 && rows <= 200_000_000, "--rows is from 100 to 200,000,000");
    PrintWriter out = command.getOut();
    Settings settings =
        new Settings(rounds, slowRounds, sides.isEmpty() ? Set.copyOf(SIDES) : sides, out);
    Runtime jvm = Runtime.getRuntime();
    out.printf(
        "Java %s, %d cores, %d MB of heap. Medians of %d rounds (least to greatest); %d of slow sides.%n",
        Runtime.version(),
        jvm.availableProcessors(),
        jvm.maxMemory() >> 20,
        rounds,
        Math.min(rounds, slowRounds));
    Files.createDirectories(folder);
    if (isChosen("mapping")) {
      new MappingWorkload().run(settings);
    }
    if (isChosen("entities")) {
      new EntityWorkload().run(settings);
    }
    if (isChosen("compile")) {
      CompileWorkload.in(folder, CompileWorkload.MAPPERS).run(settings);
    }
    if (isChosen("analysis")) {
      new AnalysisWorkload(folder).run(AnalysisWorkload.CHECKS, out);
    }
    if (isChosen("editor")) {
      new EditorWorkload(folder, EditorWorkload.DESCRIPTORS).run(EditorWorkload.EDITS, out);
    }
    if (isChosen("studio")) {
      new StudioWorkload(folder).run(StudioWorkload.BYTES, StudioWorkload.EDITS, out);
    }
    if (isChosen("bad-rows")) {
      new BadRowsWorkload(folder, Math.min(rows, BadRowsWorkload.ROWS)).run(settings);
    }
    for (Table table : tables.isEmpty() ? List.of(Table.values()) : tables) {
      List<String> chosen = TableWorkloads.NAMES.stream().filter(this::isChosen).toList();
      TableWorkloads.run(table, rows, folder, chosen, questions, settings);
    }
    if (isChosen("tpch-csv")) {
      new TpchWorkload(folder, scale, queries).fromCsv(settings);
    }
    if (isChosen("tpch-parquet")) {
      new TpchWorkload(folder, scale, queries).fromParquet(settings);
    }
    if (workloads.contains("upsert")) {
      String url = Objects.requireNonNullElse(System.getenv("TENON_POSTGRES_URL"), "");
      require(command, !url.isEmpty(), "upsert needs a JDBC URL in TENON_POSTGRES_URL");
      try (UpsertWorkload upsert = new UpsertWorkload(url)) {
        upsert.of(Math.min(rows, UpsertWorkload.ROWS)).run(settings);
      }
    }
    if (workloads.contains("memory")) {
      new MemoryWorkload(folder, rows).run(out);
    }
    return 0;
  }

  private boolean isChosen(String workload) {
    return workloads.isEmpty() || workloads.contains(workload);
  }

  private static void require(CommandLine command, boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(command, message);
    }
  }
}
