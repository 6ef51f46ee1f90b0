package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code add}, and {@code fuse}, which then removes what it read. */
final class AddStep {
  private AddStep() {}

  static void check(Pipeline rows, Step.Add step) {
    Context context = rows.context();
    int mistakes = context.mistakes();
    Map<List<String>, FieldPath> read = new LinkedHashMap<>();
    for (Step.Assignment assignment : step.assignments()) {
      Name name = assignment.target().last();
      Edits.edit(
          rows,
          rows.scope().withReads(path -> read.putIfAbsent(path.texts(), path)),
          assignment.target().parent(),
          place -> {
            List<Member> members = place.members();
            Expr value = Expressions.check(place.scope(), assignment.value());
            Paths.requireFree(
                context,
                members,
                name,
                "to change it, write `set " + assignment.target() + " = ...`");
            members.add(
                context.newMember(name, place.lets().let(place.pathOf(name.text()), value)));
            return members;
          });
    }
    if (step.fuse() && context.mistakes() > mistakes) {
      throw Mistake.followOn();
    }
    if (step.fuse()) {
      List<FieldPath> targets =
          step.assignments().stream()
              .map(Step.Assignment::target)
              .filter(target -> !read.containsKey(target.texts()))
              .toList();
      Edits.remove(
          rows,
          read.values().stream()
              .flatMap(path -> Selections.without(rows.scope(), path, targets))
              .toList());
    }
  }
}
