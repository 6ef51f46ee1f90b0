package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What MySQL and MariaDB, and their two drivers, do in ways of their own. */
@ParameterizedClass
@EnumSource(
    value = Database.Kind.class,
    names = {"MARIADB", "MARIADB_BY_CONNECTOR_J", "MYSQL"})
class MySqlTest extends WithDatabase {
  @Schema
  record Item(@Key String id, String v) {}

  @Schema
  record Counter(@Key BigInteger id, long hits, int level, int made) {}

  @Schema
  record Event(@Key Instant at, String v) {}

  @Schema
  record Mixed(@Key Instant at, LocalDateTime seen) {}

  @Schema
  record Legacy(Optional<LocalDate> day, Optional<LocalDateTime> at, LocalTime time) {}

  private static final RecordSchema<Item> ITEM = MySqlTest_ItemSchema.INSTANCE;
  private static final RecordSchema<Event> EVENT = MySqlTest_EventSchema.INSTANCE;
  private static final RecordSchema<Counter> COUNTER = MySqlTest_CounterSchema.INSTANCE;

  private final List<Problem> problems = new ArrayList<>();
  private final Engine lenient = Engine.local().onBadRow(problems::add);

  private Connection connectWith(String setting) throws SQLException {
    Connection connection = db.connect();
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET " + setting);
    }
    return connection;
  }

  @Test
  void wholeNumbersHaveTheirWholeRange() throws SQLException {
    db.run(
        "CREATE TABLE t (id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY, hits INT UNSIGNED, level TINYINT(1), made YEAR)");
    Counter most =
        new Counter(BigInteger.TWO.pow(64).subtract(BigInteger.ONE), 4_294_967_295L, 5, 2155);
    Counter next = new Counter(most.id().subtract(BigInteger.ONE), 0, -5, 0);
    List<Counter> rows =
        List.of(
            most,
            next,
            new Counter(BigInteger.TWO.pow(64), -1, 128, 21),
            new Counter(BigInteger.ZERO, 1, 1, 2000));

    for (long unchanged : List.of(0L, 2L)) {
      problems.clear();
      assertThat(Database.counts(lenient.run(Rows.of(rows), db.jdbc.upsert(COUNTER, "t"))))
          .containsExactly(2 - unchanged, 0L, unchanged);
    }

    assertThat(problems).map(Problem::field).containsExactly("id", "hits", "level", "made", "id");
    assertThat(problems.get(4).message()).contains("next AUTO_INCREMENT number");
    assertThat(db.jdbc.query(COUNTER, "SELECT * FROM t ORDER BY id").toList())
        .containsExactly(next, most);
  }

  @Test
  void aPlainInsertMayAskForTheNextNumber() throws SQLException {
    db.run("CREATE TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, hits INT, level INT, made INT)");
    Counter unnumbered = new Counter(BigInteger.ZERO, 1, 1, 1);

    load(List.of(unnumbered, unnumbered), db.jdbc.insert(COUNTER, "t"));

    assertThat(db.rows("SELECT id FROM t")).containsExactly("1", "2");
  }

  /** The first two are both half past one in New York, whose zone the servers of CI have. */
  @Test
  void aTimestampHoldsItsMomentInAnyZone() throws SQLException {
    List<Event> events =
        Stream.of("2021-11-07T05:30:00Z", "2021-11-07T06:30:00Z", "2022-07-01T00:00:00.000001Z")
            .map(at -> new Event(Instant.parse(at), ""))
            .toList();
    db.jdbc.createTable(EVENT, "t");
    load(events, db.jdbc.upsert(EVENT, "t"));

    assertThat(db.rows("SELECT UNIX_TIMESTAMP(at) FROM t ORDER BY at"))
        .containsExactly("1636263000.000000", "1636266600.000000", "1656633600.000001");
    for (String zone : List.of("SYSTEM", "+05:45", "-09:00")) {
      try (Connection connection = connectWith("time_zone = '" + zone + "'")) {
        Jdbc jdbc = Jdbc.on(connection);
        assertThat(load(events, jdbc.upsert(EVENT, "t"))).containsExactly(0L, 0L, 3L);
        assertThat(
                jdbc.query(EVENT, "SELECT * FROM t WHERE at > ? ORDER BY at", events.get(0).at())
                    .toList())
            .isEqualTo(events.subList(1, 3));
        assertThat(
                jdbc.query(
                        ITEM, "SELECT @@time_zone AS id, v FROM t WHERE at = ?", events.get(2).at())
                    .toList())
            .containsExactly(new Item(zone, ""));
      }
    }
    assertThatThrownBy(
            () -> load(List.of(new Event(Instant.EPOCH, "")), db.jdbc.upsert(EVENT, "t")))
        .hasMessageContaining("is outside the years of the column at, timestamp(6)");
  }

  @Test
  void aMomentFromTextLeavesTheZoneAlone() {
    assertThat(
            db.jdbc.query(EVENT, "SELECT '1970-01-01T00:00:00Z' AS at, @@time_zone AS v").toList())
        .map(Event::v)
        .containsExactly(
            db.jdbc.query(ITEM, "SELECT '' AS id, @@time_zone AS v").toList().get(0).v());
  }

  @Test
  void timestampsAreAllMomentsOrAllLocal() throws SQLException {
    db.run("CREATE TABLE t (at TIMESTAMP PRIMARY KEY, seen TIMESTAMP NULL)");

    assertThatThrownBy(() -> load(List.of(), db.jdbc.upsert(MySqlTest_MixedSchema.INSTANCE, "t")))
        .hasMessageContainingAll("column seen", "make both fields Instant");
    assertThatThrownBy(db.jdbc.query(MySqlTest_MixedSchema.INSTANCE, "SELECT * FROM t")::toList)
        .hasMessageContainingAll("column seen", "make both fields Instant");
  }

  @Test
  void aZeroDateIsAbsentAndOtherImpossibleTimesAreBadRows() throws SQLException {
    db.run(
        "CREATE TABLE t (day DATE, at DATETIME, time TIME)",
        "INSERT INTO t VALUES ('0000-00-00', '0000-00-00 00:00:00', '01:00'), ('2021-00-00', '2021-03-00 01:00:00', '30:00'), (NULL, NULL, '-01:00')");

    assertThat(lenient.toList(db.jdbc.query(MySqlTest_LegacySchema.INSTANCE, "SELECT * FROM t")))
        .containsExactly(new Legacy(Optional.empty(), Optional.empty(), LocalTime.of(1, 0)));
    assertThat(problems)
        .map(problem -> problem.line() + problem.field())
        .containsExactly("2day", "2at", "2time", "3time");
    assertThatThrownBy(
            db.jdbc.query(
                    MySqlTest_MixedSchema.INSTANCE,
                    "SELECT '1970-01-01T00:00:00Z' AS at, at AS seen FROM t")
                ::toList)
        .hasMessageContaining("seen: \"0000-00-00 00:00:00\"");
  }

  @Test
  void aTableMayBeInAnotherDatabase() throws SQLException {
    try (Database other = Database.of(kind, folder)) {
      db.run("CREATE TABLE t (other INT)");
      db.jdbc.createTable(ITEM, other.schema + ".t");

      load(List.of(new Item("a", "1")), db.jdbc.upsert(ITEM, other.schema + ".t"));

      assertThat(other.rows("SELECT * FROM t")).containsExactly("a 1");
    }
  }

  @Test
  void aTableWithoutTransactionsIsRefused() throws SQLException {
    db.run("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, v TEXT) ENGINE=MyISAM");

    assertThatThrownBy(() -> load(List.of(new Item("a", "1")), db.jdbc.insert(ITEM, "t")))
        .hasMessageContainingAll("its engine, MyISAM, has no transactions", "ENGINE=InnoDB");
    assertThat(db.rows("SELECT * FROM t")).isEmpty();
  }

  @Test
  void keysAreOneAsTheirCollationSays() throws SQLException {
    List<Item> items =
        Stream.of("resume", "Résumé", "other", "resume ").map(id -> new Item(id, id)).toList();
    db.jdbc.createTable(ITEM, "made");
    db.run("CREATE TABLE usual (id VARCHAR(9) COLLATE utf8mb4_general_ci PRIMARY KEY, v TEXT)");

    for (int round = 0; round < 2; round++) {
      load(items, db.jdbc.upsert(ITEM, "made"));
      load(items, db.jdbc.upsert(ITEM, "usual"));
      assertThat(db.rows("SELECT v FROM made")).hasSize(4);
      assertThat(db.rows("SELECT v FROM usual ORDER BY id")).containsExactly("other", "resume ");
    }
  }

  @Test
  void outsideStrictModeNothingIsChangedUnseen() throws SQLException {
    db.run(
        "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, v TEXT) CHARACTER SET latin1",
        "INSERT INTO t VALUES ('a', ''), ('b', ''), ('?', '')");
    List<Item> items =
        List.of(
            new Item("a", "Łódź"),
            new Item("b", "é"),
            new Item("Ł", "key"),
            new Item("c", "Ł"),
            new Item("d", ""));

    try (Connection connection = connectWith("sql_mode = ''")) {
      lenient.run(Rows.of(items), Jdbc.on(connection).upsert(ITEM, "t"));
    }

    assertThat(problems).map(Problem::line).containsExactly(1L, 3L, 4L);
    assertThat(db.rows("SELECT * FROM t ORDER BY BINARY id"))
        .containsExactly("? ", "a ", "b é", "d ");
  }

  @Test
  void aQueryThatWritesThroughAFunctionFails() throws SQLException {
    db.run(
        "CREATE TABLE t (v INT)",
        "CREATE FUNCTION touch() RETURNS TEXT DETERMINISTIC BEGIN INSERT INTO t VALUES (1); RETURN ''; END");

    try (HikariDataSource pool = db.poolOfOne()) {
      assertThatThrownBy(Jdbc.on(pool).query(ITEM, "SELECT '' AS id, touch() AS v")::toList)
          .hasMessageContaining("READ ONLY");
      Jdbc.on(pool).createTable(ITEM, "next");
      assertThat(Jdbc.on(pool).query(ITEM, "SELECT * FROM next FOR UPDATE").toList()).isEmpty();
    }
  }

  @Test
  void theCallersConnectionStaysUsableWhileAQueryIsRead() throws SQLException {
    db.jdbc.createTable(ITEM, "t");
    load(
        Stream.iterate(0, n -> n < 5000, n -> n + 1).map(n -> new Item("" + n, "")).toList(),
        db.jdbc.insert(ITEM, "t"));

    try (Connection connection = db.connect();
        Stream<Item> rows = Jdbc.on(connection).query(ITEM, "SELECT * FROM t").stream()) {
      assertThat(
              rows.filter(row -> row.id().equals("0"))
                  .flatMap(
                      row ->
                          Jdbc.on(connection)
                              .query(ITEM, "SELECT * FROM t WHERE id = '7'")
                              .toList()
                              .stream()))
          .containsExactly(new Item("7", ""));
    }
  }

  @Test
  void aResultLargerThanTheHeapIsStreamed() throws Exception {
    assumeTrue(kind != Database.Kind.MYSQL, "the driver is the same as on MariaDB");
    db.jdbc.createTable(OrderSchema.INSTANCE, "orders");
    Path log = folder.resolve("log");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeap.class.getName(),
                db.url)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(child.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }
    assertThat(log).content().isEqualToIgnoringWhitespace("10000 10000");
  }

  static final class SmallHeap {
    private SmallHeap() {}

    public static void main(String[] args) {
      Jdbc jdbc = Jdbc.on(Database.source(() -> DriverManager.getConnection(args[0])));
      String sql =
          "SELECT seq AS id, REPEAT('x', 10000) AS v, REPEAT('x', 10000) AS note FROM seq_1_to_10000";
      try (Stream<Item> items = jdbc.query(ITEM, sql.replace("seq AS", "CONCAT(seq) AS")).stream();
          Stream<Order> orders = jdbc.query(OrderSchema.INSTANCE, sql).stream()) {
        System.out.println(items.count() + " " + orders.count());
      }
    }
  }
}
