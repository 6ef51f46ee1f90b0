package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Lets;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.MissingField;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;

/** {@code within}: a pipeline in place, on one nested record or on the elements of a list. */
final class WithinStep {
  private WithinStep() {}

  static void check(Pipeline rows, Step.Within step) {
    Context context = rows.context();
    Name name = step.path().last();
    Struct unused = Paths.struct(rows.scope(), step.path());
    if (context.doubts(name.text())) {
      throw Mistake.followOn();
    }
    Edits.edit(
        rows,
        step.path().parent(),
        place -> {
          List<Member> members = place.members();
          int index = place.indexOf(name);
          Expr value = members.get(index).value();
          if (context.library().descriptor().passesNulls()
              && hasOptionalElements(value.type())
              && Script.isRowByRow(step.lines())) {
            members.set(
                index,
                members
                    .get(index)
                    .with(Edits.enter(place, name, value, element -> onElement(step, element))));
            context.assigned(members.get(index).origin(), name.span());
            return members;
          }
          Expr present = Exprs.present(value);
          Scope outer = place.scope().assuming(List.of(step.path().toString()));
          Pipeline inner = start(context, Exprs.force(value), outer, name);
          context.inside(step.path(), () -> StepChecker.block(inner, step.lines(), false));
          rows.setHistory(rows.history().including(step.path().texts(), inner.history()));
          Lets lets = value.type().isOptional() ? place.lets().guardedBy(present) : place.lets();
          boolean many =
              inner.count() == Pipeline.Count.MANY || inner.count() == Pipeline.Count.FIRST;
          Expr result = inner.finish(lets, step.path().toString(), many);
          if (many && Sequences.isSet(value.type().required())) {
            result = lets.let(step.path().toString(), Exprs.toSet(result));
          }
          members.set(
              index,
              members
                  .get(index)
                  .with(value.type().isOptional() ? Exprs.when(present, result) : result));
          context.assigned(members.get(index).origin(), name.span());
          return members;
        });
  }

  /**
   * Warns of a condition or a sort key in a list's block that reads only the rows around the list.
   */
  static void warnUnlessOfElement(Pipeline rows, ParsedExpr node) {
    Scope scope = rows.scope();
    List<Name> names = node.fieldNames();
    if (rows.count() != Pipeline.Count.MANY
        || names.isEmpty()
        || rows.context().isUnsure()
        || names.stream()
            .anyMatch(
                name ->
                    scope.struct().field(name.text()) != null
                        || scope.owner(name.text()) == null)) {
      return;
    }
    rows.context()
        .warn(
            Diagnostic.of(
                Code.IGNORES_ELEMENT,
                names.get(0).span(),
                "`"
                    + names.get(0)
                    + "` is a field of the row around this list, so this is the same for every element",
                "name a field of the element; to choose or order whole rows, put the step outside `within`",
                "fields of the element: " + MissingField.list(scope.struct())));
  }

  private static boolean hasOptionalElements(Type type) {
    Type element = Sequences.elementOf(type.required());
    return element != null && element.isOptional();
  }

  /** Steps that work on each element alone leave a null one where it is. */
  private static Expr onElement(Step.Within step, Edits.Place element) {
    Context context = element.scope().context();
    Pipeline inner = Pipeline.of(context, element.struct(), element.scope().outer());
    context.inside(step.path(), () -> StepChecker.block(inner, step.lines(), false));
    return inner.finish(element.lets(), step.path().toString(), false);
  }

  private static Pipeline start(Context context, Expr value, Scope outer, Name name) {
    if (value.type() instanceof Struct) {
      return Pipeline.of(context, value, outer);
    }
    Type element = Sequences.elementOf(value.type());
    if (context.library().descriptor().passesNulls()
        && element != null
        && element.required() instanceof Struct) {
      Pipeline elements = Pipeline.over(context, value, outer);
      elements.setRow(
          elements
              .operations()
              .let(
                  name.text(),
                  Exprs.require(elements.row(), "holds a null, which these steps cannot place")));
      return elements;
    }
    if (!(element instanceof Struct)) {
      throw new Mistake(
          Code.NOT_A_RECORD,
          name.span(),
          "`"
              + name
              + "` is "
              + value.type()
              + ", but `within` needs a record or a list of records",
          "keep just its records first: set " + name + " = list(it)");
    }
    return Pipeline.over(context, value, outer);
  }
}
