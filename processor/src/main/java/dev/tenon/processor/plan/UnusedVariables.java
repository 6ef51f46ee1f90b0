package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import java.util.List;

/** Removes the variables that only a part of a stage, or its form before a rewrite, has need of. */
final class UnusedVariables extends FlowRewriter {
  private final Liveness liveness;

  private UnusedVariables(Liveness liveness) {
    this.liveness = liveness;
  }

  static Flow.Feed remove(Liveness liveness, List<RowOp> operations, Expr value) {
    return new UnusedVariables(liveness.within(operations, value, unused -> {}))
        .feed(new Flow.Feed(new Flow(new Flow.Once(), operations), value));
  }

  @Override
  List<RowOp> replace(RowOp operation) {
    return liveness.isLive(operation) ? List.of(operation) : List.of();
  }
}
