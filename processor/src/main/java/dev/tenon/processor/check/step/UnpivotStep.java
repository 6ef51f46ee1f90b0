package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** {@code unpivot}. */
final class UnpivotStep {
  private UnpivotStep() {}

  static void check(Pipeline rows, Step.Unpivot step) {
    Context context = rows.context();
    GroupKeys fields = GroupKeys.of(rows, step.fields());
    Type common = CommonType.of(fields.values());
    if (common == null) {
      String types =
          fields.members().stream()
              .map(member -> member.name() + ": " + member.value().type())
              .limit(Limits.ITEMS)
              .collect(Collectors.joining(", "));
      throw new Mistake(
          Code.TYPE_MISMATCH,
          step.fields().span(),
          "these fields go into one, so they must be of one type, but they are " + types,
          "convert them first, as in: set " + step.fields().span().text() + " = toText(it)");
    }
    List<Expr> values =
        fields.values().stream()
            .map(value -> Operands.exactly(rows.scope(), value, common, step.fields().span()))
            .toList();
    List<String> names =
        fields.members().stream()
            .map(
                member -> Objects.requireNonNullElse(member.origin().externalName(), member.name()))
            .toList();
    Edits.remove(rows, fields.paths());
    List<Member> members = rows.members();

    Operations operations = rows.operations();
    Expr list = operations.hold("values", new Expr.ListOf(new Type.ListType(common), values));
    Var index = operations.range("column", Exprs.number(values.size()));
    Expr value = operations.temporary(step.value().text(), Exprs.elementAt(list, index));
    rows.filter(Exprs.present(value));
    Expr labels =
        new Expr.ListOf(new Type.ListType(Scalar.STRING), names.stream().map(Exprs::text).toList());
    Expr name =
        Exprs.retyped(
            Exprs.elementAt(labels, index),
            new Type.OneOf(names.stream().distinct().toList(), false));

    Paths.requireFree(context, members, step.name(), "choose another name");
    members.add(context.newMember(step.name(), operations.temporary(step.name().text(), name)));
    Paths.requireFree(context, members, step.value(), "choose another name");
    members.add(context.newMember(step.value(), Exprs.force(value)));
    rows.setMembers(members);
    rows.setCount(Pipeline.Count.MANY);
  }
}
