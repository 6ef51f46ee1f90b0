package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One generated loop over the rows of a partition.
 *
 * @param index the row's index, if the rows come numbered
 * @param output what is emitted for each row, or the state of the table that is fed
 * @param parameters the method's plain parameters that it reads
 * @param columns how it takes the row's fields, if the record itself need not be built
 * @param sourceBounds what its first filters ask of a source's fields, unless its columns have
 *     those
 */
public record Stage(
    Var row,
    @Nullable Var index,
    List<RowOp> operations,
    Expr output,
    @Nullable Table feeds,
    List<Var> parameters,
    List<Table> tables,
    @Nullable ColumnPlan columns,
    List<ColumnBound> sourceBounds) {
  Stage withOperations(List<RowOp> others) {
    return new Stage(row, index, others, output, feeds, parameters, tables, columns, sourceBounds);
  }

  Stage withColumns(ColumnPlan plan) {
    return new Stage(row, index, operations, output, feeds, parameters, tables, plan, sourceBounds);
  }

  Stage withSourceBounds(List<ColumnBound> bounds) {
    return new Stage(row, index, operations, output, feeds, parameters, tables, columns, bounds);
  }

  /** Its columns, of which it has none if it takes whole records. */
  public List<Column> allColumns() {
    return columns == null ? List.of() : columns.columns();
  }

  /** What a row must pass before the operations. */
  public List<RowTest> tests() {
    return columns == null ? List.of() : columns.tests();
  }

  /** The key of the fold that it feeds, if dictionary codes can stand for that. */
  public @Nullable CodedKey codedKey() {
    return columns == null ? null : columns.codedKey();
  }

  /** Whether it may make any number of rows of one. */
  public boolean hasLoop() {
    return operations.stream()
        .anyMatch(each -> each instanceof RowOp.Expand || each instanceof RowOp.Range);
  }

  /** The numbers of the steps that do work in it, if its method's runs have reports. */
  public List<Integer> steps(Liveness liveness) {
    return Stream.concat(
            tests().stream()
                .flatMap(
                    test -> Stream.concat(Stream.of(test.site().number()), test.counts().stream())),
            operations.stream().filter(liveness::isLive).map(Stage::stepOf))
        .filter(step -> step > 0)
        .distinct()
        .sorted()
        .toList();
  }

  private static int stepOf(RowOp operation) {
    Site site = operation.site();
    if (site != null) {
      return site.number();
    }
    return operation instanceof RowOp.Count count ? count.step() : 0;
  }

  /** The tables that it can probe for a whole batch ahead. */
  public List<BatchProbes.Ahead> probes() {
    return columns != null
        ? columns.probes()
        : BatchProbes.of(row, Stream.concat(tables.stream(), Stream.ofNullable(feeds)).toList());
  }
}
