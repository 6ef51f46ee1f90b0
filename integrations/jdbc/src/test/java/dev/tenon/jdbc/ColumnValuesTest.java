package dev.tenon.jdbc;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.TenonException;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.spi.Texts;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * In every type of every database, a value comes back as it was given, or was the bad row {@code
 * does-not-fit}.
 */
class ColumnValuesTest {
  interface Cell {
    int id();

    Object v();
  }

  @Schema
  record OfText(@Key int id, String v) implements Cell {}

  @Schema
  record OfDecimal(@Key int id, BigDecimal v) implements Cell {}

  @Schema
  record OfLong(@Key int id, @NotNull Long v) implements Cell {}

  @Schema
  record OfDouble(@Key int id, @NotNull Double v) implements Cell {}

  @Schema
  record OfFloat(@Key int id, @NotNull Float v) implements Cell {}

  @Schema
  record OfBoolean(@Key int id, @NotNull Boolean v) implements Cell {}

  @Schema
  @SuppressWarnings("ArrayRecordComponent")
  record OfBytes(@Key int id, byte[] v) implements Cell {}

  @Schema
  record OfUuid(@Key int id, UUID v) implements Cell {}

  @Schema
  record OfDate(@Key int id, LocalDate v) implements Cell {}

  @Schema
  record OfTime(@Key int id, LocalTime v) implements Cell {}

  @Schema
  record OfDateTime(@Key int id, LocalDateTime v) implements Cell {}

  @Schema
  record OfInstant(@Key int id, Instant v) implements Cell {}

  @Schema
  record OfMoment(@Key int id, OffsetDateTime v) implements Cell {}

  /** Rows of one Java type. The first of them must fit in every column that they are tried in. */
  private record Sample<T extends Cell>(
      RecordSchema<T> schema, List<T> rows, BiFunction<Integer, T, T> renumber) {
    static <V, T extends Cell> Sample<T> of(
        RecordSchema<T> schema,
        BiFunction<Integer, V, T> make,
        List<V> edges,
        Function<Random, V> any) {
      Random random = new Random(15);
      List<V> values =
          Stream.concat(edges.stream(), Stream.generate(() -> any.apply(random)).limit(40))
              .toList();
      return new Sample<>(
          schema,
          IntStream.range(0, values.size()).mapToObj(i -> make.apply(i, values.get(i))).toList(),
          (id, row) -> make.apply(id, values.get(row.id())));
    }
  }

  private static final List<String> LETTERS =
      List.of("a", "B", "é", "😀", "'", "\\", "\"", "0", "7", ".", "\n", "{", ",");
  private static final List<Integer> NANOS =
      List.of(0, 0, 500_000_000, 123_000_000, 123_456_000, 123_456_789, 999_999_999);

  private static Sample<OfText> texts(String... values) {
    return Sample.of(
        ColumnValuesTest_OfTextSchema.INSTANCE, OfText::new, List.of(values), unused -> values[0]);
  }

  private static BigDecimal decimal(Random random) {
    return new BigDecimal(new BigInteger(random.nextInt(1, 80), random), random.nextInt(-3, 8))
        .multiply(BigDecimal.valueOf(random.nextBoolean() ? 1 : -1));
  }

  private static LocalDate date(Random random) {
    return LocalDate.ofEpochDay(
        random.nextInt(4) == 0
            ? random.nextInt(-3_000_000, 4_000_000)
            : random.nextInt(-200_000, 30_000));
  }

  private static LocalTime time(Random random) {
    return LocalTime.ofSecondOfDay(random.nextInt(86_400))
        .withNano(NANOS.get(random.nextInt(NANOS.size())));
  }

