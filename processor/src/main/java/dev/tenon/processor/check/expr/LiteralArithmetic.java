package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.ValueOperation;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * Works out arithmetic on literals exactly, so that the result can take its place's type as one
 * literal does.
 */
final class LiteralArithmetic {
  private static final int MOST_DIGITS = 400;

  private LiteralArithmetic() {}

  /**
   * The result, or null unless this is such arithmetic, has a fraction or a division, and cannot
   * fail.
   */
  static @Nullable Expr folded(ParsedExpr node) {
    boolean onlyLiterals =
        node.withParts().stream()
            .allMatch(
                part ->
                    part instanceof ParsedExpr.Numeral
                        || part instanceof ParsedExpr.Binary
                        || part instanceof ParsedExpr.Unary);
    Exact result = onlyLiterals ? valueOf(node) : null;
    return result == null || result.type != Scalar.DOUBLE
        ? null
        : ValueOperation.FOLDED.of(Scalar.DOUBLE, new Expr.Literal(Scalar.DOUBLE, result.value));
  }

  private record Exact(BigDecimal value, Scalar type) {}

  private static @Nullable Exact valueOf(ParsedExpr node) {
    if (node instanceof ParsedExpr.Numeral numeral) {
      Expr.Literal literal = (Expr.Literal) Literals.number(numeral);
      return checked((BigDecimal) requireNonNull(literal.value()), (Scalar) literal.type());
    } else if (node instanceof ParsedExpr.Unary unary) {
      Exact operand = unary.operator().equals("-") ? valueOf(unary.operand()) : null;
      return operand == null ? null : checked(operand.value.negate(), operand.type);
    }
    ParsedExpr.Binary binary = (ParsedExpr.Binary) node;
    Exact left = valueOf(binary.left());
    Exact right = left == null ? null : valueOf(binary.right());
    return left == null || right == null ? null : apply(binary.operator().text(), left, right);
  }

  private static @Nullable Exact apply(String operator, Exact left, Exact right) {
    Scalar type = left.type.compareTo(right.type) > 0 ? left.type : right.type;
    BigDecimal a = left.value;
    BigDecimal b = right.value;
    return switch (operator) {
      case "+" -> checked(a.add(b), type);
      case "-" -> checked(a.subtract(b), type);
      case "*" -> checked(a.multiply(b), type);
      case "/" ->
          b.signum() == 0 ? null : checked(a.divide(b, MathContext.DECIMAL128), Scalar.DOUBLE);
      case "%" -> b.signum() == 0 ? null : checked(a.remainder(b), type);
      default -> null;
    };
  }

  /** Null if its type does not hold it, which the row then finds out as any other overflow. */
  private static @Nullable Exact checked(BigDecimal value, Scalar type) {
    boolean fits =
        type == Scalar.DOUBLE
            ? Double.isFinite(value.doubleValue())
                && (value.doubleValue() == 0) == (value.signum() == 0)
                && value.precision() <= MOST_DIGITS
                && Math.abs(value.scale()) <= MOST_DIGITS
            : type.fitsLong()
                && value.toBigInteger().bitLength()
                    < (type == Scalar.INT ? Integer.SIZE : Long.SIZE);
    return fits ? new Exact(value.scale() < 0 ? value.setScale(0) : value, type) : null;
  }
}
