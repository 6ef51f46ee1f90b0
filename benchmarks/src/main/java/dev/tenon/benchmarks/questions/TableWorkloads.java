package dev.tenon.benchmarks.questions;

import static dev.tenon.benchmarks.harness.Comparison.time;
import static dev.tenon.benchmarks.harness.Side.TENON;
import static dev.tenon.benchmarks.questions.TableContests.DATABIND;
import static dev.tenon.benchmarks.questions.TableContests.DUCKDB;
import static dev.tenon.benchmarks.questions.TableContests.JACKSON_CSV;
import static dev.tenon.benchmarks.questions.TableContests.PARALLEL;
import static dev.tenon.benchmarks.questions.TableContests.STREAMS;
import static dev.tenon.benchmarks.questions.TableContests.WHOLE;

import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.harness.Workload;
import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The workloads on a table, and their targets. */
public final class TableWorkloads {
  private static final List<Comparison> BESIDE_DUCKDB =
      List.of(time(TENON, DUCKDB).atMost(0.8), time(WHOLE, DUCKDB));
  private static final List<Comparison> BESIDE_DATABIND =
      List.of(time(TENON, DATABIND).atMost(0.5));

  /** Those that need the List come last, so that it burdens no other's garbage collections. */
  private static List<Entry> entries(Table of) {
    return List.of(
        new Entry(
            "csv",
            "the questions from CSV",
            List.of(
                time(TENON, DUCKDB).atMost(of == Table.H2O ? 0.6 : 0.9).noneAbove(2),
                time(TENON, JACKSON_CSV).atMost(0.2),
                time(WHOLE, DUCKDB).atMost(of == Table.H2O ? 1 : 1.4),
                time(WHOLE, JACKSON_CSV)),
            (table, questions) -> questions.stream().map(table::fromCsv).toList()),
        new Entry(
            "reshape",
            "CSV to nested JSON Lines",
            BESIDE_DUCKDB,
            (table, unused) -> List.of(table.reshape())),
        new Entry(
            "join",
            "a look-up in 50,000 rows, from CSV",
            BESIDE_DUCKDB,
            (table, unused) -> List.of(table.join())),
        new Entry(
            "first-run",
            "question 3 as a whole process",
            List.of(time(TENON, DUCKDB).atMost(1.2)),
            (table, unused) -> List.of(table.firstRun())),
        new Entry(
            "parquet-out",
            "CSV to Parquet",
            List.of(time(TENON, DUCKDB).atMost(1.5)),
            (table, unused) -> List.of(table.writeParquet())),
        new Entry(
            "jsonl-in",
            "JSON Lines to records",
            BESIDE_DATABIND,
            (table, unused) -> List.of(table.readJsonLines())),
        new Entry(
            "list",
            "the questions on a List",
            List.of(time(TENON, STREAMS, PARALLEL).atMost(0.5)),
            (table, questions) -> {
              List<Contest> contests = new ArrayList<>();
              for (Question question : questions) {
                contests.add(table.onList(question));
              }
              return contests;
            }),
        new Entry(
            "jsonl-out",
            "a List to JSON Lines",
            BESIDE_DATABIND,
            (table, unused) -> List.of(table.writeJsonLines())));
  }

  /** The workloads' names, in the order in which they run. */
  public static final List<String> NAMES = entries(Table.H2O).stream().map(Entry::name).toList();

  private record Entry(String name, String title, List<Comparison> comparisons, Picker picker) {}

  private interface Picker {
    List<Contest> contests(TableContests<?> table, List<Question> questions) throws IOException;
  }

  private TableWorkloads() {}

  /**
   * Runs the named workloads, with the questions of these numbers, or with all if none is given.
   */
  public static void run(
      Table table,
      int rows,
      Path folder,
      List<String> names,
      Set<Integer> numbers,
      Settings settings)
      throws Exception {
    if (names.isEmpty()) {
      return;
    }
    List<Question> questions =
        Question.ALL.stream()
            .filter(q -> numbers.isEmpty() || numbers.contains(q.number()))
            .toList();
    try (TableContests<?> small = TableContests.of(new Data(table, rows, folder).forRehearsal());
        TableContests<?> full = TableContests.of(new Data(table, rows, folder))) {
      for (Entry entry : entries(table)) {
        if (names.contains(entry.name())) {
          String title =
              String.format(
                  Locale.ROOT,
                  "%s: %s; %s table, %,d rows",
                  entry.name(),
                  entry.title(),
                  table,
                  rows);
          new Workload(
                  title,
                  entry.comparisons(),
                  () -> entry.picker().contests(small, questions),
                  () -> entry.picker().contests(full, questions))
              .run(settings);
        }
      }
    }
  }
}
