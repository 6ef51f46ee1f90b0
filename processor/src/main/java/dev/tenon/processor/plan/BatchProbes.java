package dev.tenon.processor.plan;

import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.List;

/**
 * Finds the tables that a stage can probe for a whole batch ahead: those whose keys are plain
 * fields of its row.
 */
public final class BatchProbes {
  private BatchProbes() {}

  /**
   * A table, and the hash by which a row looks into it.
   *
   * @param texts its keys that are texts
   */
  public record Ahead(Table table, Expr hash, List<Expr> texts) {}

  static List<Ahead> of(Var row, List<Table> tables) {
    return tables.stream()
        .flatMap(
            table ->
                table.probes().stream()
                    .filter(probe -> probe.keys().stream().allMatch(key -> isField(key, row)))
                    .map(
                        probe ->
                            new Ahead(
                                table,
                                probe.hash(),
                                probe.keys().stream()
                                    .filter(
                                        key ->
                                            key.type().required().isText()
                                                && !(key.type() instanceof Type.Wrapped))
                                    .toList())))
        .toList();
  }

  private static boolean isField(Expr value, Var row) {
    Expr held = value instanceof Expr.Unwrap unwrap ? unwrap.value() : value;
    return held instanceof Expr.Get get
        && !Effects.readsClass(get)
        && get.type().required().parts().isEmpty()
        && (get.target() == row || isNested(get.target(), row));
  }

  private static boolean isNested(Expr record, Var row) {
    return record instanceof Expr.Get get && (get.target() == row || isNested(get.target(), row));
  }
}