  private static final LocalDateTime NOON = LocalDateTime.of(2021, 3, 4, 12, 0);
  private static final Map<String, List<Sample<?>>> SAMPLES =
      Map.ofEntries(
          entry(
              "text",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfTextSchema.INSTANCE,
                      OfText::new,
                      List.of(
                          "a",
                          "",
                          "ABCDE",
                          "ABCDEFGH",
                          "a\0b",
                          "\ud83d",
                          "a\udc00",
                          "😀😀😀",
                          "007",
                          "1e3",
                          "12",
                          "NULL",
                          "é".repeat(40),
                          "x".repeat(70_000)),
                      random ->
                          random
                              .ints(random.nextInt(8), 0, LETTERS.size())
                              .mapToObj(LETTERS::get)
                              .collect(Collectors.joining())))),
          entry("json", List.of(texts("[1]", "7", "\"a\"", "null", "{", "plain", "\"a\0\""))),
          entry("enum", List.of(texts("low", "high", "LOW", "1", "", "other"))),
          entry("interval", List.of(texts("00:00:01", "00:00:01.5", "soon"))),
          entry("array", List.of(texts("{1.50}", "{1.239}", "{1234.00}"))),
          entry(
              "number",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfDecimalSchema.INSTANCE,
                      OfDecimal::new,
                      Stream.of(
                              "100",
                              "0",
                              "1.239",
                              "1234.50",
                              "-1234.50",
                              "12350",
                              "0.001",
                              "200",
                              "1E+30",
                              "1E+400",
                              "1E-400",
                              "92233720368547758.08")
                          .map(BigDecimal::new)
                          .toList(),
                      ColumnValuesTest::decimal),
                  Sample.of(
                      ColumnValuesTest_OfLongSchema.INSTANCE,
                      OfLong::new,
                      List.of(
                          100L,
                          -1L,
                          128L,
                          256L,
                          1L << 24,
                          (1L << 24) + 1,
                          1L << 31,
                          (1L << 53) + 1,
                          Long.MAX_VALUE,
                          Long.MIN_VALUE),
                      random -> random.nextLong() >> random.nextInt(64)),
                  Sample.of(
                      ColumnValuesTest_OfDoubleSchema.INSTANCE,
                      OfDouble::new,
                      List.of(
                          100.0,
                          0.1,
                          0.1 + 0.2,
                          1.23456,
                          Double.NaN,
                          Double.POSITIVE_INFINITY,
                          Double.MAX_VALUE,
                          Double.MIN_VALUE,
                          1e-40),
                      random -> decimal(random).doubleValue()),
                  Sample.of(
                      ColumnValuesTest_OfFloatSchema.INSTANCE,
                      OfFloat::new,
                      List.of(100f, 0.1f, Float.NaN, Float.NEGATIVE_INFINITY),
                      random -> random.nextInt(100_000) / 100f))),
          entry(
              "boolean",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfBooleanSchema.INSTANCE,
                      OfBoolean::new,
                      List.of(true),
                      Random::nextBoolean))),
          entry(
              "bytes",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfBytesSchema.INSTANCE,
                      OfBytes::new,
                      List.of(new byte[] {0, -1, 92, 0}, new byte[0]),
                      random ->
                          BigInteger.valueOf(random.nextLong() >> random.nextInt(64))
                              .toByteArray()))),
          entry(
              "uuid",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfUuidSchema.INSTANCE,
                      OfUuid::new,
                      List.of(UUID.fromString("123e4567-e89b-12d3-a456-426614174000")),
                      random -> new UUID(random.nextLong(), random.nextLong())))),
          entry(
              "date",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfDateSchema.INSTANCE,
                      OfDate::new,
                      List.of(
                          NOON.toLocalDate(),
                          LocalDate.of(0, 2, 29),
                          LocalDate.of(1582, 10, 10),
                          LocalDate.of(10_000, 1, 1),
                          LocalDate.MIN,
                          LocalDate.MAX),
                      ColumnValuesTest::date))),
          entry(
              "time",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfTimeSchema.INSTANCE,
                      OfTime::new,
                      List.of(LocalTime.NOON, LocalTime.MAX),
                      ColumnValuesTest::time))),
          entry(
              "timestamp",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfDateTimeSchema.INSTANCE,
                      OfDateTime::new,
                      List.of(
                          NOON, NOON.plusNanos(500_000_000), LocalDateTime.MIN, LocalDateTime.MAX),
                      random -> date(random).atTime(time(random))))),
          entry(
              "moment",
              List.of(
                  Sample.of(
                      ColumnValuesTest_OfInstantSchema.INSTANCE,
                      OfInstant::new,
                      List.of(
                          NOON.toInstant(ZoneOffset.UTC),
                          Instant.MIN,
                          Instant.MAX,
                          Instant.MAX.minusSeconds(1)),
                      random -> date(random).atTime(time(random)).toInstant(ZoneOffset.UTC)),
                  Sample.of(
                      ColumnValuesTest_OfMomentSchema.INSTANCE,
                      OfMoment::new,
                      List.of(
                          NOON.atOffset(ZoneOffset.UTC),
                          NOON.atOffset(ZoneOffset.MAX),
                          OffsetDateTime.MAX),
                      random ->
                          date(random)
                              .atTime(time(random))
                              .atOffset(ZoneOffset.ofHours(random.nextInt(-3, 4)))))));

  private static final Map<Database.Kind, String> TYPES =
      Map.of(
          Database.Kind.POSTGRES,
          """
          text: text; varchar(5); char(5); name; "char"; code; shorter_code
          json: json; jsonb
          enum: level
          interval: interval(0)
          array: numeric(5,2)[]
          number: smallint; integer; bigint; oid; numeric; numeric(8,2); numeric(5,-2); real; double precision; float(10); money; price; quantity
          boolean: boolean; smallint
          bytes: bytea
          uuid: uuid; text
          date: date
          time: time; time(0)
          timestamp: timestamp; timestamp(0); timestamp(3)
          moment: timestamptz; timestamptz(0); second
          """,
          Database.Kind.H2,
          """
          text: varchar; varchar(5); char(5); clob; varchar_ignorecase(5)
          json: json
          enum: enum('low', 'high')
          number: tinyint; smallint; integer; bigint; numeric; numeric(8,2); decfloat; decfloat(5); real; double precision; float; float(10); float(30)
          boolean: boolean; tinyint
          bytes: varbinary; varbinary(4); binary(4); blob
          uuid: uuid; varchar
          date: date
          time: time; time(9)
          timestamp: timestamp; timestamp(0); timestamp(9)
          moment: timestamp with time zone; timestamp(9) with time zone
          """,
          Database.Kind.SQLITE,
          """
          text: text; varchar(5); datetime; uuid
          number: integer; bigint; numeric; decimal(8,2); real; double; text
          boolean: boolean; text
          bytes: blob
          uuid: text; uuid
          date: text; date
          time: text; time
          timestamp: text; datetime
          moment: text; timestamp
          """,
          Database.Kind.MARIADB,
          """
          text: text; tinytext; varchar(5); char(5); varchar(20) character set latin1; varchar(20) character set utf8mb3
          json: longtext
          enum: enum('low', 'high'); set('low', 'high')
          number: tinyint; tinyint(1); tinyint unsigned; smallint; mediumint; int; int unsigned; int(5) zerofill; bigint; bigint unsigned; bit(8); bit(64); decimal(65,30); decimal(8,2); decimal(8,2) unsigned; float; float(7,2); double
          boolean: boolean; bit(1); bigint unsigned
          bytes: varbinary(4); binary(4); blob
          uuid: char(36); binary(16)
          date: date
          time: time; time(3); time(6)
          timestamp: datetime; datetime(3); datetime(6); timestamp
          moment: timestamp; timestamp(6)
          """,
          Database.Kind.DUCKDB,
          """
          text: varchar
          enum: enum('low', 'high')
          number: tinyint; utinyint; smallint; integer; uinteger; bigint; ubigint; decimal(8,2); decimal(38,6); float; double
          boolean: boolean
          bytes: blob
          uuid: uuid; varchar
          date: date
          time: time
          timestamp: timestamp; timestamp_s; timestamp_ms; timestamp_ns
          moment: timestamptz
          """);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aValueIsStoredAsGivenOrDoesNotFit(Database.Kind kind) throws SQLException {
    // Only so does MySQL send all the digits of a FLOAT.
    checkEachType(
        kind,
        kind.isMySql() ? "&useServerPrepStmts=true" : "",
        TYPES.get(kind.isMySql() ? Database.Kind.MARIADB : kind));
  }

  @ParameterizedTest
  @EnumSource(names = {"MARIADB", "MYSQL"})
  void alsoWhereTheDriverPutsValuesInTheStatement(Database.Kind kind) throws SQLException {
    checkEachType(kind, "", TYPES.get(Database.Kind.MARIADB).replace(" float; float(7,2);", ""));
  }

  private void checkEachType(Database.Kind kind, String options, String types) throws SQLException {
    List<String> faults = new ArrayList<>();
    try (Database db = Database.of(kind, folder);
        Connection connection = DriverManager.getConnection(db.url + options)) {
      if (kind == Database.Kind.POSTGRES) {
        db.run(
            "CREATE DOMAIN code AS varchar(5)",
            "CREATE DOMAIN shorter_code AS code",
            "CREATE DOMAIN price AS numeric(8,2)",
            "CREATE DOMAIN quantity AS integer",
            "CREATE DOMAIN second AS timestamptz(0)",
            "CREATE TYPE level AS ENUM ('low', 'high')");
      }
      int tables = 0;
      for (String line : types.lines().toList()) {
        String[] parts = line.split(": ", 2);
        for (String type : parts[1].split("; ", -1)) {
          for (Sample<?> sample : SAMPLES.get(parts[0])) {
            String table = "t" + ++tables;
            db.run("CREATE TABLE " + table + " (id INTEGER PRIMARY KEY, v " + type + ")");
            faultsOf(sample, Jdbc.on(connection), table, kind.upserts())
                .forEach(fault -> faults.add(sample.schema.name() + " in " + type + ": " + fault));
          }
        }
      }
    }
    assertThat(String.join("\n", faults).replace("\0", "NUL")).isEmpty();
  }

  private static <T extends Cell> Stream<String> faultsOf(
      Sample<T> sample, Jdbc jdbc, String table, boolean upserts) {
    List<String> faults = new ArrayList<>();
    Set<Long> refused = new HashSet<>();
    Engine engine =
        Engine.local()
            .onBadRow(
                problem -> {
                  refused.add(problem.line() - 1);
                  if (!problem.code().equals("does-not-fit") || problem.line() == 1) {
                    faults.add(problem.toString());
                  }
                });
    try {
      RunReport report = engine.run(Rows.of(sample.rows), jdbc.insert(sample.schema, table));
      Map<Integer, Object> stored = new HashMap<>();
      jdbc.query(sample.schema, "SELECT * FROM " + table)
          .toList()
          .forEach(row -> stored.put(row.id(), comparable(row.v())));
      for (T row : sample.rows) {
        if (!Objects.equals(
            stored.get(row.id()), refused.contains((long) row.id()) ? null : comparable(row.v()))) {
          faults.add(Texts.show(row.v()) + " came back as " + Texts.show(stored.get(row.id())));
        }
      }
      if (report.rowsWritten() != stored.size()
          || (upserts
              && engine.run(Rows.of(sample.rows), jdbc.upsert(sample.schema, table)).rowsUnchanged()
                  != stored.size())) {
        faults.add("the counts are wrong");
      }
      if (upserts) {
        // Each row takes the value of the next, by an update.
        List<T> kept = sample.rows.stream().filter(row -> stored.containsKey(row.id())).toList();
        List<T> shifted =
            IntStream.range(0, kept.size())
                .mapToObj(
                    i -> sample.renumber.apply(kept.get(i).id(), kept.get((i + 1) % kept.size())))
                .toList();
        Rows.of(shifted).writeTo(jdbc.upsert(sample.schema, table));
        List<T> updated =
            jdbc.query(sample.schema, "SELECT * FROM " + table + " ORDER BY id").toList();
        for (int i = 0; i < shifted.size(); i++) {
          if (!comparable(shifted.get(i).v()).equals(comparable(updated.get(i).v()))) {
            faults.add(
                Texts.show(shifted.get(i).v())
                    + " was updated to "
                    + Texts.show(updated.get(i).v()));
          }
        }
      }
    } catch (TenonException e) {
      faults.add(e.getMessage().substring(0, Math.min(300, e.getMessage().length())));
    }
    return faults.stream().limit(2);
  }

  /** A column has its own scale, and keeps a moment without its offset. */
  private static Object comparable(Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.stripTrailingZeros();
    }
    return value instanceof byte[] bytes
        ? HexFormat.of().formatHex(bytes)
        : value instanceof OffsetDateTime moment ? moment.toInstant() : value;
  }
}
