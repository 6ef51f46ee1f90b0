package dev.tenon.parquet;

import static dev.tenon.parquet.DuckDb.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.StepReport;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stages that test columns first, keep them unboxed and skip row groups give DuckDB's answers. */
class ByColumnTest {
  private static final int GROUP = 10_240;
  private static final String SALES =
      """
      select i::int id, (i % 50)::bigint shop, 'kind ' || i % 5 kind, 'note ' || i note,
        case when i % 11 > 0 then date '2020-01-01' + (i // 100)::int end sold,
        timestamptz '2020-01-01 00:00:00+00' + to_milliseconds(i * 500) stamp,
        (i % 1000 / 8)::decimal(9, 3) price,
        case when i % 7 > 0 then (9000000000000000 - i + 0.25)::decimal(18, 2) end huge,
        case when i % 3 > 0 then (i % 9)::int end units,
        case when i % 13 > 0 then i / 4 end weight
      from range(40960) t(i)""";

  @Schema(skipUnused = true)
  record Sale(
      int id,
      long shop,
      String kind,
      String note,
      Optional<LocalDate> sold,
      Instant stamp,
      BigDecimal price,
      Optional<BigDecimal> huge,
      Integer units,
      Double weight) {}

  record Shop(long shop, String town, boolean large, float rate) {}

  record Line(String text) {}

  @Transforms
  interface Queries {
    @Steps(
        """
        filter kind in ["kind 1", "kind 3"] && units > 2 && sold >= "2020-03-01" && price < 99.5
        aggregate by sold { total = sum(price * units - 1), large = sum(huge * huge), heavy = sum(weight) }
        add text = toText(sold) + "|" + toText(total) + "|" + toText(large) + "|" + toText(toLong(heavy * 4))
        require text
        keep text
        """)
    Rows<Line> totals(Rows<Sale> sales);

    @Steps(
        """
        filter stamp > "2020-01-01T01:00:00.25Z" && (units == null || units == 4)
        join shops on shop
        filter large && rate < 1
        add text = note + "|" + town + "|" + toText(price)
        keep text
        """)
    Rows<Line> joined(Rows<Sale> sales, Rows<Shop> shops);

    @Steps("filter sold >= $since && sold < \"2030-01-01\"; rename note -> text; keep text")
    Rows<Line> recent(Rows<Sale> sales, LocalDate since);

    @Steps("filter shop == 1; filter id > 40000; rename note -> text; keep text")
    Rows<Line> bySecondFilter(Rows<Sale> sales);
  }

  private static final Queries QUERIES = new ByColumnTest_QueriesImpl();
  private static final Parquet<Sale> PARQUET = Parquet.of(ByColumnTest_SaleSchema.INSTANCE);
  private static final LocalDate LATE = LocalDate.parse("2021-01-01");

  @TempDir Path folder;

  private Path written(String query, String options) throws SQLException {
    Path file = folder.resolve("sales");
    sql("copy (" + query + ") to '" + file + "' (" + options + ")");
    return file;
  }

  private Path inGroups(String query) throws SQLException {
    return written(query, "format parquet, row_group_size " + GROUP);
  }

  private static List<String> texts(Engine engine, Rows<Line> rows) {
    return engine.toList(rows).stream().map(Line::text).toList();
  }

