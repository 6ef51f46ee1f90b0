package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.parquet.Parquet;
import jakarta.validation.constraints.Digits;
import java.io.IOException;
import java.math.BigDecimal;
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
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows go to and from Spark SQL, directly and as Parquet. */
class DatasetsTest {
  sealed interface Payment permits Card, Cash {}

  record Card(String number) implements Payment {}

  record Cash() implements Payment {}

  record Line(String sku, Optional<Integer> quantity) {}

  @Schema
  record Order(
      int id,
      boolean paid,
      short small,
      double weight,
      Sales.Region region,
      @Digits(integer = 7, fraction = 2) BigDecimal price,
      LocalDate day,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      UUID token,
      Optional<Line> first,
      List<Line> lines,
      Map<String, List<Integer>> sizes,
      Payment payment) {}

  @Schema
  record Person(int id, String firstName, Optional<String> absent) {}

  private static final RecordSchema<Order> ORDER = DatasetsTest_OrderSchema.INSTANCE;
  private static final RecordSchema<Person> PERSON = DatasetsTest_PersonSchema.INSTANCE;
  private static final List<Order> ORDERS =
      List.of(
          order(
              1,
              Optional.of(new Line("é", Optional.empty())),
              Map.of("s", List.of(1, 2)),
              new Card("4111")),
          order(2, Optional.empty(), Map.of(), new Cash()));

  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark = Sessions.local().getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static Order order(
      int id, Optional<Line> first, Map<String, List<Integer>> sizes, Payment payment) {
    return new Order(
        id,
        id == 1,
        (short) -id,
        0.5,
        Sales.Region.EAST,
        new BigDecimal("-12.50"),
        LocalDate.of(1969, 2, 28),
        LocalTime.NOON,
        LocalDateTime.parse("1969-12-31T23:59:59.000001"),
        Instant.parse("2024-02-29T12:00:00.123456Z"),
        new UUID(id, 2),
        first,
        first.stream().toList(),
        sizes,
        payment);
  }

  private static List<String> seenBySpark(Dataset<Row> orders) {
    return orders
        .selectExpr(
            "concat_ws('|', id, region, price, day, local, instant, first.sku, size(lines), sizes['s'][1], payment.Card.number)")
        .collectAsList()
        .stream()
        .map(row -> row.getString(0))
        .toList();
  }

  @Test
  void sparkSeesTheValuesAndGivesThemBack() {
    SparkEngine engine = SparkEngine.on(spark);

    Dataset<Row> dataset = engine.dataset(Rows.of(ORDERS), ORDER);

    assertThat(seenBySpark(dataset))
        .containsExactly(
            "1|EAST|-12.50|1969-02-28|1969-12-31 23:59:59.000001|2024-02-29 12:00:00.123456|é|1|2|4111",
            "2|EAST|-12.50|1969-02-28|1969-12-31 23:59:59.000001|2024-02-29 12:00:00.123456|0");
    assertThat(engine.toList(engine.rows(dataset.repartition(2).sort("id"), ORDER)))
        .isEqualTo(ORDERS);
  }

  @Test
  void parquetGoesRoundTenonSparkAndDuckDbInBothDirections() throws SQLException {
    SparkEngine engine = SparkEngine.on(spark);
    Path tenon = folder.resolve("tenon.parquet");
    Path bySpark = folder.resolve("spark");
    Path duck = folder.resolve("duck.parquet");
    Rows.of(ORDERS).writeTo(Parquet.of(ORDER).write(tenon));
    engine.dataset(Rows.of(ORDERS), ORDER).write().parquet(bySpark.toString());
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      statement.execute(
          "copy (select * replace (instant at time zone 'UTC' as instant) from '"
              + bySpark
              + "/*.parquet') to '"
              + duck
              + "'");
    }

    assertThat(Parquet.of(ORDER).read(bySpark).toList()).isEqualTo(ORDERS);
    assertThat(Parquet.of(ORDER).read(duck).toList()).isEqualTo(ORDERS);
    for (Path file : List.of(tenon, duck)) {
      assertThat(engine.toList(engine.rows(spark.read().parquet(file.toString()), ORDER)))
          .isEqualTo(ORDERS);
    }
  }

  @Test
  void columnsBindByNameAndANullIsABadRow() {
    SparkEngine engine = SparkEngine.on(spark);
    Dataset<Row> people =
        spark.sql(
            "select *, interval 1 day as other from values ('Ann', 1L), (null, 2L) as t(first_name, ID)");

    Answer<Person> answer = Answer.of(engine, engine.rows(people, PERSON));

    assertThat(answer.rows()).containsExactly(new Person(1, "Ann", Optional.empty()));
    assertThat(answer.badRows()).singleElement().asString().contains("missing-value", "firstName");
  }

  @Test
  void aMismatchIsRefusedBeforeAnyJob() {
    Dataset<Row> wrong =
        spark
            .range(3)
            .selectExpr("cast(raise_error('a job ran') as date) as id", "'Ann' as frist_name");

    assertThatThrownBy(() -> SparkEngine.on(spark).rows(wrong, PERSON))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("id", "date", "firstName", "frist_name");
  }

  @Test
  void theLocalEngineRefusesSparksRows() {
    Rows<Person> people =
        SparkEngine.on(spark).rows(spark.sql("select 1 as id, 'Ann' as firstName"), PERSON);

    assertThatThrownBy(people::toList)
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("SparkEngine");
  }

  @Test
  void aDatasetsProblemsAreReportedOnceHoweverOftenItIsUsed() throws IOException {
    List<Problem> problems = new ArrayList<>();
    Dataset<Row> sales =
        SparkEngine.on(spark)
            .onBadRow(problems::add)
            .dataset(Sales.CSV.read(Sales.untidyFile(folder, 1000)), Sales_SaleSchema.INSTANCE);

    assertThat(sales.count()).isEqualTo(998);
    assertThat(sales.select("id").distinct().count()).isEqualTo(998);
    assertThat(problems).hasSize(2);
  }
}
