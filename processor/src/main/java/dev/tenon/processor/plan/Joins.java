package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks the way to run each join, and puts that in its place. That is an index where it has bounds,
 * and else a hash table.
 */
final class Joins extends FlowRewriter {

  private final Map<Join, JoinMethod> chosen = new HashMap<>();

  private Joins() {}

  static List<TypedMethod> plan(List<TypedMethod> methods) {
    return methods.stream().map(new Joins()::rewrite).toList();
  }

  @Override
  List<RowOp> replace(RowOp operation) {
    return operation instanceof RowOp.Match match
        ? wayOf(match.join()).probe()
        : List.of(operation);
  }

  @Override
  Flow.Head replace(Flow.Head head) {
    return head instanceof Flow.JoinInput input ? wayOf(input.join()).build() : head;
  }

  private JoinMethod wayOf(Join join) {
    return chosen.computeIfAbsent(
        join, unused -> join.bounds().isEmpty() ? new HashJoin(join) : new RangeJoin(join));
  }
}
