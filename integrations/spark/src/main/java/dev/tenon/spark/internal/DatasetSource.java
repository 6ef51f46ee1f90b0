package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.internal.source.Reading;
import dev.tenon.io.internal.typed.ColumnBinding;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.functions;

/** A {@code Dataset} whose columns have been found to fit a record. */
record DatasetSource<T>(
    Dataset<Row> dataset,
    GeneratedSchema<T> schema,
    ColumnType.Struct columns,
    ColumnType.Struct bound)
    implements ValidSource<T> {
  private static final String NAME = "dataset";

  static <T> DatasetSource<T> of(Dataset<Row> dataset, GeneratedSchema<T> schema) {
    if (dataset.isStreaming()) {
      throw new TenonException(
          "a streaming Dataset has no end; in foreachBatch, pass each batch instead");
    }
    ColumnType.Struct columns = SparkTypes.columnsOf(dataset.schema());
    return new DatasetSource<>(
        dataset, schema, columns, new ColumnBinding(NAME, schema, columns, field -> true).read());
  }

  @Override
  public List<Split<T>> splits() {
    throw new TenonException(
        "these rows come from a Spark Dataset, which the local engine cannot read;"
            + " run them with SparkEngine.on(spark), as in engine.toList(rows)");
  }

  Spread<Sources.Opened<T>> open(SparkRun run) {
    JavaRDD<InternalRow> rows = withoutUnboundColumns().queryExecution().toRdd().toJavaRDD();
    if (rows.getNumPartitions() == 0) {
      return Sources.opened(run.nothing());
    }
    int first =
        IntStream.range(0, rows.getNumPartitions())
            .mapToObj(unused -> run.origins.register(NAME, () -> 0))
            .toList()
            .get(0)
            .number();
    GeneratedSchema<T> record = schema;
    ColumnType.Struct types = columns;
    return Spread.of(rows)
        .map(
            (all, scope, index) ->
                Sources.Opened.of(
                    new Reading<>(
                        new Part<>(all, record, types, index == 0),
                        scope.origins.numbered(first + index),
                        false)));
  }

  /**
   * A null stands in for each, so that Spark computes none of them and the others keep their place.
   */
  private Dataset<Row> withoutUnboundColumns() {
    List<ColumnType.Column> read = bound.columns();
    String[] names = IntStream.range(0, read.size()).mapToObj(i -> "c" + i).toArray(String[]::new);
    return dataset
        .toDF(names)
        .select(
            IntStream.range(0, names.length)
                .mapToObj(
                    i ->
                        read.get(i).type() == ColumnType.Empty.SKIPPED
                            ? functions.lit(null)
                            : functions.col(names[i]))
                .toArray(Column[]::new));
  }

  private record Part<T>(
      Iterator<InternalRow> rows,
      GeneratedSchema<T> schema,
      ColumnType.Struct columns,
      boolean isFirst)
      implements TableSplit<T> {
    @Override
    public String name() {
      return NAME;
    }

    @Override
    public TableReader open(BitSet needed) {
      ColumnBinding binding = new ColumnBinding(NAME, schema, columns, needed::get);
      return binding.reader(
          isFirst,
          batch -> {
            if (!rows.hasNext()) {
              return false;
            }
            binding.add(SparkValues.valuesOf(rows.next(), binding.read()), batch, 0);
            return true;
          },
          () -> {});
    }
  }
}
