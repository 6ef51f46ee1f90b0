package dev.tenon.parquet;

import static dev.tenon.parquet.DuckDb.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files go both ways between Tenon and another program. */
class DuckDbTest {
  @Schema
  record Item(int id, String firstName, Optional<String> absent) {}

  @Schema
  record Kinds(
      long unsigned,
      BigDecimal small,
      BigDecimal wide,
      UUID id,
      LocalTime time,
      LocalDateTime nanos,
      LocalDateTime millis,
      Instant instant) {}

  @Schema
  record Varied(
      int unique, String few, String later, Double rare, boolean odd, List<Optional<Long>> some) {}

  @Schema
  record Converted(int whole, float single, double wide, String text) {}

  @TempDir Path folder;

  private Path written(String query, String options) throws SQLException {
    Path file = folder.resolve("duck.parquet");
    sql("copy (" + query + ") to '" + file + "' (format parquet" + options + ")");
    return file;
  }

  private <T> Path tenon(RecordSchema<T> schema, List<T> rows) {
    Path file = folder.resolve("tenon.parquet");
    Engine.local().run(Rows.of(rows), Parquet.of(schema).write(file));
    return file;
  }

  private <T> void survivesACopy(RecordSchema<T> schema, List<T> rows) throws SQLException {
    Path copy = written("from '" + tenon(schema, rows) + "'", "");
    assertThat(Parquet.of(schema).read(copy).toList()).isEqualTo(rows);
  }

  @Test
  void everyTypeSurvivesACopy() throws SQLException {
    survivesACopy(Samples_PlainSchema.INSTANCE, Samples.PLAIN);
    survivesACopy(Samples_TimesSchema.INSTANCE, Samples.TIMES);
    survivesACopy(Samples_OrderSchema.INSTANCE, Samples.ORDERS);
  }

  /**
   * The dictionary of {@code later} outgrows its page, and that of {@code unique} is given up at
   * once.
   */
  @Test
  void manyPagesHaveTheRightValuesAndStatistics() throws SQLException {
    List<Varied> rows =
        IntStream.range(0, 90_000)
            .mapToObj(
                i ->
                    new Varied(
                        i - 5,
                        "é" + i % 7,
                        i < 30_000
                            ? "same"
                            : "a text that is long enough to fill a page, number " + i,
                        i % 1000 == 0 ? Double.valueOf(-i) : null,
                        i % 2 == 1,
                        IntStream.range(0, i % 3)
                            .mapToObj(n -> Optional.of(7L * i).filter(value -> n == 0))
                            .toList()))
            .toList();
    survivesACopy(DuckDbTest_VariedSchema.INSTANCE, rows);
    Path file = folder.resolve("tenon.parquet");
    assertThat(Parquet.of(DuckDbTest_VariedSchema.INSTANCE).read(file).toList()).isEqualTo(rows);
    assertThat(
            sql(
                "select concat_ws('|', stats_min_value, stats_max_value, stats_null_count, encodings like '%DICT%')"
                    + (" from parquet_metadata('"
                        + file
                        + "') where column_id <> 3 order by column_id")))
        .containsExactly(
            "-5|89994|0|false",
            "é0|é6|0|true",
            "a text that is long enough to fill a page, number 30000|same|0|true",
            "false|true|0|false",
            "7|629993|60000|false");
  }

  @Test
  void aValueFillsAnyFieldThatHoldsItUnchanged() throws SQLException {
    Path file =
        written(
            """
            select whole::double whole, single::double single, wide::bigint wide, text::blob as text from (values
              (3.0, 0.1, 9007199254740992, 'caf\\xC3\\xA9'), (3.5, 0.5, 1, ''), (1, 0.123456789, 1, ''),
              (1, 0.5, 9007199254740993, ''), (1, 0.5, 1, '\\xFF')) t(whole, single, wide, text)""",
            "");
    List<Problem> problems = new ArrayList<>();
    assertThat(
            Engine.local()
                .onBadRow(problems::add)
                .toList(Parquet.of(DuckDbTest_ConvertedSchema.INSTANCE).read(file)))
        .containsExactly(new Converted(3, 0.1f, 0x1p53, "café"));
    assertThat(problems)
        .extracting(Problem::field)
        .containsExactly("whole", "single", "wide", "text");
  }

