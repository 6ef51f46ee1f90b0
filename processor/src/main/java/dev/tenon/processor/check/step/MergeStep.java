package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.History;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import java.util.List;

/** {@code merge}. */
final class MergeStep {
  private MergeStep() {}

  static void check(Pipeline rows, Step.Merge step) {
    Context context = rows.context();
    Span span = step.patch().span();
    Expr value = Expressions.require(rows.scope(), step.patch());
    if (!(value.type().required() instanceof Struct)) {
      throw new Mistake(
          Code.NOT_A_RECORD,
          span,
          "`" + span.text() + "` is " + value.type() + ", but `merge` needs one record",
          "to put it in a field, use `add` or `set`");
    }
    Scope patch =
        Scope.of(
            context,
            Member.shape(Member.ofOptional(rows.operations().temporary("patch", value))),
            History.NONE,
            null);
    List<FieldPath> paths =
        step.fields() != null
            ? Selections.resolve(patch, step.fields())
            : patch.struct().names().stream()
                .map(name -> FieldPath.of(new Name(name, span)))
                .toList();
    Edits.editEach(
        rows,
        paths,
        (place, names) -> {
          List<Member> members = place.members();
          for (Name name : names) {
            Expr fresh = Paths.read(patch, place.path().child(name)).value();
            context.assigned(
                members.stream()
                    .filter(each -> each.name().equals(name.text()))
                    .map(Member::origin)
                    .findFirst()
                    .orElseGet(Origin::fresh),
                name.span());
            int index = Member.indexOf(members, name.text());
            if (index < 0) {
              members.add(context.newMember(name, fresh));
            } else {
              members.set(
                  index,
                  members
                      .get(index)
                      .with(
                          place
                              .lets()
                              .let(
                                  place.pathOf(name.text()),
                                  new Merge(rows.scope(), name, step.deep())
                                      .overwrite(members.get(index).value(), fresh))));
            }
          }
          return members;
        });
  }
}
