package dev.tenon.processor.emit;

import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Constraint.Plain;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.math.BigDecimal;

/** The condition under which a value that is present satisfies a constraint's rule. */
final class RuleTests {
  private RuleTests() {}

  static Expr holds(Constraint.Rule rule, Expr value) {
    Type type = value.type();
    if (rule instanceof Constraint.Bound bound) {
      return within(bound, value);
    } else if (rule instanceof Constraint.Size size) {
      return Exprs.and(
          size.min() == 0
              ? Exprs.TRUE
              : Exprs.compare(Comparison.AT_LEAST, sizeOf(value), Exprs.number(size.min())),
          size.max() == Integer.MAX_VALUE
              ? Exprs.TRUE
              : Exprs.compare(Comparison.AT_MOST, sizeOf(value), Exprs.number(size.max())));
    } else if (rule instanceof Constraint.Digits digits) {
      return Snippet.test(
          "$[Rules].hasDigits($*)",
          value,
          Exprs.number(digits.integer()),
          Exprs.number(digits.fraction()));
    } else if (rule instanceof Constraint.Matches matches) {
      Expr pattern =
          Snippet.of(
              Type.Opaque.of("java.util.regex.Pattern"),
              "$[java.util.regex.Pattern].compile($*)",
              Exprs.text(matches.regex()),
              Exprs.number(matches.flags()));
      return Snippet.test("$[Rules].matches($*)", value, new Expr.Constant("pattern", pattern));
    } else if (rule instanceof Constraint.Is is) {
      return is.value() ? value : Exprs.not(value);
    } else if (rule instanceof Constraint.When when) {
      Expr time =
          type == Scalar.OFFSET_DATE_TIME
              ? Snippet.of(Scalar.INSTANT, "$0.toInstant()", value)
              : value;
      return Exprs.compareSign(
          Comparison.order(when.past(), when.orPresent()),
          Snippet.of(Scalar.INT, "$0.compareTo($1.now())", time, new Expr.TypeName(time.type())));
    }
    return switch ((Plain) rule) {
      case PRESENT -> Exprs.TRUE;
      case ABSENT -> Exprs.FALSE;
      case NOT_EMPTY -> Exprs.compare(Comparison.GREATER, sizeOf(value), Exprs.number(0));
      case NOT_BLANK -> Exprs.not(Snippet.test("$0.isBlank()", value));
      case EMAIL -> Snippet.test("$[Rules].isEmail($0)", value);
    };
  }

  static Expr sizeOf(Expr value) {
    Type type = value.type();
    boolean array = type == Scalar.BYTES || type instanceof Type.ArrayOf;
    return Snippet.of(
        Scalar.INT, array ? "$0.length" : type.isText() ? "$0.length()" : "$0.size()", value);
  }

  private static Expr within(Constraint.Bound bound, Expr value) {
    Comparison order = Comparison.order(bound.upper(), bound.inclusive());
    BigDecimal limit = bound.limit();
    Type type = value.type();
    if (type.fitsLong() && limit.scale() <= 0 && limit.toBigInteger().bitLength() < Long.SIZE) {
      Scalar literal = limit.toBigInteger().bitLength() < Integer.SIZE ? Scalar.INT : Scalar.LONG;
      return Exprs.compare(order, value, new Expr.Literal(literal, limit));
    }
    if (type.isFloating() && Float.isFinite(limit.floatValue())) {
      return Exprs.compare(order, value, new Expr.Literal(type, limit));
    }
    return Exprs.compareSign(
        order,
        Snippet.of(
            Scalar.INT,
            "$[Rules].compare($0, $1)",
            value,
            new Expr.Literal(Scalar.DECIMAL, limit)));
  }
}
