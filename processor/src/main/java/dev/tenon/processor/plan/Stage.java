package dev.tenon.processor.plan;

import dev.tenon.processor.model.Field;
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
 * @param columns the only fields of the row that it reads, if the record itself need not be built
 */
public record Stage(
    Var row,
    @Nullable Var index,
    List<RowOp> operations,
    Expr output,
    @Nullable Table feeds,
    List<Var> parameters,
    List<Table> tables,
    @Nullable List<Field> columns) {
  /** The numbers of the steps that do work in it, if its method's runs have reports. */
  public List<Integer> steps(Liveness liveness) {
    return operations.stream()
        .filter(liveness::isLive)
        .map(Stage::stepOf)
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
    return BatchProbes.of(row, Stream.concat(tables.stream(), Stream.ofNullable(feeds)).toList());
  }
}
