package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TimeZone;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UpsertTest extends OnEachDatabase {
  record Address(String city, Optional<String> zip) {}

  @Schema
  record Entry(@Key String key, @Key int orderId, String value, Optional<Address> address) {
    Entry(String key, String value) {
      this(key, 1, value, Optional.empty());
    }
  }

  @Schema
  record Price(
      @Key LocalDateTime at,
      @Digits(integer = 30, fraction = 9) BigDecimal amount,
      @Size(max = 99) String label,
      Integer units) {}

  private JdbcSink<Entry> entries() {
    db.jdbc.createTable(UpsertTest_EntrySchema.INSTANCE, "entries");
    return db.jdbc.upsert(UpsertTest_EntrySchema.INSTANCE, "entries");
  }

  private List<Entry> stored() {
    return db.jdbc
        .query(UpsertTest_EntrySchema.INSTANCE, "SELECT * FROM entries ORDER BY 1, 2")
        .toList();
  }

  @Test
  void countsWhatItInsertsUpdatesAndLeaves() throws SQLException {
    Entry nested =
        new Entry(
            "a",
            2,
            "'); DROP TABLE entries; -- \\ \"{x}\"",
            Optional.of(new Address("Luna", Optional.of(""))));

    assertThat(load(List.of(new Entry("a", "1"), nested), entries())).containsExactly(2L, 0L, 0L);
    List<Entry> next = List.of(new Entry("a", "changed"), nested, new Entry("b", "NULL"));
    assertThat(load(next, entries().dryRun())).containsExactly(1L, 1L, 1L);
    assertThat(stored()).containsExactly(new Entry("a", "1"), nested);
    assertThat(load(next, entries())).containsExactly(1L, 1L, 1L);
    assertThat(load(next, entries())).containsExactly(0L, 0L, 3L);

    assertThat(stored()).isEqualTo(next);
    assertThat(db.rows("SELECT address_city FROM entries WHERE orderId = 2"))
        .containsExactly("Luna");
  }

  @Test
  void anUnchangedRowIsNotWritten() {
    load(List.of(new Entry("a", "1")), entries());
    List<String> statements = new ArrayList<>();

    load(
        List.of(new Entry("a", "1")),
        Database.listening(db.url, (connection, sql) -> statements.add(sql))
            .upsert(UpsertTest_EntrySchema.INSTANCE, "entries"));

    assertThat(statements).isNotEmpty().allMatch(sql -> sql.startsWith("SELECT"));
  }

  @Test
  void ofOneKeyTwiceTheLastWinsAtEveryBatchSize() throws SQLException {
    List<Entry> rows =
        List.of(new Entry("a", "1"), new Entry("b", "2"), new Entry("a", "3"), new Entry("a", "4"));
    for (int size = 1; size <= 5; size++) {
      Sink<Entry> sink = entries().batchSize(size);
      db.run("DELETE FROM entries");

      assertThat(
              Database.counts(
                  Engine.local().memory(size == 1 ? 1 : 1 << 20).run(Rows.of(rows), sink)))
          .containsExactly(2L, 0L, 0L);
      assertThat(load(rows, sink)).containsExactly(0L, 0L, 2L);
      assertThat(stored()).map(Entry::value).containsExactly("4", "2");
    }
  }

  @Test
  void namesAreLookedUpAndOtherColumnsKeepTheirValues() throws SQLException {
    db.run(
        "CREATE TABLE \"My \"\"Table\" (\"key\" VARCHAR(9), order_id INT, \"orderId\" INT, \"value\" VARCHAR(9), \"Address City\" VARCHAR(9), ADDRESS_ZIP VARCHAR(9), UNIQUE (\"orderId\", \"key\"))",
        "INSERT INTO \"My \"\"Table\" VALUES ('a', 77, 1, 'old', 'x', 'y')");

    assertThat(
            load(
                List.of(new Entry("a", "new")),
                db.jdbc.upsert(UpsertTest_EntrySchema.INSTANCE, "my \"table")))
        .containsExactly(0L, 1L, 0L);

    assertThat(db.rows("SELECT * FROM \"My \"\"Table\"")).containsExactly("a 77 1 new null null");
  }

  @Test
  void theTableIsCheckedBeforeAnyRowIsRead() throws SQLException {
    Rows<Entry> unread =
        Rows.of(
            () -> {
              throw new AssertionError("read");
            });
    String rest = "address_city VARCHAR(9), address_zip VARCHAR(9)";
    db.run(
        "CREATE TABLE loose (\"key\" VARCHAR(9), order_id INT UNIQUE, \"value\" VARCHAR(9), "
            + rest
            + ")",
        "CREATE TABLE other (\"key\" INT, order_id INT, valeu VARCHAR(9), " + rest + ")");

    assertThatThrownBy(
            () -> unread.writeTo(db.jdbc.upsert(UpsertTest_EntrySchema.INSTANCE, "none")))
        .hasMessage("cannot load none: there is no such table; createTable can make it");
    assertThatThrownBy(
            () -> unread.writeTo(db.jdbc.upsert(UpsertTest_EntrySchema.INSTANCE, "loose")))
        .hasMessageContaining("no primary key or unique index on (key, ");
    assertThatThrownBy(
            () -> unread.writeTo(db.jdbc.upsert(UpsertTest_EntrySchema.INSTANCE, "other")))
        .hasMessageContaining("`key` is of the type string, which does not go in the column key")
        .hasMessageMatching("(?i).*no column for `value` \\(is it \"valeu\".*");
  }

  @Test
  void whatAColumnWouldRoundOrCutIsABadRow() throws SQLException {
    db.run(
        "CREATE TABLE prices (at TIMESTAMP(0) PRIMARY KEY, amount NUMERIC(4, 2), label VARCHAR(3), units SMALLINT NOT NULL)");
    LocalDateTime noon = LocalDateTime.of(2024, 1, 1, 12, 0);
    List<Price> prices =
        List.of(
            new Price(noon, new BigDecimal("99.990"), "abc", 1),
            new Price(noon.plusNanos(1000), BigDecimal.ONE, "", 1),
            new Price(noon.plusDays(1), new BigDecimal("0.001"), "abcd", null),
            new Price(noon.plusDays(2), new BigDecimal("100"), "", 40_000));
    List<Problem> problems = new ArrayList<>();

    Engine.local()
        .onBadRow(problems::add)
        .run(Rows.of(prices), db.jdbc.upsert(UpsertTest_PriceSchema.INSTANCE, "prices"));

    // SQLite keeps a time's whole text, and any whole number.
    boolean typed = kind != Database.Kind.SQLITE;
    assertThat(problems)
        .map(problem -> problem.line() + " " + problem.field())
        .isEqualTo(
            typed
                ? List.of("2 at", "3 amount", "3 label", "3 units", "4 amount", "4 units")
                : List.of("3 amount", "3 label", "3 units", "4 amount"));
    assertThat(problems)
        .map(Problem::message)
        .anyMatch(
            message ->
                message.matches(
                    "(?i)0.001 has too many decimals for the column amount, (numeric|decimal)\\(4, ?2\\)"));
    assertThat(db.rows("SELECT count(*) FROM prices")).containsExactly(typed ? "1" : "2");
  }

  @Test
  void localTimesAreNotShiftedByTheMachinesZone() {
    TimeZone usual = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    try {
      List<Price> prices =
          Stream.of(2, 3)
              .map(
                  hour -> new Price(LocalDateTime.of(2023, 3, 12, hour, 30), BigDecimal.ONE, "", 1))
              .toList();
      db.jdbc.createTable(UpsertTest_PriceSchema.INSTANCE, "prices");

      assertThat(load(prices, db.jdbc.upsert(UpsertTest_PriceSchema.INSTANCE, "prices")))
          .containsExactly(2L, 0L, 0L);

      assertThat(
              db.jdbc
                  .query(UpsertTest_PriceSchema.INSTANCE, "SELECT * FROM prices ORDER BY 1")
                  .toList())
          .map(Price::at)
          .isEqualTo(prices.stream().map(Price::at).toList());
    } finally {
      TimeZone.setDefault(usual);
    }
  }

  record Seven(int a, int b, int c, int d, int e, int f, int g) {}

  @Schema
  record Wide(
      @Key Seven a,
      Seven b,
      Seven c,
      Seven d,
      Seven e,
      Seven f,
      Seven g,
      Seven h,
      Seven i,
      Seven j) {}

  @Test
  void aThousandRowsOfSeventyColumns() {
    List<Wide> rows =
        IntStream.range(0, 1000)
            .mapToObj(n -> new Seven(n, 1, 2, 3, 4, 5, -n))
            .map(s -> new Wide(s, s, s, s, s, s, s, s, s, s))
            .toList();
    db.jdbc.createTable(UpsertTest_WideSchema.INSTANCE, "wide");

    assertThat(load(rows, db.jdbc.upsert(UpsertTest_WideSchema.INSTANCE, "wide")))
        .containsExactly(1000L, 0L, 0L);

    assertThat(
            db.jdbc
                .query(UpsertTest_WideSchema.INSTANCE, "SELECT * FROM wide ORDER BY a_a")
                .toList())
        .isEqualTo(rows);
  }

  enum Tier {
    FREE,
    PAID
  }

  @Schema
  record Everything(
      @Key UUID id,
      @Key BigDecimal code,
      boolean flag,
      byte tiny,
      short small,
      long large,
      float single,
      double real,
      char letter,
      BigInteger huge,
      Tier tier,
      LocalDate day,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      OffsetDateTime moment,
      Duration duration,
      Optional<LocalDate> never,
      Blob blob) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Blob(byte[] bytes) {}

  @Test
  void everyTypeIsStoredAndFoundUnchanged() {
    LocalDateTime time = LocalDateTime.parse("2021-03-04T05:06:07.000008");
    Everything row =
        new Everything(
            new UUID(1, 2),
            new BigDecimal("12345678901234567890.25"),
            true,
            Byte.MIN_VALUE,
            Short.MAX_VALUE,
            Long.MIN_VALUE,
            0.1f,
            1e-300,
            'é',
            BigInteger.TEN.pow(30),
            Tier.PAID,
            time.toLocalDate(),
            time.toLocalTime(),
            time,
            time.toInstant(ZoneOffset.UTC),
            time.atOffset(ZoneOffset.UTC),
            Duration.ofMillis(-1500),
            Optional.empty(),
            new Blob(new byte[] {0, -1, '\\'}));
    db.jdbc.createTable(UpsertTest_EverythingSchema.INSTANCE, "everything");
    Sink<Everything> sink = db.jdbc.upsert(UpsertTest_EverythingSchema.INSTANCE, "everything");

    assertThat(load(List.of(row), sink)).containsExactly(1L, 0L, 0L);
    assertThat(load(List.of(row), sink)).containsExactly(0L, 0L, 1L);

    assertThat(
            db.jdbc
                .query(
                    UpsertTest_EverythingSchema.INSTANCE,
                    "SELECT * FROM everything WHERE id = ? AND tier = ? AND instant = ? AND local = ?",
                    row.id,
                    row.tier,
                    row.instant,
                    row.local)
                .toList())
        .usingRecursiveComparison()
        // A column has its own scale.
        .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
        .isEqualTo(List.of(row));
  }

  @Test
  void postgresOwnTypesTakeText() throws SQLException {
    assumeTrue(kind == Database.Kind.POSTGRES);
    db.run(
        "CREATE TYPE \"Mood\" AS ENUM ('a', 'b')",
        "CREATE TABLE entries (\"key\" \"Mood\", order_id SERIAL, \"value\" JSON, address_city CHAR(9), address_zip TEXT, PRIMARY KEY (\"key\", order_id))");
    List<Entry> rows =
        List.of(
            new Entry("a", 1, "{\"x\": 1}", Optional.of(new Address("Luna", Optional.empty()))));

    assertThat(load(rows, entries())).containsExactly(1L, 0L, 0L);
    assertThat(load(rows, entries())).containsExactly(0L, 0L, 1L);
    assertThat(stored()).isEqualTo(rows);
  }
}
