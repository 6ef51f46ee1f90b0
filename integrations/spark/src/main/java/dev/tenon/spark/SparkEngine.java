package dev.tenon.spark;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.Writes;
import dev.tenon.internal.run.RunOptions;
import dev.tenon.internal.run.Runner;
import dev.tenon.spark.internal.Datasets;
import dev.tenon.spark.internal.SparkBackend;
import dev.tenon.spark.internal.SparkOptions;
import dev.tenon.spi.GeneratedSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The engine that runs every step in Spark's tasks. It gives the rows, the order and the problems
 * that {@link Engine#local()} does. It is an immutable value: each option returns a changed copy.
 *
 * <pre>{@code
 * SparkEngine.on(spark).run(rows, Csv.of(TotalSchema.INSTANCE).write(URI.create("hdfs:/totals")));
 * }</pre>
 *
 * <p>Consumers are called in the driver, on the caller's thread, once for each problem however
 * often a task is retried.
 */
public final class SparkEngine implements Engine {
  private final SparkOptions spark;
  private final RunOptions options;

  private SparkEngine(SparkOptions spark, RunOptions options) {
    this.spark = spark;
    this.options = options;
  }

  /**
   * The engine for a session, whose settings it reads at each run.
   *
   * @throws dev.tenon.TenonException if it is a Spark Connect session, which cannot run tasks of
   *     its own
   */
  public static SparkEngine on(SparkSession spark) {
    return new SparkEngine(SparkOptions.of(requireNonNull(spark, "spark")), RunOptions.defaults());
  }

  /**
   * Sets about how much of the heap one task's sorts, groups and joins may take before they go to
   * disk. By default an executor's tasks share a quarter of its heap.
   */
  public SparkEngine taskMemory(long bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("taskMemory must be at least 1 byte, not " + bytes);
    }
    return new SparkEngine(new SparkOptions(spark.session(), bytes), options);
  }

  @Override
  public SparkEngine onBadRow(Consumer<Problem> consumer) {
    return new SparkEngine(spark, options.withOnBadRow(requireNonNull(consumer, "consumer")));
  }

  /** The driver writes the file, and reads the inputs of bad rows again to do so. */
  @Override
  public SparkEngine rejectsTo(Path file) {
    return new SparkEngine(spark, options.withRejectsTo(requireNonNull(file, "file")));
  }

  @Override
  public SparkEngine onWarning(Consumer<Problem> consumer) {
    return new SparkEngine(spark, options.withOnWarning(requireNonNull(consumer, "consumer")));
  }

  @Override
  public SparkEngine onProgress(Consumer<Progress> consumer) {
    return new SparkEngine(spark, options.withOnProgress(requireNonNull(consumer, "consumer")));
  }

  @Override
  public SparkEngine previewRows(int rows) {
    return new SparkEngine(spark, options.withPreviewRows(rows));
  }

  @Override
  public SparkEngine listener(RunListener listener) {
    return new SparkEngine(spark, options.withListener(requireNonNull(listener, "listener")));
  }

  @Override
  public <T> List<T> toList(Rows<T> rows) {
    return runner().toList(rows);
  }

  @Override
  public <T> Stream<T> stream(Rows<T> rows) {
    return runner().stream(rows);
  }

  @Override
  public RunReport run(Writes writes) {
    return runner().run(writes);
  }

  /**
   * Runs the rows now, and gives them to Spark, in order. They stay on the executors for as long as
   * the {@code Dataset} is in use, so that their problems are reported once, by this call.
   *
   * @throws dev.tenon.TenonException if the record holds itself, or as any run does
   */
  public <T> Dataset<Row> dataset(Rows<T> rows, RecordSchema<T> schema) {
    return Datasets.of(rows, GeneratedSchema.of(schema), spark, options.loggingWarnings());
  }

  /**
   * A {@code Dataset}'s rows as records, which only a {@code SparkEngine} can run. Columns bind to
   * fields by name, and others are ignored.
   *
   * @throws dev.tenon.TenonException at once, if a required field has no column, or one of another
   *     type
   */
  public <T> Rows<T> rows(Dataset<Row> dataset, RecordSchema<T> schema) {
    return Datasets.rows(requireNonNull(dataset, "dataset"), GeneratedSchema.of(schema));
  }

  private Runner runner() {
    return new Runner(options, execution -> new SparkBackend(spark, execution));
  }
}
