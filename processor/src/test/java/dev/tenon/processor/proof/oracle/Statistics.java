package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Textbook formulas in exact arithmetic. Where rounding could reach the leading digits of a
 * floating-point result, the answer is left open.
 */
final class Statistics {
  /** How much greater than a result its inputs may be, with ten digits of it still sure. */
  private static final double CANCELLATION = 1e4;

  private Statistics() {}

  static BigDecimal exactSum(List<Object> values) {
    return values.stream().map(Values::exact).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  static double sum(List<Object> values) {
    List<Object> finite = values.stream().filter(Values::isFinite).toList();
    Stop.openIf(finite.size() > 1 && magnitude(finite) > 1e300);
    if (finite.size() < values.size()) {
      return doubles(values).reduce(0, Double::sum);
    }
    double sum = exactSum(values).doubleValue();
    Stop.openIf(magnitude(values) > CANCELLATION * Math.max(1, Math.abs(sum)));
    return sum;
  }

  /** The sum of the products of two columns' distances from their means. */
  static double comoment(List<Object> x, List<Object> y) {
    Stop.openIf(!(Math.max(magnitude(x), magnitude(y)) < 1e100));
    BigDecimal count = BigDecimal.valueOf(x.size());
    BigDecimal products =
        exactSum(
            IntStream.range(0, x.size())
                .<Object>mapToObj(i -> Values.exact(x.get(i)).multiply(Values.exact(y.get(i))))
                .toList());
    BigDecimal exact =
        products
            .multiply(count)
            .subtract(exactSum(x).multiply(exactSum(y)))
            .divide(count, MathContext.DECIMAL128);
    double size = Math.abs(exact.doubleValue());
    Stop.openIf(
        exact.signum() != 0
            && (size < 1e-100 || magnitude(x) * magnitude(y) > CANCELLATION * CANCELLATION * size));
    return exact.doubleValue();
  }

  /** Interpolates between the two nearest values. */
  static BigDecimal quantile(List<Object> values, BigDecimal share) {
    Stop.openIf(!(magnitude(values) < 1e300));
    List<BigDecimal> sorted = values.stream().map(Values::exact).sorted().toList();
    BigDecimal place = share.multiply(BigDecimal.valueOf(sorted.size() - 1));
    BigDecimal below = sorted.get(place.intValue());
    BigDecimal above = sorted.get(Math.min(place.intValue() + 1, sorted.size() - 1));
    BigDecimal result = below.add(above.subtract(below).multiply(place.remainder(BigDecimal.ONE)));
    Stop.openIf(
        magnitude(List.of(below, above)) > CANCELLATION * Math.max(1, result.abs().doubleValue()));
    return result;
  }

  private static double magnitude(List<Object> values) {
    return doubles(values).map(Math::abs).reduce(0, Math::max);
  }

  private static DoubleStream doubles(List<Object> values) {
    return values.stream().mapToDouble(value -> ((Number) value).doubleValue());
  }
}
