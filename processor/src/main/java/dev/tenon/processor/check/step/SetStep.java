package dev.tenon.processor.check.step;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.SourceRows;
import dev.tenon.processor.check.bind.Wrappers;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code set}. Every value is computed from the row as it was before the step. */
final class SetStep {
  private SetStep() {}

  static void check(Pipeline rows, Step.Assign step) {
    Map<List<String>, ParsedExpr> values = new HashMap<>();
    List<FieldPath> paths = new ArrayList<>();
    for (Step.Update update : step.updates()) {
      for (FieldPath path :
          isIt(rows, update.targets())
              ? List.of(onlyField(rows, update.targets().span()))
              : targets(rows.scope(), update.targets())) {
        if (values.put(path.texts(), update.value()) != null) {
          throw new Mistake(
              Code.NAME_CLASH,
              update.targets().span(),
              "`" + path + "` is set twice in this step",
              "put the second in a step of its own");
        }
        paths.add(path);
      }
    }
    Edits.editEach(
        rows,
        paths,
        (place, names) -> {
          List<Member> members = place.members();
          for (Name name : names) {
            int index = place.indexOf(name);
            Member old = members.get(index);
            ParsedExpr node = requireNonNull(values.get(place.path().child(name).texts()));
            Expr it = rows.context().doubts(name.text()) ? Exprs.ERROR : old.value();
            Expr value =
                isLifted(rows.context(), it.type(), node)
                    ? inNullable(place.scope(), it, node)
                    : Expressions.assigned(place.scope().withIt(it), node);
            rows.context().computed(old.origin(), node);
            rows.context().assigned(old.origin(), name.span());
            members.set(index, old.with(place.lets().let(place.pathOf(name.text()), value)));
          }
          return members;
        });
  }

  /** {@code match it { ... }} as a step sets the one value that there is. */
  static void match(Pipeline rows, Step.Match step) {
    Span span = step.value().span();
    if (!SourceRows.isSingleValue(rows.context().method())) {
      throw new Mistake(
          Code.MISPLACED,
          span,
          "`match` is a step only in a method that takes an enum",
          "to change a field, write `set f = match it { ... }`");
    }
    Selection only = new Selection(List.of(new Selection.Exact(onlyField(rows, span))), null, span);
    check(rows, new Step.Assign(List.of(new Step.Update(only, step.value()))));
  }

  private static boolean isIt(Pipeline rows, Selection targets) {
    return SourceRows.isSingleValue(rows.context().method()) && targets.span().text().equals("it");
  }

  private static FieldPath onlyField(Pipeline rows, Span span) {
    return FieldPath.of(new Name(rows.context().method().parameters().get(0).name(), span));
  }

  /**
   * Whether {@code it} is what a {@code JsonNullable} holds, as nothing here could take that whole.
   */
  private static boolean isLifted(Context context, Type it, ParsedExpr node) {
    String text = node.span().lineText();
    return JsonNullables.contentOf(it) != null
        && !(node instanceof ParsedExpr.It)
        && node.span().text().matches(".*\\bit\\b(?!\\.present).*")
        && context.library().descriptor().functions().stream()
            .filter(
                function ->
                    function.is(Flag.CONVERTER)
                        ? !function.is(Flag.GENERIC)
                        : text.contains(function.name()))
            .noneMatch(
                function ->
                    function.parameters().stream()
                        .anyMatch(each -> JsonNullables.contentOf(each.type()) != null));
  }

  /** A value that was left out stays so. */
  private static Expr inNullable(Scope scope, Expr it, ParsedExpr node) {
    Type content = requireNonNull(JsonNullables.contentOf(it.type()));
    Var held = new Var("value", content);
    Expr value = Expressions.check(scope.withIt(held), node);
    if (Exprs.isError(value)) {
      return value;
    }
    Type type = JsonNullables.holding(it.type(), value.type());
    return Wrappers.map(
        it,
        type,
        known -> Exprs.after(List.of(new RowOp.Let(held, known, null)), Exprs.some(value)));
  }

  private static List<FieldPath> targets(Scope scope, Selection selection) {
    if (selection.selectors().size() == 1
        && selection.selectors().get(0) instanceof Selection.Exact exact) {
      try {
        Field unused = Paths.field(scope, exact.path());
      } catch (Mistake mistake) {
        Diagnostic missing = mistake.diagnostic();
        boolean hintless =
            missing != null && missing.code() == Code.UNKNOWN_FIELD && missing.notes().size() == 1;
        throw hintless
            ? new Mistake(
                requireNonNull(missing)
                    .withFirstNote(
                        "`set` changes a field; to make one, write `add "
                            + exact.path()
                            + " = ...`")
                    .withMend(scope.context().otherKeyword(StepKind.ADD)))
            : mistake;
      }
    }
    return Selections.resolve(scope, selection);
  }
}
