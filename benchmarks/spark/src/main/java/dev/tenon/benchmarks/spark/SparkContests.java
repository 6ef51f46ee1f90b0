package dev.tenon.benchmarks.spark;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.questions.Answer;
import dev.tenon.benchmarks.questions.Answer_ReshapedSchema;
import dev.tenon.benchmarks.questions.TenonSteps;
import dev.tenon.benchmarks.questions.TenonSteps_OfRowImpl;
import dev.tenon.benchmarks.questions.TenonSteps_OfSparseRowImpl;
import dev.tenon.benchmarks.questions.TenonSteps_OfWholeRowImpl;
import dev.tenon.benchmarks.questions.TenonSteps_OfWholeSparseRowImpl;
import dev.tenon.benchmarks.tables.CustomerSchema;
import dev.tenon.benchmarks.tables.Data;
import dev.tenon.benchmarks.tables.RowSchema;
import dev.tenon.benchmarks.tables.SparseRowSchema;
import dev.tenon.benchmarks.tables.Table;
import dev.tenon.benchmarks.tables.WholeRowSchema;
import dev.tenon.benchmarks.tables.WholeSparseRowSchema;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.spark.SparkEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The contests on one table of one size. */
final class SparkContests {
  static final Side WHOLE = new Side("Tenon without skipUnused", "whole", false);
  static final Side SQL = new Side("Spark SQL", "sql", false);

  private static final String COLUMNS =
      "id1 STRING, id2 STRING, id3 STRING, id4 INT, id5 INT, id6 INT, v1 INT, v2 INT, v3 DOUBLE";
  private static final String Q3 = "SELECT id3, sum(v1), avg(v3) FROM x GROUP BY id3";
  private static final String RESHAPE =
      "SELECT upper(id1) AS id1, id2, id3, struct(id4, id5, id6) AS ids, v1, v2, v3, v1 + v2 AS total FROM x WHERE v2 > 3";
  private static final String JOIN =
      "SELECT region, count(*), sum(v1 * rate) FROM x LEFT JOIN customers USING (id3) GROUP BY region";

  private final SparkSession spark;
  private final SparkEngine engine;
  private final Path csv;
  private final Path customers;
  private final Path output;
  private final Tenon<?> skipping;
  private final Tenon<?> whole;

  private record Tenon<T>(RecordSchema<T> schema, TenonSteps<T> steps) {
    Rows<Answer.SumAndMean> q3(Path csv) {
      return steps.q3(Csv.of(schema).read(csv));
    }

    Rows<Answer.Reshaped> reshape(Path csv) {
      return steps.reshape(Csv.of(schema).read(csv));
    }

    Rows<Answer.ByRegion> join(Path csv, Path customers) {
      return steps.join(Csv.of(schema).read(csv), Csv.of(CustomerSchema.INSTANCE).read(customers));
    }
  }

  /** Points the session's views {@code x} and {@code customers} at the data. */
  SparkContests(SparkSession spark, Data data) throws IOException {
    this.spark = spark;
    engine = SparkEngine.on(spark);
    csv = data.csv();
    customers = data.customers();
    output = data.folder().resolve("reshaped").toAbsolutePath();
    boolean skewed = data.table() == Table.SKEWED;
    skipping =
        skewed
            ? new Tenon<>(SparseRowSchema.INSTANCE, new TenonSteps_OfSparseRowImpl())
            : new Tenon<>(RowSchema.INSTANCE, new TenonSteps_OfRowImpl());
    whole =
        skewed
            ? new Tenon<>(WholeSparseRowSchema.INSTANCE, new TenonSteps_OfWholeSparseRowImpl())
            : new Tenon<>(WholeRowSchema.INSTANCE, new TenonSteps_OfWholeRowImpl());
    view("x", csv, COLUMNS, skewed);
    view("customers", customers, "id3 STRING, region STRING, rate INT", skewed);
  }

  /** Spark reads quoted line ends only if told, and then gives a whole file to one task. */
  private void view(String name, Path file, String columns, boolean multiLine) {
    DataFrameReader reader = spark.read().schema(columns).option("header", true);
    reader.option("escape", "\"").option("multiLine", multiLine);
    reader.csv(file.toString()).createOrReplaceTempView(name);
  }

  Contest q3() {
    return new Contest("q3")
        .with(Side.TENON, () -> engine.toList(skipping.q3(csv)))
        .with(
            SQL,
            () -> ask(Q3, r -> new Answer.SumAndMean(r.getString(0), r.getLong(1), r.getAs(2))))
        .with(WHOLE, () -> engine.toList(whole.q3(csv)));
  }

  Contest join() {
    return new Contest("join")
        .with(Side.TENON, () -> engine.toList(skipping.join(csv, customers)))
        .with(
            SQL,
            () -> ask(JOIN, r -> new Answer.ByRegion(r.getString(0), r.getLong(1), r.getLong(2))))
        .with(WHOLE, () -> engine.toList(whole.join(csv, customers)));
  }

  /** Both sides' parts are read back by Tenon's local engine. */
  Contest reshape() {
    return new Contest("reshape")
        .with(
            Side.TENON,
            writing(
                to ->
                    engine.run(
                        skipping.reshape(csv),
                        Json.lines(Answer_ReshapedSchema.INSTANCE).write(to))))
        .with(SQL, writing(to -> spark.sql(RESHAPE).write().json(to.toString())));
  }

  private <T> List<T> ask(String sql, Function<Row, T> toRecord) {
    return spark.sql(sql).collectAsList().stream().map(toRecord).toList();
  }

  private Contest.Attempt writing(Consumer<Path> work) {
    return new Contest.Attempt() {
      @Override
      public void prepare() throws IOException {
        FileUtils.deleteDirectory(output.toFile());
      }

      @Override
      public Iterable<Answer.Reshaped> run() {
        work.accept(output);
        return () -> Json.lines(Answer_ReshapedSchema.INSTANCE).read(output).stream().iterator();
      }
    };
  }
}
