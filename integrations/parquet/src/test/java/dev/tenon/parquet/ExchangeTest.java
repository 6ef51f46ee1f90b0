package dev.tenon.parquet;

import static dev.tenon.parquet.DuckDb.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partitions, decimals and bad rows, with DuckDB at the other end. */
class ExchangeTest {
  @Schema(skipUnused = true)
  record Sale(int id, Optional<String> shop, Optional<LocalDate> day) {}

  @Schema
  record Price(BigDecimal sum) {}

  record Count(long rows) {}

  @Transforms
  interface Prices {
    @DeriveResult
    @Steps(
        """
        aggregate { mean = round(mean(sum), 2), exact = max(sum) }
        rename mean -> usual
        sort by usual
        """)
    Rows<UsualPrice> usual(Rows<Price> prices);

    @Steps(
        """
        filter shop == "a/b c"
        aggregate { rows = count() }
        """)
    Rows<Count> count(Rows<Sale> sales);
  }

  private static final Parquet<Sale> SALES = Parquet.of(ExchangeTest_SaleSchema.INSTANCE);
  private static final Parquet<Price> PRICES = Parquet.of(ExchangeTest_PriceSchema.INSTANCE);
  private static final Optional<LocalDate> DAY = Optional.of(LocalDate.of(2024, 3, 4));
  private static final List<Sale> ALL =
      List.of(
          new Sale(1, Optional.of("a/b c"), DAY),
          new Sale(2, Optional.empty(), Optional.empty()),
          new Sale(3, Optional.of("Köln+50%"), DAY),
          new Sale(4, Optional.of("NULL"), DAY));
  private static final String AS_SQL =
      "(from (values (1, 'a/b c', date '2024-03-04'), (2, null, null), (3, 'Köln+50%', date '2024-03-04'), (4, 'NULL', date '2024-03-04')) t(id, shop, day))";

  @TempDir Path folder;

  @Test
  void partitionsGoBothWays() throws SQLException {
    for (String format : List.of("parquet", "csv")) {
      sql(
          "copy "
              + AS_SQL
              + " to '"
              + folder.resolve(format)
              + "' (format "
              + format
              + ", partition_by (shop, day))");
    }
    assertThat(SALES.read(folder.resolve("parquet")).toList())
        .containsExactlyInAnyOrderElementsOf(ALL);
    assertThat(Csv.of(ExchangeTest_SaleSchema.INSTANCE).read(folder.resolve("csv")).toList())
        .containsExactlyInAnyOrderElementsOf(ALL);
    assertThat(new ExchangeTest_PricesImpl().count(SALES.read(folder.resolve("parquet"))).toList())
        .containsExactly(new Count(1));
    Rows.of(ALL).writeTo(SALES.partitionBy("shop", "day").write(folder.resolve("own")));
    assertThat(
            sql(
                "select id from (select id, shop, day from '"
                    + folder
                    + "/own/**/*.parquet' intersect "
                    + AS_SQL
                    + ") order by 1"))
        .containsExactly("1", "2", "3", "4");
  }

  @Test
  void brotliIsRead() throws SQLException {
    Path file = folder.resolve("a.parquet");
    sql("copy " + AS_SQL + " to '" + file + "' (compression brotli)");
    assertThat(SALES.read(file).toList()).isEqualTo(ALL);
  }

  @Test
  void theSinkChoosesItsDecimals() throws SQLException {
    Path file = folder.resolve("a.parquet");
    Rows<Price> third = Rows.of(List.of(new Price(new BigDecimal("10.6666666666666666666667"))));
    assertThatThrownBy(() -> third.writeTo(PRICES.write(file)))
        .hasMessageContaining("decimals(38, 18, RoundingMode.HALF_UP)");
    third.writeTo(PRICES.decimals(15, 2, RoundingMode.HALF_UP).write(file));
    assertThat(sql("select typeof(sum) || ' ' || sum * sum from '" + file + "'"))
        .containsExactly("DECIMAL(15,2) 113.8489");
    assertThatThrownBy(() -> third.writeTo(PRICES.decimals(15, 2).write(file)))
        .hasMessageContaining("too many decimals");
  }

  @Test
  void aDerivedRecordCarriesTheScaleOfRound() throws SQLException {
    Path file = folder.resolve("a.parquet");
    Rows<Price> prices =
        Rows.of(
            List.of(
                new Price(BigDecimal.TEN),
                new Price(BigDecimal.TEN),
                new Price(new BigDecimal("12"))));
    new ExchangeTest_PricesImpl()
        .usual(prices)
        .writeTo(Parquet.of(UsualPriceSchema.INSTANCE).write(file));
    assertThat(
            sql(
                "select concat_ws(' ', typeof(usual), usual * usual, typeof(exact)) from '"
                    + file
                    + "'"))
        .containsExactly("DECIMAL(38,2) 113.8489 DECIMAL(38,18)");
  }

  @Test
  void aBadRowIsShownAndKeptAsJson() throws SQLException, IOException {
    Path file = folder.resolve("a.parquet");
    sql(
        "copy (select nullif(i, 250000)::int id, md5(i::text) shop, null::date as day, [1.50] tags, map {'a': true} flags from range(300000) t(i)) to '"
            + file
            + "'");
    String raw =
        "{\"id\":null,\"shop\":\""
            + sql("select md5('250000')").get(0)
            + "\",\"day\":null,\"tags\":[1.50],\"flags\":{\"a\":true}}";
    List<Problem> problems = new ArrayList<>();
    assertThat(Engine.local().onBadRow(problems::add).toList(SALES.read(file))).hasSize(299_999);
    assertThat(problems).extracting(Problem::raw).containsExactly(raw);
    Path rejects = folder.resolve("rejects.jsonl");
    assertThat(Engine.local().rejectsTo(rejects).toList(SALES.read(file))).hasSize(299_999);
    Files.writeString(rejects, Files.readString(rejects).replace("\"id\":null", "\"id\":7"));
    assertThat(Json.lines(ExchangeTest_SaleSchema.INSTANCE).read(rejects).toList())
        .extracting(Sale::id)
        .containsExactly(7);
  }
}
