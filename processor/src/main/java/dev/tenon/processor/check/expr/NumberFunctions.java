package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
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

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case ABS -> abs(in);
      case FLOOR, CEIL ->
          in.number(0).type().required().isWhole() ? in.get(0) : in.apply(in.type(0), in.get(0));
      case ROUND -> round(in);
      case SQRT, POW, LOG, EXP ->
          in.apply(
              Scalar.DOUBLE,
              IntStream.range(0, in.size()).mapToObj(i -> floating(in, i)).toArray(Expr[]::new));
      case LEAST -> extreme(in, Comparison.LESS);
      case GREATEST -> extreme(in, Comparison.GREATER);
      case DIV -> div(in);
      default -> throw in.notLowered();
    };
  }

  private static Expr promoted(Arguments in) {
    return in.as(0, Arithmetic.promoted(in.number(0).type().required()));
  }

  private static Expr abs(Arguments in) {
    Expr value = promoted(in);
    return in.apply(value.type().required(), value);
  }

  private static Expr round(Arguments in) {
    Expr value = promoted(in);
    return in.apply(
        value.type().required(), value, in.size() == 1 ? Exprs.number(0) : in.integer(1));
  }

  private static Expr floating(Arguments in, int index) {
    if (!in.number(index).type().required().isPrimitive()) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.span(index),
          "`" + in.call().name() + "` works in double, and " + in.type(index) + " is exact",
          new Advice(
              "say that it may be inexact: toDouble(" + in.span(index).text() + ")",
              Mend.call("toDouble", in.span(index))));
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
    return in.apply(type, in.as(0, type), in.as(1, type));
  }
}
