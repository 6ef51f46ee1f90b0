package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.annotations.Position;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import dev.tenon.io.FixedWidth;
import dev.tenon.io.Json;
import dev.tenon.parquet.Parquet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Partitions, rejects and old calendars, on both engines and with Spark's own readers and writers.
 */
class FoldersTest {
  @Schema(skipUnused = true)
  record Visit(
      @Position(from = 1, to = 5) int id, @Position(from = 6, to = 15) Optional<String> page) {}

  @Schema(skipUnused = true)
  record Old(LocalDate day, Instant moment, List<LocalDate> days) {}

  @Schema
  record Local(LocalDateTime moment) {}

  record Placed(int id, String file, long line) {}

  @Transforms
  interface Visits {
    @Steps("filter page == \"a/b: c\"")
    Rows<Visit> onePage(Rows<Visit> visits);

    @Steps(
        """
        sort by id desc
        check id % 400 != 1 else "is odd"
        add file = sourceFile(), line = sourceLine()
        keep id, file, line
        """)
    Rows<Placed> placed(Rows<Visit> visits);
  }

  private static final Csv<Visit> CSV = Csv.of(FoldersTest_VisitSchema.INSTANCE);
  private static final Parquet<Visit> PARQUET = Parquet.of(FoldersTest_VisitSchema.INSTANCE);
  private static final Visits VISITS = new FoldersTest_VisitsImpl();
  private static final List<Optional<String>> PAGES =
      List.of(Optional.of("a/b: c"), Optional.empty(), Optional.of("50%41+"), Optional.of("x=y"));
  private static final List<Visit> ALL =
      IntStream.range(0, 2000).mapToObj(i -> new Visit(i, PAGES.get(i % 4))).toList();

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

  private static SparkEngine inPieces() {
    return Sessions.engine(spark, 5000, true);
  }

  @Test
  void partitionsAreWrittenByTasksAndReadByAll() throws IOException {
    Path csv = folder.resolve("c.zst");
    Path parquet = folder.resolve("p");
    inPieces()
        .run(
            Rows.of(ALL),
            Sink.all(
                CSV.partitionBy("page").write(csv), PARQUET.partitionBy("page").write(parquet)));
    for (Rows<Visit> rows : List.of(CSV.read(csv), PARQUET.read(parquet, "**/*.parquet"))) {
      assertThat(inPieces().toList(rows))
          .isEqualTo(rows.toList())
          .hasSize(ALL.size())
          .containsAll(ALL);
    }
    assertThat(
            inPieces()
                .toList(
                    inPieces()
                        .rows(
                            spark.read().parquet(parquet.toString()),
                            FoldersTest_VisitSchema.INSTANCE)))
        .containsAll(ALL);
    Files.writeString(parquet.resolve("page=x%3Dy/part-9.parquet"), "damaged");
    assertThat(inPieces().toList(VISITS.onePage(PARQUET.read(parquet)))).hasSize(500);
  }

  @Test
  void sparksOwnPartitionsAreRead() {
    inPieces()
        .dataset(Rows.of(ALL), FoldersTest_VisitSchema.INSTANCE)
        .write()
        .partitionBy("page")
        .json(folder.resolve("j").toString());
    assertThat(Json.lines(FoldersTest_VisitSchema.INSTANCE).read(folder.resolve("j")).toList())
        .hasSize(ALL.size())
        .containsAll(ALL);
  }

  @Test
  void placesAndRejectsAreThoseOfTheLocalEngine() throws IOException {
    FixedWidth<Visit> fixed = FixedWidth.of(FoldersTest_VisitSchema.INSTANCE);
    Rows.of(ALL)
        .writeTo(
            Sink.all(
                CSV.write(folder.resolve("a.csv")),
                fixed.write(folder.resolve("a.txt")),
                Json.array(FoldersTest_VisitSchema.INSTANCE).write(folder.resolve("a.json"))));
    Files.writeString(
        folder.resolve("a.json"), Files.readString(folder.resolve("a.json")).replace("\n", ""));
    for (Rows<Visit> rows :
        List.of(
            CSV.read(folder.resolve("a.csv")),
            fixed.skipFirst(1).read(folder.resolve("a.txt")),
            Json.array(FoldersTest_VisitSchema.INSTANCE).read(folder.resolve("a.json")))) {
      assertThat(inPieces().rejectsTo(folder.resolve("spark")).toList(VISITS.placed(rows)))
          .isEqualTo(Engine.local().rejectsTo(folder.resolve("local")).toList(VISITS.placed(rows)));
      assertThat(folder.resolve("spark"))
          .hasSameTextualContentAs(folder.resolve("local"))
          .content()
          .contains("1601");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"LEGACY INT96", "LEGACY TIMESTAMP_MICROS", "CORRECTED INT96"})
  void oldDatesAreThoseThatSparkWrote(String settings) {
    SparkSession own = spark.newSession();
    own.conf().set("spark.sql.session.timeZone", "America/Los_Angeles");
    own.conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", settings.split(" ", 2)[0]);
    own.conf().set("spark.sql.parquet.int96RebaseModeInWrite", settings.split(" ", 2)[0]);
    own.conf().set("spark.sql.parquet.outputTimestampType", settings.split(" ", 2)[1]);
    List<String> days =
        List.of("0001-01-02", "1500-01-01", "1582-10-15", "1880-06-01", "2024-02-29");
    own.sql(
            "select date(d) day, timestamp(d || ' 12:34:56.5Z') moment, array(date(d)) days from values ('"
                + String.join("'), ('", days)
                + "') t(d)")
        .coalesce(1)
        .write()
        .parquet(folder.resolve("old").toString());
    assertThat(Parquet.of(FoldersTest_OldSchema.INSTANCE).read(folder.resolve("old")).toList())
        .isEqualTo(
            days.stream()
                .map(
                    day ->
                        new Old(
                            LocalDate.parse(day),
                            Instant.parse(day + "T12:34:56.5Z"),
                            List.of(LocalDate.parse(day))))
                .toList());
    if (settings.endsWith("INT96")) {
      assertThat(Parquet.of(FoldersTest_LocalSchema.INSTANCE).read(folder.resolve("old")).toList())
          .endsWith(new Local(LocalDateTime.parse("2024-02-29T12:34:56.5")));
    }
  }
}
