package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.History;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.check.fold.Feeding;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;

/** {@code group by} and {@code aggregate}. */
final class GroupSteps {
  private GroupSteps() {}

  static void group(Pipeline rows, Step.Group step) {
    GroupKeys keys = GroupKeys.of(rows, step.keys());
    Paths.requireFree(rows.context(), keys.fields(), step.as(), "choose another name for the list");
    Edits.remove(rows, keys.selected());
    Grouping groups = new Grouping(rows, keys.values());
    List<Member> members = groups.keep(keys.fields());
    groups.accumulators().serve(step.as().text());
    Expr list = groups.accumulators().gather(Exprs.TRUE, rows.row());
    groups.drain();
    members.add(rows.context().newMember(step.as(), rows.operations().let(step.as().text(), list)));
    rows.setMembers(members);
    rows.setCount(Pipeline.Count.MANY);
  }

  static void aggregate(Pipeline rows, Step.Aggregate step) {
    Context context = rows.context();
    GroupKeys keys = GroupKeys.of(rows, step.keys());
    Grouping groups = new Grouping(rows, keys.values());
    List<Member> members = groups.keep(keys.fields());
    Feeding feeding =
        new Feeding(
            rows.scope(),
            rows.operations(),
            groups.accumulators(),
            Exprs.TRUE,
            step.keys() != null,
            view -> view);
    Operations results = new Operations(context);
    for (Step.Assignment assignment : step.assignments()) {
      groups.accumulators().serve(assignment.target().last().text());
      Expr value = Expressions.check(groupScope(rows, members, feeding), assignment.value());
      members.add(result(rows, members, assignment, value, results));
    }
    groups.drain();
    rows.operations().list().addAll(results.list());
    rows.setMembers(members);
    rows.setCount(step.keys() == null ? Pipeline.Count.ONE : Pipeline.Count.MANY);
  }

  /** The scope of what is computed once for a group, with these fields. */
  static Scope groupScope(Pipeline rows, List<Member> members, Aggregating aggregating) {
    return Scope.of(rows.context(), Member.shape(members), History.NONE, rows.scope().outer())
        .withAggregating(aggregating);
  }

  /** The new field that one item in braces makes. */
  static Member result(
      Pipeline rows, List<Member> members, Step.Assignment assignment, Expr value, Operations in) {
    Name name = assignment.target().last();
    if (!assignment.target().parent().isEmpty()) {
      throw new Mistake(
          Code.MISPLACED,
          assignment.target().span(),
          "a result needs a plain name here",
          "`nest` it in the next step");
    }
    Paths.requireFree(rows.context(), members, name, "choose another name");
    return rows.context().newMember(name, in.let(name.text(), value));
  }
}
