package dev.tenon.spark.internal;

import dev.tenon.Rows;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.run.Execution;
import dev.tenon.internal.run.RunOptions;
import dev.tenon.internal.run.SinkRun;
import dev.tenon.internal.stage.CheckStage;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.RecordColumns;
import dev.tenon.spi.GeneratedSchema;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;

/** Rows to and from Spark's own. */
public final class Datasets {
  private Datasets() {}

  public static <T> Dataset<Row> of(
      Rows<T> rows, GeneratedSchema<T> schema, SparkOptions spark, RunOptions options) {
    ColumnType.Struct type = new RecordColumns<>(schema).type();
    PlanNode<T> plan = SinkRun.valid(rows, schema);
    Execution execution =
        new Execution(List.of(plan), options, own -> new SparkBackend(spark, own));
    SparkBackend backend = (SparkBackend) execution.backend;
    SparkRun run = backend.run;
    try {
      Spread<Partition<T>> fitting =
          backend
              .planner
              .partitions(plan)
              .map(
                  (all, scope, unused) ->
                      CheckStage.within(new RecordColumns<>(schema).limits(), all, scope.origins));
      PersistedRdd<T> persisted = PersistedRdd.settled(run, fitting, schema.codec());
      run.ledger.succeed();
      persisted.keep();
      JavaRDD<InternalRow> converted =
          persisted
              .values()
              .run(
                  run.settings(),
                  (all, unusedScope, unusedIndex) -> {
                    RecordColumns<T> columns = new RecordColumns<>(schema);
                    return Iterators.map(
                        all, row -> SparkValues.rowOf(columns.valuesOf(row), type));
                  });
      return spark
          .session()
          .internalCreateDataFrame(converted.rdd(), SparkTypes.structOf(type), false);
    } catch (Throwable failure) {
      run.ledger.fail(failure);
      throw failure;
    } finally {
      execution.close();
    }
  }

  public static <T> Rows<T> rows(Dataset<Row> dataset, GeneratedSchema<T> schema) {
    return new PlanNode.Coded<>(
        new PlanNode.Scan<>(DatasetSource.of(dataset, schema)), schema.codec());
  }
}
