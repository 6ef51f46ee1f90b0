package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The operators that may leave an operand alone: {@code && || ??} and {@code ? :}. */
public final class Choices {
  private Choices() {}

  static Expr logical(Scope scope, ParsedExpr.Binary node) {
    boolean and = node.operator().text().equals("&&");
    if (!and
        && (node.left() instanceof ParsedExpr.Text || node.right() instanceof ParsedExpr.Text)) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          node.operator().span(),
          "`||` is \"or\", and cannot take text",
          "join texts with `+`, give a default with `??`, or test for several values with `x in [a, b]`");
    }
    Expr left = Expressions.condition(scope, node.left());
    Expr right = Expressions.condition(Narrowing.after(scope, node.left(), and), node.right());
    Expressions.sound(List.of(left, right));
    return logical(and, left, right);
  }

  /** Whether a condition is true. Unlike the condition itself, that is never absent. */
  public static Expr holds(Scope scope, ParsedExpr node) {
    List<Expr> parts = new ArrayList<>();
    addConjuncts(scope, node, parts);
    if (parts.stream().anyMatch(Exprs::isError)) {
      return Exprs.ERROR;
    }
    // What follows an absent part is still computed, which shows only if that can fail.
    return parts.stream().skip(1).anyMatch(Effects::canFail)
        ? Exprs.holds(
            parts.stream().reduce((left, right) -> logical(true, left, right)).orElseThrow())
        : parts.stream().map(Exprs::holds).reduce(Exprs::and).orElseThrow();
  }

  private static void addConjuncts(Scope scope, ParsedExpr node, List<Expr> parts) {
    if (node instanceof ParsedExpr.Binary both && both.operator().text().equals("&&")) {
      addConjuncts(scope, both.left(), parts);
      parts.add(Expressions.condition(Narrowing.after(scope, both.left(), true), both.right()));
    } else {
      parts.add(Expressions.condition(scope, node));
    }
  }

  private static Expr logical(boolean and, Expr left, Expr right) {
    if (!left.type().isOptional() && !right.type().isOptional()) {
      return and ? Exprs.and(left, right) : Exprs.or(left, right);
    }
    // As in SQL: one side can settle the answer, whether or not the other is absent.
    Expr settled = Exprs.some(and ? Exprs.FALSE : Exprs.TRUE);
    if (!left.type().isOptional()) {
      return and ? Exprs.choose(left, right, settled) : Exprs.choose(left, settled, right);
    }
    UnaryOperator<Expr> settles =
        side ->
            Exprs.and(Exprs.present(side), and ? Exprs.not(Exprs.force(side)) : Exprs.force(side));
    return Exprs.bind(
        left,
        a ->
            Exprs.choose(
                settles.apply(a),
                settled,
                Exprs.bind(
                    right,
                    b ->
                        Exprs.choose(
                            settles.apply(b),
                            settled,
                            Exprs.when(
                                Exprs.allPresent(List.of(a, b)),
                                and ? Exprs.TRUE : Exprs.FALSE)))));
  }

  static Expr orElse(Scope scope, ParsedExpr.Binary node) {
    Expr left = Exprs.mayBeAbsent(Expressions.check(scope, node.left()));
    Expr right = Expressions.against(scope, node.right(), left.type());
    Expressions.sound(List.of(left, right));
    return orElse(scope, left, right, node.left().span(), node.right().span());
  }

  /** The first value if it is present, and otherwise the second. */
  public static Expr orElse(Scope scope, Expr first, Expr second, Span firstSpan, Span secondSpan) {
    List<Expr> alike =
        Operands.unify(scope, List.of(first, second), List.of(firstSpan, secondSpan), "both sides");
    Type required = alike.get(0).type().required();
    if (!first.type().isOptional()) {
      return Operands.as(scope, first, required, firstSpan);
    }
    Expr fallback = Operands.as(scope, second, required, secondSpan);
    return Exprs.bind(
        alike.get(0),
        known ->
            Exprs.choose(
                Exprs.present(known),
                fallback.type().isOptional() ? known : Exprs.force(known),
                fallback));
  }

  static Expr conditional(Scope scope, ParsedExpr.Conditional node) {
    Expr condition = Expressions.condition(scope, node.condition());
    Expr then = Expressions.check(Narrowing.after(scope, node.condition(), true), node.then());
    Expr otherwise =
        Expressions.check(Narrowing.after(scope, node.condition(), false), node.otherwise());
    List<Expr> branches =
        Operands.unify(
            scope,
            Expressions.sound(List.of(then, otherwise)),
            List.of(node.then().span(), node.otherwise().span()),
            "both branches");
    Expr holds = Exprs.holds(Expressions.sound(condition));
    // Not folded, even on a constant: a lone literal would adapt where the choice does not.
    return Operands.closed(
        new Expr.If(branches.get(0).type(), holds, branches.get(0), branches.get(1)));
  }
}
