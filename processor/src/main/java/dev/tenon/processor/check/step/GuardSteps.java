package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Choices;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Narrowing;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code require} and {@code check}. */
final class GuardSteps {
  private GuardSteps() {}

  static void require(Pipeline rows, Step.Require step) {
    Context context = rows.context();
    List<FieldPath> paths = Selections.resolve(rows.scope(), step.fields());
    Edits.editEach(
        rows,
        paths,
        (place, names) -> {
          List<Member> members = place.members();
          for (Name name : names) {
            int index = place.indexOf(name);
            Member member = members.get(index);
            context.usage().use(member.origin());
            if (member.value().type().isOptional()) {
              String field = place.pathOf(name.text());
              Operations guard = new Operations(context);
              guard.reject(
                  Exprs.not(Exprs.present(member.value())),
                  "missing-value",
                  field,
                  Exprs.absent(Scalar.STRING),
                  Exprs.text("is required, but is absent"));
              members.set(
                  index,
                  member.with(
                      place.lets().letAfter(guard.list(), field, Exprs.force(member.value()))));
            }
          }
          return members;
        });
  }

  static void check(Pipeline rows, Step.Check step) {
    if (step.warn()) {
      rows.context().log().forWarning(() -> lower(rows, step));
    } else {
      lower(rows, step);
    }
  }

  private static void lower(Pipeline rows, Step.Check step) {
    Map<List<String>, FieldPath> read = new LinkedHashMap<>();
    Expr condition =
        Expressions.condition(
            rows.scope().withReads(path -> read.putIfAbsent(path.texts(), path)), step.condition());
    Expr message =
        Expressions.check(Narrowing.after(rows.scope(), step.condition(), false), step.message());
    if (Exprs.isError(condition) || Exprs.isError(message)) {
      return;
    }
    Span span = step.message().span();
    Expr text =
        Choices.orElse(
            rows.scope(),
            Operands.as(rows.scope(), message, Scalar.STRING, span),
            Exprs.text("the check failed"),
            span,
            span);
    Expr fails = Exprs.holds(Exprs.lift(condition, Exprs::not));

    // A check of one field names that field and its value.
    FieldPath only = read.size() == 1 ? read.values().iterator().next() : null;
    Expr value = only == null ? null : Paths.member(rows.scope(), only).value();
    Expr shown =
        value != null && Orders.isOrdered(value.type().required())
            ? value
            : Exprs.absent(Scalar.STRING);
    String field = only == null ? "" : only.toString();
    if (step.warn()) {
      rows.operations().warn(fails, "check", field, shown, text);
    } else {
      rows.operations().reject(fails, "check", field, shown, text);
    }
  }
}
