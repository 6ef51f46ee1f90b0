package dev.tenon.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Progress;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.StepReport;
import dev.tenon.TenonException;
import dev.tenon.Writes;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.jdbc.Jdbc;
import dev.tenon.parquet.Parquet;
import dev.tenon.spark.Sales.Sale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources and sinks, in tasks and through the driver. */
class FilesTest {
  private static final RecordSchema<Sale> SCHEMA = Sales_SaleSchema.INSTANCE;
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
    return Sessions.engine(spark, 10_000, true);
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {97, 1000, 1 << 20})
  void piecesOfCsvGiveTheRowsAndLinesOfTheWholeFile(int pieceBytes) throws IOException {
    Rows<Sale> rows = Sales.CSV.read(Sales.untidyFile(folder, pieceBytes < 100 ? 100 : 1000));

    assertThat(Answer.of(Sessions.engine(spark, pieceBytes, true), rows))
        .isEqualTo(Answer.of(Engine.local(), rows));
  }

  @Test
  void piecesOfJsonLinesKeepTheirLines() throws IOException {
    Path file = folder.resolve("sales.jsonl");
    Rows.of(Sales.some(1000)).writeTo(Json.lines(SCHEMA).write(file));
    Files.writeString(file, "{\"id\": true}\n", StandardOpenOption.APPEND);

    Answer<Sale> answer = Answer.of(inPieces(), Json.lines(SCHEMA).read(file));

    assertThat(answer.rows()).isEqualTo(Sales.some(1000));
    assertThat(answer.badRows())
        .isNotEmpty()
        .allMatch(problem -> problem.contains("sales.jsonl:1001"));
  }

  @Test
  void withNoConsumerBadRowsFailTheRunAsTheyDoLocally() throws IOException {
    Rows<Sale> rows = Sales.CSV.read(Sales.untidyFile(folder, 2000));

    assertThatThrownBy(() -> inPieces().toList(rows))
        .isInstanceOf(BadDataException.class)
        .hasMessage(catchThrowable(rows::toList).getMessage());
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> inPieces().toList(Sales.CSV.read(folder.resolve("none.csv"))))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("none.csv");
  }

  @Test
  void eachFormatIsWrittenAsPartsThatBothEnginesRead() throws IOException {
    List<Sale> sales = Sales.some(2000);
    Path csv = folder.resolve("csv");
    Path packed = folder.resolve("sales.csv.gz");
    Path json = folder.resolve("json");
    Path parquet = folder.resolve("parquet");

    inPieces()
        .run(
            Rows.of(sales),
            Sink.all(
                Sales.CSV.write(csv),
                Sales.CSV.write(packed),
                Json.lines(SCHEMA).write(json.toUri()),
                Parquet.of(SCHEMA).write(parquet)));

    for (Rows<Sale> rows :
        List.of(
            Sales.CSV.read(csv),
            Sales.CSV.read(packed),
            Json.lines(SCHEMA).read(json.toUri()),
            Parquet.of(SCHEMA).read(parquet))) {
      assertThat(rows.toList()).isEqualTo(sales);
      assertThat(inPieces().toList(rows)).isEqualTo(sales);
    }
    assertThat(names(parquet)).contains("_SUCCESS").hasSizeGreaterThan(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lz4 v1", "zstd v2"})
  void parquetThatSparkWroteIsRead(String form) {
    List<Sale> sales = Sales.some(500);
    Path own = folder.resolve("own.parquet");
    Path theirs = folder.resolve("theirs");
    Rows.of(sales).writeTo(Parquet.of(SCHEMA).write(own));

    spark
        .read()
        .parquet(own.toString())
        .write()
        .option("compression", form.split(" ", -1)[0])
        .option("parquet.writer.version", form.split(" ", -1)[1])
        .parquet(theirs.toString());

    assertThat(Parquet.of(SCHEMA).read(theirs).toList()).isEqualTo(sales);
  }

  @Test
  void aRerunWithFewerPartsLeavesNoOldOne() throws IOException {
    Path out = folder.resolve("out");
    inPieces().run(Rows.of(Sales.some(2000)), Sales.CSV.write(out));

    inPieces().run(Rows.of(Sales.some(3)), Sales.CSV.write(out));

    assertThat(Sales.CSV.read(out).toList()).isEqualTo(Sales.some(3));
    assertThat(names(folder)).containsExactly("out");
  }

  @Test
  void aFailedRunLeavesTheOldFolder() throws IOException {
    Path out = folder.resolve("out");
    inPieces().run(Rows.of(Sales.some(3)), Sales.CSV.write(out));
    Rows<Sale> bad = Sales.CSV.read(Sales.untidyFile(folder, 2000));

    assertThatThrownBy(() -> inPieces().run(bad, Sales.CSV.write(out)))
        .isInstanceOf(BadDataException.class);

    assertThat(Sales.CSV.read(out).toList()).isEqualTo(Sales.some(3));
    assertThat(names(folder)).containsExactly("out", "sales.csv");
  }

  @Test
  void aFolderWithOtherFilesIsNotReplaced() throws IOException {
    Path mine = Files.writeString(folder.resolve("thesis.txt"), "years of work");

    assertThatThrownBy(() -> inPieces().run(Rows.of(Sales.some(3)), Sales.CSV.write(folder)))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("thesis.txt");
    assertThat(mine).hasContent("years of work");
  }

  @Test
  void aRetriedTasksRowsAndProblemsCountOnce() throws IOException {
    Path marker = folder.resolve("failed");
    Path out = folder.resolve("out");
    Rows<Sale> rows =
        new SalesImpl()
            .failingOnce(
                Sales.CSV.read(Sales.untidyFile(folder, 20_000)), 15_990, marker.toString());

    Answer<Sale> answer =
        Answer.of(
            Sessions.engine(spark, 200_000, true),
            rows,
            Sales.CSV.write(out),
            Sales.CSV.read(out)::toList);

    assertThat(marker).exists();
    assertThat(answer.warnings()).isNotEmpty();
    assertThat(answer).isEqualTo(Answer.of(Engine.local(), rows));
  }

  @Test
  void aRetriedTasksRowsCountAsReadOnce() throws IOException {
    Path marker = folder.resolve("failed");
    Rows<Sale> rows =
        new SalesImpl()
            .failingOnce(
                Sales.CSV.read(Sales.untidyFile(folder, 20_000)), 15_990, marker.toString());
    List<Progress> onSpark = new ArrayList<>();
    List<Progress> locally = new ArrayList<>();

    Engine engine = Sessions.engine(spark, 200_000, true).onProgress(onSpark::add);
    RunReport report = engine.onBadRow(problem -> {}).run(rows, Sink.into(new ArrayList<>()));
    assertThat(marker).exists();
    RunReport expected =
        Engine.local()
            .onProgress(locally::add)
            .onBadRow(problem -> {})
            .run(rows, Sink.into(new ArrayList<>()));

    assertThat(report.steps()).isEqualTo(expected.steps());
    assertThat(report.steps()).map(StepReport::rowsRejected).containsExactly(40L, 0L, 207L, 0L, 0L);
    assertThat(report.stages()).hasSize(2).allMatch(stage -> stage.time().toNanos() > 0);

    assertThat(onSpark.get(onSpark.size() - 1).rowsRead())
        .isEqualTo(locally.get(locally.size() - 1).rowsRead())
        .isEqualTo(20_000);
  }

  @Test
  void writesShareTheirRowsAndKeepPreviews() throws IOException {
    Rows<Sale> sales = Sales.CSV.read(Sales.untidyFile(folder, 5000));
    List<Sales.Total> totals = new ArrayList<>();
    Path out = folder.resolve("out");
    Function<Engine, RunReport> run =
        engine ->
            engine
                .onBadRow(problem -> {})
                .previewRows(2)
                .run(
                    Writes.of(sales, Sales.CSV.write(out))
                        .and(new SalesImpl().totals(sales), Sink.into(totals)));

    RunReport locally = run.apply(Engine.local());
    Files.delete(out);
    RunReport report = run.apply(Sessions.engine(spark, 20_000, true));

    assertThat(report.rowsRejected()).isEqualTo(10);
    assertThat(Sales.CSV.read(out).toList()).hasSize(4990);
    assertThat(totals.subList(4, 8)).isEqualTo(totals.subList(0, 4));
    assertThat(report.steps()).isEqualTo(locally.steps());
    assertThat(report.steps().get(1).preview()).map(row -> row.get("id")).containsExactly("0", "1");
  }

  @Test
  void aFormatsOptionsReachTheTasks() throws IOException {
    List<Sale> sales = Sales.some(1000);
    Path lines = folder.resolve("sales.jsonl");
    Rows.of(sales).writeTo(Json.lines(SCHEMA).write(lines));
    Files.writeString(lines, Files.readString(lines), ISO_8859_1);
    Csv<Sale> csv = Sales.CSV.separator('|').charset(ISO_8859_1);
    Path out = folder.resolve("out");

    inPieces().run(Json.lines(SCHEMA).charset(ISO_8859_1).read(lines), csv.write(out));

    assertThat(csv.read(out).toList()).isEqualTo(sales);
    assertThat(Files.readString(out.resolve("part-00000.csv"), ISO_8859_1))
        .contains("id|region", "é");
    assertThatThrownBy(
            () ->
                inPieces()
                    .run(
                        Json.lines(SCHEMA).charset(ISO_8859_1).maxFieldSize(8).read(lines),
                        csv.write(out)))
        .isInstanceOf(TenonException.class)
        .hasMessageContaining("maxFieldSize");
  }

  @Test
  void aStreamMayBeClosedEarly() {
    try (Stream<Sale> sales = inPieces().stream(Rows.of(Sales.some(2000)))) {
      assertThat(sales.limit(3).toList()).isEqualTo(Sales.some(3));
    }
  }

  @Test
  void aDatabaseIsLoadedAndReadThroughTheDriver() {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:" + folder.resolve("sales"));
    Jdbc jdbc = Jdbc.on(database);
    jdbc.createTable(SCHEMA, "sales");
    Rows<Sale> sales = Rows.of(Sales.some(1000));

    assertThat(inPieces().run(sales, jdbc.upsert(SCHEMA, "sales")).rowsInserted()).isEqualTo(1000);
    assertThat(inPieces().run(sales, jdbc.upsert(SCHEMA, "sales")).rowsUnchanged()).isEqualTo(1000);
    assertThat(
            inPieces()
                .toList(
                    new SalesImpl().totals(jdbc.query(SCHEMA, "select * from sales order by id"))))
        .isEqualTo(new SalesImpl().totals(sales).toList());
  }
}
