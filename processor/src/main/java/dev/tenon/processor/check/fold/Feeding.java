package dev.tenon.processor.check.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Operations;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Arguments;
import dev.tenon.processor.check.expr.Builtins;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Iteration;
import dev.tenon.processor.check.expr.Narrowing;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.RowOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * How rows reach the accumulators of an aggregate.
 *
 * @param before where an aggregate's arguments are computed, ahead of any feeding
 * @param only which rows count: those of one cell, in a pivot
 * @param neverEmpty whether every group that is read has had such a row
 * @param carry gives a view from {@code before} as it is seen where the accumulators are fed
 */
public record Feeding(
    Scope rows,
    Operations before,
    Accumulators into,
    Expr only,
    boolean neverEmpty,
    UnaryOperator<Expr> carry)
    implements Aggregating {

  /** An aggregate outside any step that spans rows: it goes through the lists of one row. */
  public static Expr ofLists(Scope scope, ParsedExpr.Call call) {
    Operations loops = new Operations(scope.context());
    Accumulators into = Accumulators.keyless(scope.context(), call.name().text() + "State");
    into.serve(call.name().text().equals("count") ? "" : "elements");
    Iteration iteration = new Iteration(loops);
    Scope elements = scope.assumingNothing().withIteration(iteration);
    Expr result =
        new Feeding(elements, loops, into, Exprs.TRUE, false, view -> view).call(scope, call);
    if (FunctionKind.of(call.name().text()) == FunctionKind.LIST) {
      into.table().markAsCopy();
    }
    loops.list().addAll(into.feed());
    Flow.Fold fold = new Flow.Fold(new Flow(new Flow.Once(), loops.list()), into.table());
    Expr value = Exprs.after(List.of(new RowOp.Run(new Flow(fold, List.of()))), result);
    // An absent collection must stay so here: an empty one would empty the object's.
    Context context = scope.context();
    boolean keepsAbsent =
        Set.of("list", "set").contains(call.name().text())
            && (context.library().descriptor().passesNulls() || context.method().is(Flag.UPDATES));
    return keepsAbsent && !iteration.hasList().equals(Exprs.TRUE)
        ? Exprs.when(iteration.hasList(), value)
        : value;
  }

  @Override
  public Expr call(Scope scope, ParsedExpr.Call call) {
    FunctionKind aggregate = requireNonNull(FunctionKind.of(call.name().text()));
    Builtins.requireArity(scope, call, aggregate);
    ParsedExpr where = call.where();
    Expr condition = where == null ? Exprs.TRUE : Expressions.condition(rows, where);
    Scope chosen =
        where == null || rows.iteration() != null ? rows : Narrowing.after(rows, where, true);
    List<Expr> values = new ArrayList<>();
    for (ParsedExpr argument : call.arguments()) {
      values.add(
          Aggregates.isFed(aggregate, values.size())
              ? fed(chosen, argument)
              : Expressions.check(scope, argument));
    }
    if (!call.order().isEmpty() && !Aggregates.SORTED.contains(aggregate)) {
      throw cannotBeSorted(call);
    }
    List<Expr> sortKeys = call.order().stream().map(key -> fed(chosen, key.value())).toList();
    Expressions.sound(values);
    Expressions.sound(sortKeys);
    Expr wanted =
        before.temporary(
            into.hintFor("for", ""), Exprs.and(only, Exprs.holds(Expressions.sound(condition))));
    requireList(call, values);

    Expr when = carry.apply(wanted);
    boolean mayBeEmpty = !neverEmpty || where != null;
    for (int i = 0; i < values.size(); i++) {
      if (Aggregates.isFed(aggregate, i)) {
        Expr value = values.get(i);
        mayBeEmpty |= value.type().isOptional();
        Expr carried = carry.apply(held(value, wanted, "Value"));
        when = value.type().isOptional() ? Exprs.and(when, Exprs.present(carried)) : when;
        values.set(i, Exprs.force(carried));
      }
    }
    List<Orders.Key> order = new ArrayList<>();
    for (Step.SortKey key : call.order()) {
      Expr value = sortKeys.get(order.size());
      Orders.requireOrdered(value.type(), key.value().span());
      Expr carried = carry.apply(held(value, wanted, "Order"));
      order.add(
          new Orders.Key(
              value.type().isOptional() ? carried : Exprs.force(carried), key.descending()));
    }
    int earlier = into.table().slots().size();
    Fed fed = new Fed(new Arguments(scope, call, aggregate, values), into, when, mayBeEmpty, order);
    Expr result = Aggregates.lower(fed);
    into.table().markAggregates(earlier);
    return result;
  }

  /** A view of a value that is computed only for the rows that are wanted. */
  private Expr held(Expr value, Expr wanted, String hint) {
    return Effects.isView(value)
        ? value
        : before.temporary(
            into.hintFor("", hint), wanted.equals(Exprs.TRUE) ? value : Exprs.when(wanted, value));
  }

  public static Mistake cannotBeSorted(ParsedExpr.Call call) {
    FunctionKind function = FunctionKind.of(call.name().text());
    return new Mistake(
        Code.MISPLACED,
        call.order().get(0).value().span(),
        "`sort by` stands only in first, last, list and concat",
        function != null && function.group() == FunctionKind.Group.WINDOW
            ? "the order belongs to the step: window sort by "
                + call.order().get(0).value().span().text()
                + " { ... }"
            : "leave it out; for a running total, use `window sort by ... { ... }`");
  }

  private static Expr fed(Scope scope, ParsedExpr argument) {
    Expr value = Expressions.check(scope, argument);
    Iteration iteration = scope.iteration();
    return iteration != null
            && iteration.isEmpty()
            && value.type().required().isCollection()
            && !Exprs.isError(value)
        ? iteration.open(argument.span().text(), argument.span(), () -> value)
        : value;
  }

  private void requireList(ParsedExpr.Call call, List<Expr> values) {
    Iteration iteration = rows.iteration();
    if (iteration != null && iteration.isEmpty()) {
      String found =
          values.isEmpty()
              ? "none is named"
              : "`"
                  + call.arguments().get(values.size() - 1).span().text()
                  + "` is "
                  + values.get(values.size() - 1).type();
      throw new Mistake(
          Code.NOT_A_LIST,
          call.span(),
          "here `" + call.name() + "` works on a list in this row, but " + found,
          "to take it over all rows, write `aggregate { x = "
              + call.span().text()
              + " }`; `window` in place of `aggregate` adds x to every row");
    }
  }
}
