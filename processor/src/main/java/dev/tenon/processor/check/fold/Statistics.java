package dev.tenon.processor.check.fold;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;

/** The aggregates of numbers. */
final class Statistics {
  private Statistics() {}

  static Expr sum(Fed in) {
    Expr value = in.number(0, true);
    if (in.type().fitsLong()) {
      Expr sum = in.into().read(Scalar.LONG, in.slot("LongSum", value), "get");
      return in.type() == Scalar.LONG ? Exprs.failing(Scalar.LONG, "$0", sum) : sum;
    }
    if (in.type().isFloating()) {
      return in.into().read(Scalar.DOUBLE, in.slot("DoubleSum", value), "get");
    }
    Expr sum = decimalSum(in);
    return in.type() == Scalar.DECIMAL
        ? sum
        : Exprs.op(Scalar.BIG_INTEGER, "$0.toBigInteger()", sum);
  }

  private static Expr decimalSum(Fed in) {
    return in.into().read(Scalar.DECIMAL, in.slot("DecimalSum", in.number(0, true)), "get");
  }

  static Expr mean(Fed in) {
    Expr value = in.number(0, true);
    if (!in.type().isPrimitive()) {
      return in.ifAny(
          Exprs.op(
              Scalar.DECIMAL,
              "$[Numbers].divide($0, $[java.math.BigDecimal].valueOf($1))",
              decimalSum(in),
              in.count()));
    }
    Expr sum =
        in.type().fitsLong()
            ? in.into().read(Scalar.DOUBLE, in.slot("LongSum", value), "approximate")
            : sum(in);
    return in.ifAny(Exprs.op(Scalar.DOUBLE, "$0 / $1", sum, in.count()));
  }

  static Expr quantile(Fed in, Expr share) {
    Expr value = in.number(0, true);
    return in.ifAny(
        in.type().isPrimitive()
            ? in.into().read(Scalar.DOUBLE, in.slot("Quantiles", value), "get", share)
            : Exprs.op(
                Scalar.DECIMAL,
                "$[Lists].quantile($*)",
                in.into().gather(in.when(), value),
                share));
  }

  static Expr spread(Fed in, boolean ofSample, boolean root) {
    Expr moments = in.slot("Moments", in.number(0, false));
    Expr variance =
        in.into().read(Scalar.DOUBLE, moments, "variance", ofSample ? Exprs.TRUE : Exprs.FALSE);
    Expr result = root ? Exprs.op(Scalar.DOUBLE, "$[java.lang.Math].sqrt($0)", variance) : variance;
    return ofSample
        ? Exprs.when(
            Exprs.compare(
                Comparison.GREATER, in.into().read(Scalar.LONG, moments, "count"), Exprs.number(1)),
            result)
        : in.ifAny(result);
  }

  static Expr correlation(Fed in) {
    return in.into()
        .read(
            Scalar.DOUBLE.optional(),
            in.slot("Moments", in.number(0, false), in.number(1, false)),
            "correlation");
  }
}
