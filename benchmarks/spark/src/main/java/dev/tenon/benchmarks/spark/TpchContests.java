package dev.tenon.benchmarks.spark;

import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Digest;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.tpch.TenonTables;
import dev.tenon.benchmarks.tpch.TpchFiles;
import dev.tenon.benchmarks.tpch.TpchWorkload;
import dev.tenon.spark.SparkEngine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** TPC-H's queries 1 and 3, from Parquet. */
final class TpchContests {
  private TpchContests() {}

  /** Points the session's views at the files. */
  static List<Contest> of(SparkSession spark, TpchFiles files) throws IOException {
    for (String table : List.of("lineitem", "orders", "customer")) {
      spark
          .read()
          .parquet(files.of(table, TpchFiles.Format.PARQUET).toString())
          .createOrReplaceTempView(table);
    }
    TenonTables tables = new TenonTables(files, TpchFiles.Format.PARQUET);
    return List.of(contest(spark, tables, 1), contest(spark, tables, 3));
  }

  private static Contest contest(SparkSession spark, TenonTables tables, int query)
      throws IOException {
    // Spark rounds the mean of decimals to four more places, and the answers are compared to more.
    String sql =
        TpchWorkload.sqlOf(query)
            .get(0)
            .replaceAll("avg\\((\\w+)\\)", "double(sum($1)) / count(*)");
    return new Contest("q" + query)
        .with(
            Side.TENON,
            () -> {
              List<? extends Record> rows = SparkEngine.on(spark).toList(tables.query(query));
              return () ->
                  TpchWorkload.cells(rows.stream().map(Digest::cellsOf).toList()).iterator();
            })
        .with(
            SparkContests.SQL,
            () -> {
              List<Row> rows = spark.sql(sql).collectAsList();
              return () ->
                  TpchWorkload.cells(rows.stream().map(TpchContests::cellsOf).toList()).iterator();
            });
  }

  private static List<@Nullable Object> cellsOf(Row row) {
    List<@Nullable Object> cells = new ArrayList<>();
    while (cells.size() < row.size()) {
      cells.add(row.get(cells.size()));
    }
    return cells;
  }
}
