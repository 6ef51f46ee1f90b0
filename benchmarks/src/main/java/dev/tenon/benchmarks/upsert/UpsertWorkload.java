package dev.tenon.benchmarks.upsert;

import dev.tenon.Rows;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import dev.tenon.jdbc.Jdbc;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Loads rows into a table that is empty, that holds other values for them, or that holds them
 * already.
 */
public final class UpsertWorkload implements AutoCloseable {
  public static final int ROWS = 200_000;

  private static final Side HAND = new Side("hand-written batches", "hand", false);
  private static final int BATCH = 1000;
  private static final String UPSERT =
      """
      INSERT INTO %s (shop, item, name, units, price, day) VALUES (?, ?, ?, ?, ?, ?)
      ON CONFLICT (shop, item) DO UPDATE
      SET name = excluded.name, units = excluded.units, price = excluded.price, day = excluded.day""";

  private final PGSimpleDataSource database = new PGSimpleDataSource();
  private final String table = "tenon_benchmark_" + ProcessHandle.current().pid();
  private final Jdbc jdbc = Jdbc.on(database);

  @Schema
  record Stock(
      @Key int shop, @Key String item, String name, int units, BigDecimal price, LocalDate day) {}

  private interface Loader {
    void load(List<Stock> rows) throws SQLException;
  }

  /** It makes a table of its own in that database, and drops it when it is closed. */
  public UpsertWorkload(String url) {
    database.setURL(url);
    // As the driver's manual advises for batches.
    database.setReWriteBatchedInserts(true);
    jdbc.createTable(UpsertWorkload_StockSchema.INSTANCE, table);
  }

  /** The workload on so many rows. */
  public Workload of(int rows) {
    return new Workload(
        String.format(Locale.ROOT, "upsert: %,d rows into PostgreSQL", rows),
        List.of(Comparison.time(Side.TENON, HAND).atMost(1).noneAbove(1)),
        () -> contests(rows / 10),
        () -> contests(rows));
  }

  private List<Contest> contests(int count) {
    List<Stock> rows = stock(count, 1);
    return List.of(
        contest("all new", List.of(), rows),
        contest("all changed", stock(count, 2), rows),
        contest("none changed", rows, rows));
  }

  private Contest contest(String name, List<Stock> before, List<Stock> rows) {
    return new Contest(name)
        .with(Side.TENON, attempt(before, rows, this::withTenon))
        .with(HAND, attempt(before, rows, this::byHand));
  }

  private Contest.Attempt attempt(List<Stock> before, List<Stock> rows, Loader loader) {
    return new Contest.Attempt() {
      @Override
      public void prepare() throws SQLException {
        execute("TRUNCATE " + table);
        byHand(before);
        execute("VACUUM ANALYZE " + table);
      }

      @Override
      public Iterable<Stock> run() throws SQLException {
        loader.load(rows);
        return () ->
            jdbc.query(UpsertWorkload_StockSchema.INSTANCE, "SELECT * FROM " + table)
                .toList()
                .iterator();
      }
    };
  }

  private void withTenon(List<Stock> rows) {
    Rows.of(rows).writeTo(jdbc.upsert(UpsertWorkload_StockSchema.INSTANCE, table));
  }

  private void byHand(List<Stock> rows) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement upsert = connection.prepareStatement(UPSERT.formatted(table))) {
      connection.setAutoCommit(false);
      int waiting = 0;
      for (Stock row : rows) {
        upsert.setInt(1, row.shop());
        upsert.setString(2, row.item());
        upsert.setString(3, row.name());
        upsert.setInt(4, row.units());
        upsert.setBigDecimal(5, row.price());
        upsert.setObject(6, row.day());
        upsert.addBatch();
        if (++waiting % BATCH == 0) {
          upsert.executeBatch();
        }
      }
      upsert.executeBatch();
      connection.commit();
    }
  }

  private static List<Stock> stock(int count, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Stock(
                    i % 100,
                    "item-" + i / 100,
                    "name " + random.nextInt(),
                    random.nextInt(1000),
                    BigDecimal.valueOf(random.nextInt(100_000), 2),
                    LocalDate.ofEpochDay(random.nextInt(20_000))))
        .toList();
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    execute("DROP TABLE " + table);
  }
}
