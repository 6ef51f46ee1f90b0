package dev.tenon.benchmarks.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Digest;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The 22 queries, from files, beside DuckDB. */
public final class TpchWorkload {
  /** How many queries there are. */
  public static final int QUERIES = 22;

  /** Below this scale, some queries have nothing to sum. */
  public static final double LEAST_SCALE = 0.02;

  private static final Side DUCKDB = new Side("DuckDB", "duckdb", false);

  private final Path folder;
  private final double scale;
  private final Set<Integer> numbers;

  /**
   * A cell of an answer. DuckDB's means and quotients are doubles, so fractions are compared as
   * such.
   */
  private record Cell(int row, int column, @Nullable Object value) {}

  /** The queries of these numbers, or all if none is given. */
  public TpchWorkload(Path folder, double scale, Set<Integer> numbers) {
    this.folder = folder;
    this.scale = scale;
    this.numbers = numbers;
  }

  /** Runs them from CSV files. */
  public void fromCsv(Settings settings) throws Exception {
    run(TpchFiles.Format.CSV, Comparison.time(Side.TENON, DUCKDB).atMost(0.7), settings);
  }

  /** Runs them from Parquet files. */
  public void fromParquet(Settings settings) throws Exception {
    run(
        TpchFiles.Format.PARQUET,
        Comparison.time(Side.TENON, DUCKDB).atMost(2).noneAbove(5),
        settings);
  }

  private void run(TpchFiles.Format format, Comparison target, Settings settings) throws Exception {
    TpchFiles small = TpchFiles.at(Math.max(LEAST_SCALE, scale / 10), folder);
    TpchFiles full = TpchFiles.at(scale, folder);
    try (Connection ofSmall = small.duckDb(format);
        Connection ofFull = full.duckDb(format)) {
      new Workload(
              "TPC-H from " + format + ", at scale " + scale,
              List.of(target),
              () -> contests(new TenonTables(small, format), ofSmall),
              () -> contests(new TenonTables(full, format), ofFull))
          .run(settings);
    }
  }

  private List<Contest> contests(TenonTables tables, Connection duckDb) throws IOException {
    List<Contest> contests = new ArrayList<>();
    for (int number = 1; number <= QUERIES; number++) {
      int query = number;
      if (numbers.isEmpty() || numbers.contains(query)) {
        List<String> statements = sqlOf(query);
        contests.add(
            new Contest("q" + query)
                .with(
                    Side.TENON,
                    () -> {
                      List<? extends Record> rows = tables.query(query).toList();
                      return () -> cells(rows.stream().map(Digest::cellsOf).toList()).iterator();
                    })
                .with(
                    DUCKDB,
                    () -> {
                      List<List<@Nullable Object>> rows = ask(duckDb, statements);
                      return () -> cells(rows).iterator();
                    }));
      }
    }
    return contests;
  }

  /**
   * Trino's {@code decimal '0.06'} would have three decimals in DuckDB, and a bare number is the
   * same.
   */
  public static List<String> sqlOf(int query) throws IOException {
    try (InputStream in =
        requireNonNull(TpchTable.class.getResourceAsStream("queries/q" + query + ".sql"))) {
      String sql =
          new String(in.readAllBytes(), UTF_8)
              .replaceAll("(?m)^--.*", "")
              .replaceAll("decimal '([\\d.]+)'", "$1");
      return Stream.of(sql.split(";", -1)).filter(statement -> !statement.isBlank()).toList();
    }
  }

  private static List<List<@Nullable Object>> ask(Connection duckDb, List<String> statements)
      throws SQLException {
    try (Statement statement = duckDb.createStatement()) {
      for (String sql : statements.subList(0, statements.size() - 1)) {
        statement.execute(sql);
      }
      List<List<@Nullable Object>> rows = new ArrayList<>();
      try (ResultSet result = statement.executeQuery(statements.get(statements.size() - 1))) {
        int width = result.getMetaData().getColumnCount();
        while (result.next()) {
          List<@Nullable Object> row = new ArrayList<>();
          while (row.size() < width) {
            row.add(result.getObject(row.size() + 1));
          }
          rows.add(row);
        }
      }
      return rows;
    }
  }

  /**
   * With their places, as the order of the rows counts. An answer may have none, so they follow
   * their number.
   */
  public static List<Record> cells(List<List<@Nullable Object>> rows) {
    List<Record> cells = new ArrayList<>(List.of(new Cell(-1, -1, rows.size())));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        Object value = rows.get(row).get(column);
        cells.add(
            new Cell(
                row,
                column,
                value instanceof BigDecimal || value instanceof Double
                    ? (Object) ((Number) value).doubleValue()
                    : String.valueOf(value)));
      }
    }
    return cells;
  }
}
