package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks the way to run each join, and puts that in its place. Every join has equal keys, so a hash
 * table serves.
 */
final class Joins extends FlowRewriter {

  private final Map<Join, HashJoin> chosen = new HashMap<>();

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

  private HashJoin wayOf(Join join) {
    return chosen.computeIfAbsent(join, HashJoin::new);
  }
}
