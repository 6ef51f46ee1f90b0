package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.check.expr.Choices;
import dev.tenon.processor.check.expr.Comparisons;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.fold.Feeding;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code pivot}: an aggregate for each listed value, fed only the rows that have it. */
final class PivotStep {
  private PivotStep() {}

  static void check(Pipeline rows, Step.Pivot step) {
    Context context = rows.context();
    Expr subject = GroupKeys.read(rows, step.field()).value();
    GroupKeys keys = GroupKeys.of(rows, step.keys());
    Grouping groups = new Grouping(rows, keys.values());
    List<Member> members = groups.keep(keys.fields());
    List<Member> keyFields = List.copyOf(members);
    List<Step.Cell> cells =
        step.cells().isEmpty() ? allValues(step.field(), subject.type()) : step.cells();
    if (cells.size() > Limits.ITEMS) {
      throw Limits.exceeded(step.field().span(), Limits.ITEMS, "values in a pivot");
    }
    Set<Object> listed = new HashSet<>();
    Map<Expr, Step.Cell> conditions = conditions(rows, step, subject, cells, listed);
    List<String> constants = Literals.constantsOf(subject.type());
    if (constants == null || !listed.containsAll(constants)) {
      Expr unlisted = Exprs.not(Exprs.any(List.copyOf(conditions.keySet())));
      rows.operations()
          .reject(
              unlisted,
              "unlisted-value",
              step.field().toString(),
              subject,
              Exprs.message(subject, " is not among the pivot's values"));
    }

    Operations results = new Operations(context);
    conditions.forEach(
        (condition, cell) -> {
          Name name = nameOf(cell);
          Paths.requireFree(
              context,
              members,
              name,
              "name the value's field yourself: in [" + cell.value().span().text() + " -> name]");
          groups.accumulators().serve(name.text());
          Feeding feeding =
              new Feeding(
                  rows.scope(),
                  rows.operations(),
                  groups.accumulators(),
                  condition,
                  true,
                  view -> view);
          Scope scope = GroupSteps.groupScope(rows, keyFields, feeding);
          Expr filled =
              Exprs.compare(
                  Comparison.GREATER, groups.accumulators().count(condition), Exprs.number(0));
          Expr value = Exprs.when(filled, Expressions.require(scope, step.aggregate()));
          if (step.otherwise() != null) {
            value =
                Choices.orElse(
                    scope,
                    value,
                    Expressions.require(scope, step.otherwise()),
                    step.aggregate().span(),
                    step.otherwise().span());
          }
          // Every value must be listed, wanted or not, so a cell that nothing uses is no mistake.
          Member member = new Member(name.text(), results.let(name.text(), value), Origin.fresh());
          context.assigned(member.origin(), name.span());
          members.add(member);
        });
    groups.drain();
    rows.operations().list().addAll(results.list());
    rows.setMembers(members);
    rows.setCount(step.keys() == null ? Pipeline.Count.ONE : Pipeline.Count.MANY);
  }

  /** For each cell, whether the current row belongs to it. Its value is added to {@code seen}. */
  private static Map<Expr, Step.Cell> conditions(
      Pipeline rows, Step.Pivot step, Expr subject, List<Step.Cell> cells, Set<Object> seen) {
    Map<Expr, Step.Cell> conditions = new LinkedHashMap<>();
    for (Step.Cell cell : cells) {
      Span span = cell.value().span();
      if (!(Expressions.sound(Expressions.against(rows.scope(), cell.value(), subject.type()))
          instanceof Expr.Literal literal)) {
        throw new Mistake(
            Code.PIVOT_VALUES,
            span,
            "a pivot's values must be literals, as they become fields",
            "for values that vary, use `aggregate by`");
      }
      if (!seen.add(
          literal.value() instanceof BigDecimal number
              ? number.stripTrailingZeros()
              : literal.value())) {
        throw new Mistake(
            Code.PIVOT_VALUES, span, "this value is listed twice", "remove one of the two");
      }
      Expr equal = Comparisons.equal(rows.scope(), subject, literal, step.field().span(), span);
      conditions.put(
          rows.operations()
              .hold(
                  "is" + Words.upperFirst(nameOf(cell).text()),
                  Exprs.retyped(equal, Scalar.BOOLEAN)),
          cell);
    }
    return conditions;
  }

  private static List<Step.Cell> allValues(FieldPath field, Type type) {
    List<String> constants = Literals.constantsOf(type.required());
    if (constants == null) {
      throw new Mistake(
          Code.PIVOT_VALUES,
          field.span(),
          "`" + field + "` is " + type + ", so its values are not known before it runs",
          "list them, as in `pivot "
              + field
              + " in [\"a\", \"b\"] using ...`, or make it an enum or give it @OneOf");
    }
    return constants.stream()
        .map(constant -> new Step.Cell(new ParsedExpr.Text(constant, field.span()), null))
        .toList();
  }

  private static Name nameOf(Step.Cell cell) {
    if (cell.name() != null) {
      return cell.name();
    }
    String text =
        cell.value() instanceof ParsedExpr.Text value ? value.value() : cell.value().span().text();
    String name = Words.camel(text);
    if (name.isEmpty() || !Character.isLetter(name.codePointAt(0))) {
      throw new Mistake(
          Code.PIVOT_VALUES,
          cell.value().span(),
          "no field's name can be made of \"" + text + '"',
          "give it one: in [" + cell.value().span().text() + " -> name]");
    }
    return new Name(name, cell.value().span());
  }
}