  @Test
  void duckDbSeesTheValues() throws SQLException {
    assertThat(
            sql(
                "select concat_ws('|', price, typeof(price), colour, text) from '"
                    + tenon(Samples_PlainSchema.INSTANCE, Samples.PLAIN)
                    + "'"))
        .containsExactly("-1234567.89|DECIMAL(9,2)|GREEN|Zoë 😀", "0.00|DECIMAL(9,2)|RED|");
    assertThat(
            sql(
                "select concat_ws('|', lines[1].quantity, sizes['s']::text, payment.Card.number) from '"
                    + tenon(Samples_OrderSchema.INSTANCE, Samples.ORDERS)
                    + "'"))
        .containsExactly("2|[1, 2]|4111", "");
    assertThat(
            sql(
                "select concat_ws('|', day, local, epoch_us(instant)) from '"
                    + tenon(Samples_TimesSchema.INSTANCE, Samples.TIMES)
                    + "'"))
        .containsExactly("1500-02-28|1969-12-31 23:59:59.000001|1709208000123456");
  }

  @Test
  void typesThatTenonDoesNotWriteAreRead() throws SQLException {
    Path file =
        written(
            """
        select 4294967295::uinteger unsigned, 1.5::decimal(4, 1) small, -1.25::decimal(30, 2) wide,
          '00000000-0000-0001-0000-000000000002'::uuid id, time '10:30' as time,
          '2024-01-01 00:00:00.123456789'::timestamp_ns nanos, '1969-01-01 00:00:00.5'::timestamp_ms millis,
          timestamptz '2024-01-01 02:00:00+02' instant
        """,
            "");

    assertThat(Parquet.of(DuckDbTest_KindsSchema.INSTANCE).read(file).toList())
        .containsExactly(
            new Kinds(
                4294967295L,
                new BigDecimal("1.5"),
                new BigDecimal("-1.25"),
                new UUID(1, 2),
                LocalTime.of(10, 30),
                LocalDateTime.parse("2024-01-01T00:00:00.123456789"),
                LocalDateTime.parse("1969-01-01T00:00:00.5"),
                Instant.parse("2024-01-01T00:00:00Z")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "compression uncompressed",
        "compression snappy",
        "compression gzip",
        "compression zstd",
        "compression lz4_raw",
        "parquet_version v2"
      })
  void columnsBindByNameInAnyEncoding(String option) throws SQLException {
    Path file =
        written(
            "select interval 1 day other, 'Ann' \"First Name\", 7::bigint \"ID\"", ", " + option);

    assertThat(Parquet.of(DuckDbTest_ItemSchema.INSTANCE).read(file).toList())
        .containsExactly(new Item(7, "Ann", Optional.empty()));
  }

  @Test
  void aBadRowIsNamedByItsNumberInTheWholeFile() throws SQLException {
    Path file =
        written(
            """
        select if(range = 400000, 1e10::bigint, range) id, if(range = 9, null, md5(range::text)) first_name
        from range(500000)
        """,
            ", row_group_size 10000");
    List<Problem> problems = new ArrayList<>();

    List<Item> rows =
        Engine.local()
            .threads(4)
            .onBadRow(problems::add)
            .toList(Parquet.of(DuckDbTest_ItemSchema.INSTANCE).read(file));

    assertThat(problems)
        .extracting(Problem::line, Problem::field)
        .containsExactly(tuple(10L, "firstName"), tuple(400_001L, "id"));
    assertThat(rows.stream().mapToInt(Item::id).toArray()).hasSize(499_998).isSorted();
  }

  @Test
  void columnsThatAreMissingOrOfAnotherTypeAreRefusedTogether() throws SQLException {
    Path file = written("select date '2024-01-01' id, 'Ann' frist_name", "");

    assertThatThrownBy(Parquet.of(DuckDbTest_ItemSchema.INSTANCE).read(file)::toList)
        .hasMessageContainingAll("duck.parquet", "id", "date", "firstName", "frist_name");
  }
}
