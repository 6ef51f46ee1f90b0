package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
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
      makeParents(rows, assignment.target());
      Edits.edit(
          rows,
          rows.scope().withReads(path -> read.putIfAbsent(path.texts(), path)),
          assignment.target().parent(),
          place -> {
            List<Member> members = place.members();
            Expr value = Expressions.assigned(place.scope(), assignment.value());
            Paths.yieldTo(members, name.text());
            Paths.requireFree(
                context,
                members,
                name,
                new Advice(
                    "to change it, write `set " + assignment.target() + " = ...`",
                    step.assignments().size() == 1 && !step.fuse()
                        ? context.otherKeyword(StepKind.SET)
                        : null));
            Member added =
                context.newMember(name, place.lets().let(place.pathOf(name.text()), value));
            context.computed(added.origin(), assignment.value());
            members.add(added);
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

  /** Makes the records on the way to a new field, unless a name there looks like a slip. */
  private static void makeParents(Pipeline rows, FieldPath target) {
    Context context = rows.context();
    for (int depth = 1; depth < target.names().size(); depth++) {
      FieldPath path = new FieldPath(target.names().subList(0, depth));
      Name name = path.last();
      Struct parent = Paths.struct(rows.scope(), path.parent());
      Field there = parent.field(name.text());
      if (there != null
          && !(there.origin().isImplied() && !(there.type().innermost() instanceof Struct))) {
        continue;
      }
      boolean isSlip =
          NearMiss.of(name.text(), parent.names()).isPresent()
              || rows.history().of(path.texts()).filter(gone -> gone.notes().isEmpty()).isPresent();
      if (context.doubts(name.text())
          || (isSlip && ResultFields.at(context, path.texts()) == null)) {
        return;
      }
      Edits.edit(
          rows,
          path.parent(),
          place -> {
            List<Member> members = place.members();
            Paths.yieldTo(members, name.text());
            Member made = context.newMember(name, Member.shape(List.of()));
            context.usage().madePartial(made.origin());
            members.add(made);
            return members;
          });
    }
  }
}
