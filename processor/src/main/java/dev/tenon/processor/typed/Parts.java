package dev.tenon.processor.typed;

import java.util.function.Consumer;

/** Visits every expression in another, needed or not. It enters no helper. */
public final class Parts {
  private Parts() {}

  public static void of(Expr value, Consumer<Expr> visitor) {
    visitor.accept(value);
    value.operands().forEach(operand -> of(operand, visitor));
    if (value instanceof Expr.After after) {
      after.operations().forEach(operation -> of(operation, visitor));
    } else if (value instanceof Expr.Gather gather) {
      of(gather.flow(), visitor);
    }
  }

  public static void of(RowOp operation, Consumer<Expr> visitor) {
    operation.operands().forEach(operand -> of(operand, visitor));
    if (operation instanceof RowOp.Let let) {
      visitor.accept(let.variable());
    } else if (operation instanceof RowOp.Match match) {
      visitor.accept(match.join().match());
    } else if (operation instanceof RowOp.Run run) {
      of(run.flow(), visitor);
    } else if (operation instanceof RowOp.Start start) {
      of(start.table(), visitor);
    }
  }

  private static void of(Flow flow, Consumer<Expr> visitor) {
    flow.operations().forEach(operation -> of(operation, visitor));
    flow.head().operands().forEach(operand -> of(operand, visitor));
    if (flow.head() instanceof Flow.Fold fold) {
      of(fold.table(), visitor);
    }
    for (Flow.Feed feed : flow.head().feeds()) {
      of(feed.row(), visitor);
      of(feed.flow(), visitor);
    }
  }

  private static void of(Table table, Consumer<Expr> visitor) {
    visitor.accept(table.state());
    table.slots().forEach(slot -> of(slot.initial(), visitor));
  }
}
