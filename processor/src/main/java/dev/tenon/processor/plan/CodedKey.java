package dev.tenon.processor.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TableOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;

/**
 * A fold's key that is made of columns alone. Where those have dictionaries, a row finds its group
 * by their codes.
 *
 * @param code the row's code for the key, if it has one
 * @param unread the texts among the columns that a row has no need of, once its code has a group
 */
public record CodedKey(Var code, List<Column> columns, List<Column> unread) {
  /**
   * Gives a stage on columns its coded key, if it has one.
   *
   * @param checksValues whether each row's values are checked before the steps
   */
  static Stage apply(Liveness liveness, Stage stage, boolean checksValues) {
    Table table = stage.feeds();
    // In a loop the state may go to disk, and forget a code whose rows have no key loaded.
    if (table == null || !isWorthCoding(table) || stage.hasLoop()) {
      return stage;
    }
    return stage.operations().stream()
        .filter(each -> each instanceof RowOp.Let let && findsGroup(let.value(), table))
        .findFirst()
        .map(lookUp -> around(liveness, stage, (RowOp.Let) lookUp, checksValues))
        .orElse(stage);
  }

  /** A single number indexes an array as it is, and the keys of a join's table seldom repeat. */
  private static boolean isWorthCoding(Table table) {
    return !table.isSearched()
        && (table.parts().size() > 1 || table.parts().stream().anyMatch(part -> !part.isNumber()));
  }

  private static boolean findsGroup(Expr value, Table table) {
    return value.is(TableOperation.GROUP) && value.operands().get(0) == table.state();
  }

  private static Stage around(
      Liveness liveness, Stage stage, RowOp.Let lookUp, boolean checksValues) {
    List<Expr> operands = lookUp.value().operands();
    Reads key =
        Reads.of(
            liveness,
            stage.row(),
            List.of(),
            Exprs.arguments(operands.subList(1, operands.size())));
    List<Column> columns = stage.allColumns().stream().filter(key::has).toList();
    if (columns.isEmpty() || !key.hasOnly(stage.row(), columns)) {
      return stage;
    }
    Reads rest =
        Reads.of(liveness, stage.row(), replaced(stage, lookUp, Exprs.number(0)), stage.output());
    List<Column> unread =
        columns.stream()
            .filter(column -> column.field().type().required() == Scalar.STRING)
            .filter(column -> !checksValues && !rest.has(column))
            .toList();
    Var code = new Var("keyCode", Scalar.INT);
    Expr byCode =
        TableOperation.GROUP_BY_CODE.of(Scalar.INT, operands.get(0), code, lookUp.value());
    return stage
        .withOperations(replaced(stage, lookUp, byCode))
        .withColumns(requireNonNull(stage.columns()).with(new CodedKey(code, columns, unread)));
  }

  private static List<RowOp> replaced(Stage stage, RowOp.Let lookUp, Expr group) {
    RowOp other = new RowOp.Let(lookUp.variable(), group, lookUp.site());
    return stage.operations().stream().map(each -> each.equals(lookUp) ? other : each).toList();
  }
}
