package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.Choices;
import dev.tenon.processor.check.expr.Narrowing;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;

/** {@code filter}. A field that it shows to be present is required from then on. */
final class FilterStep {
  private FilterStep() {}

  static void check(Pipeline rows, Step.Filter step) {
    Expr condition = Choices.holds(rows.scope(), step.condition());
    WithinStep.warnUnlessOfElement(rows, step.condition());
    rows.filter(Exprs.isError(condition) ? Exprs.TRUE : condition);
    List<ParsedExpr> required = Narrowing.present(step.condition(), true);
    if (Exprs.isError(condition) && !required.isEmpty()) {
      // A misspelt one among them would have become required.
      throw Mistake.followOn();
    }
    for (ParsedExpr present : required) {
      FieldPath path = present.asPath();
      if (path != null && canNarrow(rows.row().type(), path.texts())) {
        Edits.edit(
            rows,
            path.parent(),
            place -> {
              List<Member> members = place.members();
              members.replaceAll(
                  member ->
                      member.name().equals(path.last().text())
                          ? member.with(Exprs.force(member.value()))
                          : member);
              return members;
            });
      }
    }
  }

  /**
   * Whether the path leads, by no list, to an optional field of this row and not of one around it.
   */
  private static boolean canNarrow(Type type, List<String> path) {
    if (path.isEmpty()) {
      return type.isOptional();
    }
    Field field = type instanceof Struct struct ? struct.field(path.get(0)) : null;
    return field != null && canNarrow(field.type(), path.subList(1, path.size()));
  }
}
