package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Children;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, types and connections that real schemas have. */
class UnusualTablesTest {
  @Schema
  record Item(@Key String id, String v) {}

  @Schema
  record Pipe(@Key @Field("Size 5\"") int size, String v) {}

  @Schema
  record Day(@Key LocalDate day, Instant moment) {}

  @Schema
  record Amount(BigDecimal v) {}

  @Schema
  record Event(
      @Key Instant at,
      Instant seen,
      @Children(table = "tags", foreignKey = "at") List<String> tags) {}

  @Schema
  record At(Instant at) {}

  @Transforms
  interface Jobs {
    @Steps("union other; bring v -> old from known on id; set v = it + (old ?? ''); remove old")
    Rows<Item> merged(Rows<Item> items, Rows<Item> other, Rows<Item> known);
  }

  private static final RecordSchema<Item> ITEM = UnusualTablesTest_ItemSchema.INSTANCE;
  private static final RecordSchema<Event> EVENT = UnusualTablesTest_EventSchema.INSTANCE;
  private static final Instant NOON = Instant.parse("2021-03-04T12:00:00Z");

  @TempDir Path folder;
  private Database db;

  private void open(Database.Kind kind, String... statements) throws SQLException {
    db = Database.of(kind, folder);
    db.run(statements);
  }

  @AfterEach
  void drop() throws SQLException {
    if (db != null) {
      db.close();
    }
  }

  @Test
  void aKeyThatADomainWouldCutOverwritesNothing() throws SQLException {
    open(
        Database.Kind.POSTGRES,
        "CREATE DOMAIN code AS varchar(5)",
        "CREATE TABLE t (id code PRIMARY KEY, v text)",
        "INSERT INTO t VALUES ('ABCDE', 'old')");

    assertThatThrownBy(
            () -> Database.load(List.of(new Item("ABCDE-OTHER", "new")), db.jdbc.upsert(ITEM, "t")))
        .hasMessageContaining(
            "[does-not-fit] id: \"ABCDE-OTHER\" is too long for the column id, code(5)");
    assertThat(db.rows("SELECT * FROM t")).containsExactly("ABCDE old");
  }

