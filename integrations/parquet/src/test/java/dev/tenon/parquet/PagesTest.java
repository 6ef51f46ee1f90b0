package dev.tenon.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables of many pages, with DuckDB as the writer and as the oracle. */
class PagesTest {
  @Schema
  record Mixed(
      int narrow,
      long wide,
      long widened,
      double real,
      @Nullable Integer count,
      BigDecimal money,
      @Nullable BigDecimal large,
      Optional<String> text,
      @Nullable LocalDate day,
      boolean flag,
      List<Long> list) {}

  @Schema
  @SuppressWarnings("ArrayRecordComponent") // Never compared as a whole.
  record Blob(byte[] data) {}

  @TempDir Path folder;

  /** A column has at most so many distinct values, and is null in one row of so many. */
  private static String table(long distinct, int nullOneIn) {
    StringBuilder sql = new StringBuilder("select ");
    List<String> columns =
        List.of(
            "if(range % 977 = 5, 1e10::bigint, ?) narrow",
            "? * -999 wide",
            "?::int widened",
            "? / 8 as real",
            "?::int count",
            "(? / 100)::decimal(15, 2) money",
            "(? / -4)::decimal(30, 3) large",
            "'é' || ? as text",
            "date '1960-01-01' + (? % 40000)::int as day",
            "? % 2 = 0 flag");
    for (int i = 0; i < columns.size(); i++) {
      String value =
          "if(hash(range, %d) %% %d = 0, null, (hash(range + %d) %% %d)::bigint)"
              .formatted(i, nullOneIn, i, distinct);
      sql.append(columns.get(i).replace("?", value)).append(", ");
    }
    return sql + "range(range % 3) list from range(30000)";
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1000000000, v1, snappy",
    "3, 40, v1, zstd",
    "700, 15, v2, gzip",
    "1000000000, 1000000000, v1, lz4_raw",
    "1000000000, 20, v1, uncompressed",
    "1000000000, 20, v2, snappy",
    "5000, 3000, v2, zstd"
  })
  void rowsAndBadRowsAreThoseThatDuckDbReads(
      long distinct, int nullOneIn, String version, String codec) throws SQLException {
    Path file = folder.resolve("duck.parquet");
    List<Mixed> good = new ArrayList<>();
    List<Long> badLines = new ArrayList<>();
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      statement.execute(
          "copy (%s) to '%s' (parquet_version %s, compression %s, row_group_size 11000)"
              .formatted(table(distinct, nullOneIn), file, version, codec));
      ResultSet row =
          statement.executeQuery(
              "select *, coalesce(narrow < 1e10 and (wide + widened + real + money) is not null and flag is not null, false) from '"
                  + file
                  + "'");
      for (long line = 1; row.next(); line++) {
        if (row.getBoolean(12)) {
          good.add(mixed(row));
        } else {
          badLines.add(line);
        }
      }
    }
    Parquet<Mixed> parquet = Parquet.of(PagesTest_MixedSchema.INSTANCE);
    List<Problem> problems = new ArrayList<>();

    assertThat(Engine.local().onBadRow(problems::add).toList(parquet.read(file)))
        .hasSizeGreaterThan(15_000)
        .isEqualTo(good);
    assertThat(problems.stream().map(Problem::line).distinct().toList())
        .isNotEmpty()
        .isEqualTo(badLines);

    // Tenon's own pages are shorter, and its dictionaries may end midway.
    Rows.of(good).writeTo(parquet.write(file));
    assertThat(parquet.read(file).toList().stream().map(PagesTest::withoutScale).toList())
        .isEqualTo(good.stream().map(PagesTest::withoutScale).toList());
  }

  private static Mixed mixed(ResultSet row) throws SQLException {
    return new Mixed(
        row.getInt(1),
        row.getLong(2),
        row.getLong(3),
        row.getDouble(4),
        (Integer) row.getObject(5),
        row.getBigDecimal(6),
        row.getBigDecimal(7),
        Optional.ofNullable(row.getString(8)),
        (LocalDate) row.getObject(9),
        row.getBoolean(10),
        Arrays.stream((Object[]) row.getArray(11).getArray()).map(Long.class::cast).toList());
  }

  private static Mixed withoutScale(Mixed row) {
    return new Mixed(
        row.narrow,
        row.wide,
        row.widened,
        row.real,
        row.count,
        row.money.stripTrailingZeros(),
        row.large == null ? null : row.large.stripTrailingZeros(),
        row.text,
        row.day,
        row.flag,
        row.list);
  }

  @Test
  void rowsDoNotShareTheArraysOfADictionary() {
    Parquet<Blob> parquet = Parquet.of(PagesTest_BlobSchema.INSTANCE);
    Path file = folder.resolve("blobs.parquet");
    Rows.of(Collections.nCopies(100, new Blob(new byte[] {1, 2}))).writeTo(parquet.write(file));

    List<Blob> blobs = parquet.read(file).toList();
    blobs.get(0).data()[0] = 9;

    assertThat(blobs.get(1).data()).containsExactly(1, 2);
  }
}
