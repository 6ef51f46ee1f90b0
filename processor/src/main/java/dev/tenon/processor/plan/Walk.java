package dev.tenon.processor.plan;

import dev.tenon.processor.model.Shape;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.Consumer;

/** Visits the expressions that will be generated, uses before definitions. It enters no helper. */
record Walk(Liveness liveness, Consumer<Expr> visitor) {
  void expression(Expr value) {
    visitor.accept(value);
    if (value instanceof Expr.Invoke call && liveness.needsInstance(call.helper())) {
      visitor.accept(Var.SELF);
    }
    if (value instanceof Expr.Make make && make.type() instanceof Shape shape) {
      liveness.liveOperands(make, shape).forEach(this::expression);
    } else if (value instanceof Expr.Constant constant) {
      expression(constant.value());
    } else {
      value.operands().forEach(this::expression);
    }
    if (value instanceof Expr.After after) {
      operations(after.operations());
    } else if (value instanceof Expr.Gather gather) {
      inPlace(gather.flow());
    }
  }

  void operations(List<RowOp> operations) {
    for (int i = operations.size() - 1; i >= 0; i--) {
      RowOp operation = operations.get(i);
      if (operation instanceof RowOp.Run run) {
        inPlace(run.flow());
      } else if (operation instanceof RowOp.Start start) {
        accumulators(start.table());
      } else if (liveness.isLive(operation)) {
        operation.operands().forEach(this::expression);
      }
    }
  }

  /** What an operator computes by itself, apart from the flows that feed it. */
  void head(Flow.Head head) {
    head.operands().forEach(this::expression);
    if (head instanceof Flow.Fold fold) {
      accumulators(fold.table());
    }
  }

  private void accumulators(Table table) {
    table.slots().forEach(slot -> expression(slot.initial()));
  }

  private void inPlace(Flow flow) {
    operations(flow.operations());
    head(flow.head());
    for (Flow.Feed feed : flow.head().feeds()) {
      expression(feed.row());
      inPlace(feed.flow());
    }
  }
}