  private static List<String> expected(String select, String rest) throws SQLException {
    List<String> lines = sql("select " + select + " from (" + SALES + ") " + rest);
    assertThat(lines).hasSizeGreaterThan(10);
    return lines;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "format csv",
        "format parquet",
        "format parquet, row_group_size 10240",
        "format parquet, row_group_size 10240, dictionary_size_limit 1",
        "format parquet, row_group_size 10240, dictionary_size_limit 1, parquet_version v2"
      })
  void theAnswersAreDuckDbs(String options) throws SQLException {
    Path file = written(SALES, options);
    Rows<Sale> sales =
        options.contains("csv")
            ? Csv.of(ByColumnTest_SaleSchema.INSTANCE).read(file)
            : PARQUET.read(file);
    List<Shop> shops = new ArrayList<>();
    for (long shop = 0; shop < 50; shop += 5) {
      shops.add(new Shop(shop, "town " + shop, shop > 10, shop / 40f));
    }
    List<String> totals =
        expected(
            "concat_ws('|', sold, sum(price * units - 1), sum(huge::decimal(38, 2) * huge), (sum(weight) * 4)::bigint)",
            "where kind in ('kind 1', 'kind 3') and units > 2 and sold >= '2020-03-01' and price < 99.5 group by sold order by sold");
    List<String> joined =
        expected(
            "concat_ws('|', note, 'town ' || shop, price)",
            "where id > 7200 and (units is null or units = 4) and shop in (15, 20, 25, 30, 35) order by id");
    for (Engine engine :
        List.of(Engine.local().threads(1), Engine.local().threads(3), Engine.local().memory(1))) {
      assertThat(texts(engine, QUERIES.totals(sales))).isEqualTo(totals);
      assertThat(texts(engine, QUERIES.joined(sales, Rows.of(shops)))).isEqualTo(joined);
    }
  }

  /** So that whoever reads the first row group fails. */
  private static void spoilFirstGroup(Path file) throws IOException, SQLException {
    List<String> starts =
        sql(
            "select coalesce(dictionary_page_offset, data_page_offset) from parquet_metadata('"
                + file
                + "') where row_group_id = 0");
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
      for (String start : starts) {
        bytes.seek(Long.parseLong(start));
        bytes.writeLong(0);
      }
    }
  }

  @Test
  void aRowGroupThatTheFirstFilterDropsIsCountedAndNotRead() throws IOException, SQLException {
    Path file = inGroups(SALES);
    spoilFirstGroup(file);
    List<Line> lines = new ArrayList<>();
    RunReport report = QUERIES.recent(PARQUET.read(file), LATE).writeTo(Sink.into(lines));
    assertThat(lines.stream().map(Line::text))
        .containsExactlyElementsOf(expected("note", "where sold >= '2021-01-01' order by id"));
    assertThat(report.sources().get(0).rowsRead()).isEqualTo(4 * GROUP);
    assertThat(report.steps().stream().limit(2).map(StepReport::rowsOut))
        .containsExactly(4L * GROUP, (long) lines.size());
    assertThatThrownBy(
            () -> QUERIES.recent(PARQUET.read(file), LocalDate.parse("2020-04-12")).toList())
        .isInstanceOf(TenonException.class);
  }

  @Test
  void aLaterFilterSkipsOnlyWhereStatisticsAreTrusted() throws IOException, SQLException {
    Path file = inGroups(SALES);
    spoilFirstGroup(file);
    assertThatThrownBy(() -> QUERIES.bySecondFilter(PARQUET.read(file)).toList())
        .isInstanceOf(TenonException.class);
    assertThat(texts(Engine.local(), QUERIES.bySecondFilter(PARQUET.trustStatistics().read(file))))
        .isEqualTo(expected("note", "where shop = 1 and id > 40000 order by id"));
  }

  @Test
  void aBadRowIsNotHiddenByAFilterUnlessStatisticsAreTrusted() throws SQLException {
    Path file =
        inGroups("select * replace (case when id <> 5 then note end as note) from (" + SALES + ")");
    List<Problem> problems = new ArrayList<>();
    Engine engine = Engine.local().onBadRow(problems::add);
    List<String> recent = expected("note", "where sold >= '2021-01-01' order by id");
    assertThat(texts(engine, QUERIES.recent(PARQUET.trustStatistics().read(file), LATE)))
        .isEqualTo(recent);
    assertThat(problems).isEmpty();
    assertThat(texts(engine, QUERIES.recent(PARQUET.read(file), LATE))).isEqualTo(recent);
    assertThat(problems)
        .extracting(problem -> problem.line() + " " + problem.field())
        .containsExactly("6 note");
  }
}
