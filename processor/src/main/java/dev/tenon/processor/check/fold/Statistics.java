package dev.tenon.processor.check.fold;

import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.ValueOperation;

/** The aggregates of numbers. */
final class Statistics {
  private Statistics() {}

  static Expr sum(Fed in) {
    Expr value = in.number(0, true);
    if (in.type().fitsLong()) {
      Expr sum = in.into().get(Scalar.LONG, in.slot(Accumulator.LONG_SUM, value));
      return in.type() == Scalar.LONG ? ValueOperation.FALLIBLE.of(Scalar.LONG, sum) : sum;
    }
    if (in.type().isFloating()) {
      return in.into().get(Scalar.DOUBLE, in.slot(Accumulator.DOUBLE_SUM, value));
    }
    Expr sum = decimalSum(in);
    return in.type() == Scalar.DECIMAL ? sum : Conversion.EXACT.of(Scalar.BIG_INTEGER, sum);
  }

  private static Expr decimalSum(Fed in) {
    return in.into().get(Scalar.DECIMAL, in.slot(Accumulator.DECIMAL_SUM, in.number(0, true)));
  }

  static Expr mean(Fed in) {
    Expr value = in.number(0, true);
    if (!in.type().isPrimitive()) {
      return in.ifAny(ValueOperation.MEAN.of(Scalar.DECIMAL, decimalSum(in), in.count()));
    }
    Expr sum =
        in.type().fitsLong()
            ? in.into()
                .read(
                    Scalar.DOUBLE,
                    in.slot(Accumulator.LONG_SUM, value),
                    Accumulator.Method.APPROXIMATE)
            : sum(in);
    return in.ifAny(ValueOperation.MEAN.of(Scalar.DOUBLE, sum, in.count()));
  }

  static Expr quantile(Fed in, Expr share) {
    Expr value = in.number(0, true);
    boolean exact = !in.type().isPrimitive();
    Expr values =
        in.into()
            .quantiles(
                exact ? Accumulator.DECIMAL_QUANTILES : Accumulator.QUANTILES,
                in.when(),
                value,
                share);
    return in.ifAny(in.into().get(exact ? Scalar.DECIMAL : Scalar.DOUBLE, values, share));
  }

  static Expr spread(Fed in, boolean ofSample, boolean root) {
    Expr moments = in.slot(Accumulator.MOMENTS, in.number(0, false));
    Expr variance =
        in.into()
            .read(
                Scalar.DOUBLE,
                moments,
                Accumulator.Method.VARIANCE,
                ofSample ? Exprs.TRUE : Exprs.FALSE);
    Expr result = root ? Exprs.call(FunctionKind.SQRT, Scalar.DOUBLE, variance) : variance;
    return ofSample
        ? Exprs.when(
            Exprs.compare(
                Comparison.GREATER,
                in.into().read(Scalar.LONG, moments, Accumulator.Method.COUNT),
                Exprs.number(1)),
            result)
        : in.ifAny(result);
  }

  static Expr correlation(Fed in) {
    return in.into()
        .read(
            Scalar.DOUBLE.optional(),
            in.slot(Accumulator.MOMENTS, in.number(0, false), in.number(1, false)),
            Accumulator.Method.CORRELATION);
  }
}
