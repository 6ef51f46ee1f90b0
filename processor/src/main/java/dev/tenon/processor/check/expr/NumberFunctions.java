package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.failing;
import static dev.tenon.processor.check.expr.Arguments.lifted;

import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Functions of numbers. */
final class NumberFunctions {
  private NumberFunctions() {}

  static List<Builtin> all() {
    return List.of(
        new Builtin("abs(x)", NumberFunctions::abs),
        new Builtin("floor(x)", in -> toWhole(in, "floor", "FLOOR")),
        new Builtin("ceil(x)", in -> toWhole(in, "ceil", "CEILING")),
        new Builtin("round(x[, digits])", NumberFunctions::round),
        math("sqrt(x)", "$[java.lang.Math].sqrt($*)"),
        // Only StrictMath gives the same digits on every machine.
        math("pow(x, y)", "$[java.lang.StrictMath].pow($*)"),
        math("log(x)", "$[java.lang.StrictMath].log($*)"),
        math("exp(x)", "$[java.lang.StrictMath].exp($*)"),
        new Builtin("least(a, b, ...)", in -> extreme(in, Comparison.LESS)),
        new Builtin("greatest(a, b, ...)", in -> extreme(in, Comparison.GREATER)),
        new Builtin("div(a, b)", NumberFunctions::div));
  }

  private static Expr promoted(Arguments in) {
    return in.as(0, Arithmetic.promoted(in.number(0).type().required()));
  }

  private static Expr abs(Arguments in) {
    Expr value = promoted(in);
    Type type = value.type().required();
    if (type.fitsLong()) {
      return failing(type, "$[Numbers].abs($0)", value);
    }
    return lifted(type, type.isFloating() ? "$[java.lang.Math].abs($0)" : "$0.abs()", value);
  }

  private static Expr toWhole(Arguments in, String method, String mode) {
    Expr value = in.number(0);
    Type type = in.type(0);
    if (type.isFloating()) {
      return lifted(
          type,
          (type == Scalar.FLOAT ? "(float) " : "") + "$[java.lang.Math]." + method + "($0)",
          value);
    }
    return type.isWhole()
        ? value
        : failing(type, "$0.setScale(0, $[java.math.RoundingMode]." + mode + ")", value);
  }

  private static Expr round(Arguments in) {
    Expr value = promoted(in);
    return failing(
        value.type().required(),
        "$[Numbers].round($*)",
        value,
        in.size() == 1 ? Exprs.number(0) : in.integer(1));
  }

  private static Builtin math(String usage, String template) {
    return new Builtin(
        usage,
        in ->
            lifted(
                Scalar.DOUBLE,
                template,
                IntStream.range(0, in.size()).mapToObj(i -> floating(in, i)).toArray(Expr[]::new)));
  }

  private static Expr floating(Arguments in, int index) {
    if (!in.number(index).type().required().isPrimitive()) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.span(index),
          "`" + in.call().name() + "` works in double, and " + in.type(index) + " is exact",
          "say that it may be inexact: toDouble(" + in.span(index).text() + ")");
    }
    return in.as(index, Scalar.DOUBLE);
  }

  private static Expr extreme(Arguments in, Comparison better) {
    List<Expr> values = in.alike();
    Orders.requireOrdered(values.get(0).type(), in.span(0));
    return Exprs.lift(
        values,
        present ->
            Exprs.bindAll(
                present,
                known -> {
                  List<RowOp> sofar = new ArrayList<>();
                  Expr best = known.get(0);
                  for (Expr next : known.subList(1, known.size())) {
                    Var winner = new Var(in.call().name().text(), best.type());
                    sofar.add(
                        new RowOp.Let(
                            winner,
                            Exprs.choose(
                                Exprs.compareSign(better, Orders.compare(next, best)), next, best),
                            null));
                    best = winner;
                  }
                  return Exprs.after(sofar, best);
                }));
  }

  private static Expr div(Arguments in) {
    in.require(0, in.type(0).isWhole(), "a whole number");
    in.require(1, in.type(1).isWhole(), "a whole number");
    Type type = Arithmetic.promoted(in.alike().get(0).type().required());
    return failing(type, "$[Numbers].div($*)", in.as(0, type), in.as(1, type));
  }
}