  @Test
  void aKeyThatIsTooLongForItsIndexIsABadRow() throws SQLException {
    open(Database.Kind.POSTGRES, "CREATE TABLE t (id text PRIMARY KEY, v text)");
    String key =
        new Random(1)
            .ints(20_000, 'a', 'z')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    List<Problem> bad = new ArrayList<>();

    Engine.local()
        .onBadRow(bad::add)
        .run(
            Rows.of(List.of(new Item(key, "long"), new Item("a", "short"))),
            db.jdbc.upsert(ITEM, "t"));

    assertThat(bad).extracting(Problem::code).containsExactly("does-not-fit");
    assertThat(db.rows("SELECT * FROM t")).containsExactly("a short");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DUCKDB")
  void longStoredRowsAreComparedAFewAtATime(Database.Kind kind) throws SQLException {
    open(kind);
    db.jdbc.createTable(ITEM, "t");
    Database.load(items(i -> i % 2 == 0 ? "x".repeat(200_000) : "same"), db.jdbc.upsert(ITEM, "t"));
    List<String> reads = new ArrayList<>();
    Jdbc watched =
        Database.listening(
            db.url,
            (connection, sql) -> {
              if (sql.startsWith("SELECT")
                  && sql.toLowerCase(Locale.ROOT).replace('`', '"').contains("\"v\"")) {
                reads.add(sql);
              }
            });

    assertThat(Database.load(items(i -> "same"), watched.upsert(ITEM, "t")))
        .containsExactly(0L, 50L, 50L);
    assertThat(reads).as("10 MB are not read at once").hasSizeGreaterThan(3);
    assertThat(db.rows("SELECT DISTINCT v FROM t")).containsExactly("same");
  }

  private static List<Item> items(IntFunction<String> value) {
    return IntStream.range(0, 100).mapToObj(i -> new Item("k" + i, value.apply(i))).toList();
  }

  @Test
  void bitsAreReadAsText() throws SQLException {
    open(Database.Kind.POSTGRES);

    assertThat(db.jdbc.query(ITEM, "SELECT 'a' AS id, CAST('101' AS bit(3)) AS v").toList())
        .containsExactly(new Item("a", "101"));
  }

  @Test
  void sqliteTakesTextInAJsonColumn() throws SQLException {
    open(Database.Kind.SQLITE, "CREATE TABLE t (id text PRIMARY KEY, v json)");

    Database.load(List.of(new Item("a", "{\"b\": 1}")), db.jdbc.upsert(ITEM, "t"));

    assertThat(db.rows("SELECT v FROM t")).containsExactly("{\"b\": 1}");
  }

  @Test
  void aKeyMayIncludeColumnsAndHaveAnyName() throws SQLException {
    open(
        Database.Kind.POSTGRES,
        "CREATE TABLE t (\"Size 5\"\"\" int, v text, PRIMARY KEY (\"Size 5\"\"\") INCLUDE (v))");

    assertThat(
            Database.load(
                List.of(new Pipe(1, "a")),
                db.jdbc.upsert(UnusualTablesTest_PipeSchema.INSTANCE, "t")))
        .containsExactly(1L, 0L, 0L);
  }

  @Test
  void farDatesAndTheInfinitiesAreStored() throws SQLException {
    open(Database.Kind.POSTGRES, "CREATE TABLE t (day date PRIMARY KEY, moment timestamptz)");
    List<Day> days =
        List.of(
            new Day(LocalDate.MIN, Instant.MIN),
            new Day(LocalDate.of(-43, 3, 15), Instant.parse("-0043-03-15T11:00:00Z")),
            new Day(LocalDate.of(10_000, 1, 1), Instant.parse("+10000-01-01T00:00:00Z")),
            new Day(LocalDate.MAX, Instant.MAX));

    assertThat(Database.load(days, db.jdbc.upsert(UnusualTablesTest_DaySchema.INSTANCE, "t")))
        .containsExactly(4L, 0L, 0L);
    assertThat(db.rows("SELECT day FROM t ORDER BY day"))
        .containsExactly("-infinity", "0044-03-15 BC", "10000-01-01", "infinity");
    assertThat(
            db.jdbc
                .query(UnusualTablesTest_DaySchema.INSTANCE, "SELECT * FROM t ORDER BY day")
                .toList())
        .isEqualTo(days);
  }

  @ParameterizedTest
  @CsvSource({
    "POSTGRES, citext",
    "H2, varchar_ignorecase",
    "SQLITE, text COLLATE NOCASE",
    "MARIADB, varchar(9)",
    "MYSQL, varchar(9)"
  })
  void keysThatDifferOnlyInCaseAreOne(Database.Kind kind, String type) throws SQLException {
    open(kind);
    if (kind == Database.Kind.POSTGRES) {
      db.run("CREATE EXTENSION citext");
    }
    db.run("CREATE TABLE t (id " + type + " PRIMARY KEY, v text)");
    List<Item> items = List.of(new Item("a", "first"), new Item("A", "last"));

    assertThat(Database.load(items, db.jdbc.upsert(ITEM, "t"))).containsExactly(1L, 0L, 0L);
    assertThat(Database.load(items, db.jdbc.upsert(ITEM, "t").batchSize(1)))
        .containsExactly(0L, 0L, 1L);
    assertThat(db.rows("SELECT v FROM t")).containsExactly("last");
  }

  @Test
  void soAreThoseThatOnlyTheDatabaseTakesForOne() throws SQLException {
    open(Database.Kind.POSTGRES, "CREATE TABLE t (id inet PRIMARY KEY, v text)");

    for (String last : List.of("b", "c")) {
      Database.load(
          List.of(new Item("::1", "a"), new Item("0::1", last)), db.jdbc.upsert(ITEM, "t"));
      assertThat(db.rows("SELECT v FROM t")).containsExactly(last);
    }
  }

  @Test
  void aColumnsTypeMayChangeBetweenRuns() throws SQLException {
    open(Database.Kind.POSTGRES, "CREATE TABLE t (id text PRIMARY KEY, v varchar(5))");
    try (HikariDataSource pool = db.poolOfOne()) {
      for (int run = 0; run < 9; run++) {
        if (run == 8) {
          db.run("ALTER TABLE t ALTER COLUMN v TYPE text");
        }
        Database.load(List.of(new Item("a", "v" + run)), Jdbc.on(pool).upsert(ITEM, "t"));
        assertThat(Jdbc.on(pool).query(ITEM, "SELECT * FROM t").toList())
            .containsExactly(new Item("a", "v" + run));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneConnectionServesSeveralQueriesAndLoads(Database.Kind kind) throws SQLException {
    String columns = " (id varchar(9) PRIMARY KEY, v varchar(9))";
    open(kind, "CREATE TABLE a" + columns, "CREATE TABLE b" + columns, "CREATE TABLE c" + columns);
    Database.load(
        IntStream.range(0, 3000).mapToObj(i -> new Item("" + i, "v")).toList(),
        db.jdbc.insert(ITEM, "a"));

    try (HikariDataSource pool = db.poolOfOne()) {
      Jdbc jdbc = Jdbc.on(pool);
      Rows<Item> merged =
          new UnusualTablesTest_JobsImpl()
              .merged(
                  jdbc.query(ITEM, "SELECT * FROM a WHERE id < '2'"),
                  jdbc.query(ITEM, "SELECT * FROM a WHERE id >= '2'"),
                  jdbc.query(ITEM, "SELECT * FROM a"));
      Engine.local()
          .threads(4)
          .run(merged, Sink.all(jdbc.insert(ITEM, "b"), Jdbc.on(pool).insert(ITEM, "c")));
    }
    assertThat(db.rows("SELECT count(*) FROM b, c WHERE b.id = c.id AND c.v = 'vv'"))
        .containsExactly("3000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          POSTGRES | UPDATE t SET v = 'new' RETURNING *
          POSTGRES | WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone
          POSTGRES | SELECT id, touch() AS v FROM t
          SQLITE   | /* first */ update "t" set v = 'new' returning *
          H2       | SELECT * FROM FINAL TABLE (UPDATE t SET v = 'new')
          MARIADB  | DELETE FROM t RETURNING *
          DUCKDB   | INSERT INTO t VALUES ('b', 'new') RETURNING *
          """)
  void aQueryThatWritesFails(Database.Kind kind, String sql) throws SQLException {
    open(kind, "CREATE TABLE t (id varchar(9), v varchar(9))", "INSERT INTO t VALUES ('a', 'old')");
    if (kind == Database.Kind.POSTGRES) {
      db.run(
          "CREATE FUNCTION touch() RETURNS text AS $$ UPDATE t SET v = 'new' RETURNING v $$ LANGUAGE sql");
    }

    assertThatThrownBy(db.jdbc.query(ITEM, sql)::toList)
        .isInstanceOf(TenonException.class)
        .hasMessageMatching(".*(changes data|read-only).*");
    assertThat(db.rows("SELECT * FROM t")).containsExactly("a old");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t FOR UPDATE",
        "SELECT id, v, nextval('s') FROM t",
        "SELECT id, replace(v, '(delete from t', '') AS v FROM t -- ; update t set v = 1"
      })
  void oneThatLosesNothingDoesNot(String sql) throws SQLException {
    open(
        Database.Kind.POSTGRES,
        "CREATE TABLE t (id text, v text)",
        "INSERT INTO t VALUES ('a', 'old')",
        "CREATE SEQUENCE s");

    assertThat(db.jdbc.query(ITEM, sql).toList()).containsExactly(new Item("a", "old"));
  }

  @Test
  void aNumericThatIsNoNumberIsABadRow() throws SQLException {
    open(Database.Kind.POSTGRES);
    List<Problem> bad = new ArrayList<>();

    assertThat(
            Engine.local()
                .onBadRow(bad::add)
                .toList(
                    db.jdbc.query(
                        UnusualTablesTest_AmountSchema.INSTANCE,
                        "SELECT unnest(CAST('{NaN,1,Infinity}' AS numeric[])) AS v")))
        .containsExactly(new Amount(BigDecimal.ONE));
    assertThat(bad).extracting(Problem::line).containsExactly(1L, 3L);
  }

  @Test
  void withoutSavepointsAFailureSaysThatTheWholeTransactionIsGone() throws SQLException {
    open(Database.Kind.DUCKDB, "CREATE TABLE t (id text PRIMARY KEY, v text)");
    try (Connection connection = db.connect()) {
      connection.setAutoCommit(false);
      Sink<Item> sink = Jdbc.on(connection).insert(ITEM, "t");
      Database.load(List.of(new Item("a", "1")), sink);
      connection.commit();

      assertThatThrownBy(() -> Database.load(List.of(new Item("b", "2"), new Item("a", "3")), sink))
          .hasMessageContaining("the row with id = \"b\", or one of the 1 after it")
          .hasStackTraceContaining("the whole of your transaction was rolled back");
    }
    assertThat(db.rows("SELECT * FROM t")).containsExactly("a 1");
  }

  private List<Instant> instants(String sql, Object... arguments) {
    return db.jdbc.query(UnusualTablesTest_AtSchema.INSTANCE, sql, arguments).toList().stream()
        .map(At::at)
        .toList();
  }

  @Test
  void sqliteSortsInstantsInTheirOrder() throws SQLException {
    open(Database.Kind.SQLITE);
    db.jdbc.createTable(EVENT, "events");
    List<Instant> times =
        List.of(NOON, NOON.plusMillis(500), NOON.plusNanos(500_000_001), NOON.plusSeconds(1));
    Database.load(
        times.stream().map(at -> new Event(at, at, List.of())).toList(),
        db.jdbc.upsert(EVENT, "events"));

    assertThat(instants("SELECT at FROM events ORDER BY at")).isEqualTo(times);
    assertThat(instants("SELECT at FROM events WHERE at > ? ORDER BY at", NOON))
        .isEqualTo(times.subList(1, 4));
    assertThat(instants("SELECT at FROM events WHERE at = ?", NOON)).containsExactly(NOON);
  }

  @Test
  void instantsInTheEarlierSpellingAreStillMatchedAndCanBeUpgraded() throws Exception {
    open(Database.Kind.SQLITE);
    db.jdbc.createTable(EVENT, "events");
    db.run(
        "INSERT INTO events VALUES ('2021-03-04T12:00:00Z', '2021-03-04T12:00:00Z'), ('2021-03-04T12:00:00.500Z', '2021-03-04T12:00:00Z')",
        "INSERT INTO tags VALUES ('2021-03-04T12:00:00Z', 'a')");
    Event half = new Event(NOON.plusMillis(500), NOON, List.of());
    Sink<Event> upsert = db.jdbc.upsert(EVENT, "events");

    assertThat(Database.load(List.of(new Event(NOON, NOON, List.of("a")), half), upsert))
        .containsExactly(0L, 0L, 2L);
    assertThat(Database.load(List.of(new Event(NOON, half.at(), List.of("b"))), upsert))
        .containsExactly(0L, 1L, 0L);
    assertThat(db.rows("SELECT * FROM tags")).containsExactly("2021-03-04T12:00:00Z b");
    assertThatThrownBy(() -> Database.load(List.of(half), db.jdbc.insert(EVENT, "events")))
        .hasMessageContaining("UNIQUE");
    assertThat(instants("SELECT at FROM events WHERE at = ?", NOON)).containsExactly(NOON);

    String upgrade =
        Files.readString(Path.of("../../docs/databases.md"))
            .replaceFirst("(?s).*```sql\n(UPDATE events.*?)```.*", "$1");
    db.run("PRAGMA foreign_keys = OFF", upgrade, upgrade.replace("events", "tags"));
    assertThat(instants("SELECT at FROM events ORDER BY at")).containsExactly(NOON, half.at());
    assertThat(Database.load(List.of(new Event(NOON, half.at(), List.of("b")), half), upsert))
        .containsExactly(0L, 0L, 2L);
  }
}
