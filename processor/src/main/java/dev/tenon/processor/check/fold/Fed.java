package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Arguments;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;

/**
 * One call of an aggregate, whose values are required views.
 *
 * @param when which rows it is fed
 * @param order the keys after {@code sort by}, if any
 */
record Fed(
    Arguments arguments, Accumulators into, Expr when, boolean mayBeEmpty, List<Orders.Key> order) {
  Expr value() {
    return arguments.get(0);
  }

  Type type() {
    return arguments.type(0);
  }

  Expr count() {
    return into.count(when);
  }

  Expr slot(Accumulator kind, Expr... values) {
    return into.plain(kind, when, values);
  }

  /** A result that means something only if there was a value. */
  Expr ifAny(Expr result) {
    return mayBeEmpty
        ? Exprs.when(Exprs.compare(Comparison.GREATER, count(), Exprs.number(0)), result)
        : result;
  }

  /** A result that is absent by itself if there was no value. */
  Expr picked(Expr result) {
    return mayBeEmpty ? result : Exprs.force(result);
  }

  /**
   * A number of any type as a {@code BigDecimal}, or as something that Java widens to {@code
   * double}.
   */
  Expr number(int index, boolean exact) {
    Expr number = arguments.number(index);
    if (number.type().isPrimitive()) {
      return number;
    }
    return exact
        ? arguments.as(index, Scalar.DECIMAL)
        : Conversion.APPROXIMATE.of(Scalar.DOUBLE, number);
  }
}
