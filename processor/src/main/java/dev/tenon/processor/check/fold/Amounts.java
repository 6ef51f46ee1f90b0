package dev.tenon.processor.check.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import java.math.BigDecimal;

/** The numbers that steer a step. A literal is checked now, and a parameter when it is used. */
public final class Amounts {
  private Amounts() {}

  /** A number of rows, as a {@code long}. */
  public static Expr rows(Scope scope, ParsedExpr node) {
    Expr count = whole(scope, node);
    if (!(count instanceof Expr.Literal literal)) {
      return Guard.ROW_COUNT.of(Scalar.LONG, count, Exprs.text(scope.context().step()));
    }
    if (((BigDecimal) requireNonNull(literal.value())).signum() < 0) {
      throw new Mistake(Code.BAD_LITERAL, node.span(), "a number of rows cannot be negative");
    }
    return count;
  }

  public static Expr whole(Scope scope, ParsedExpr node) {
    Expr value = Expressions.require(scope, node);
    if (!value.type().fitsLong()) {
      throw refused(node.span(), value, "a whole number");
    }
    return Operands.exactly(scope, value, Scalar.LONG, node.span());
  }

  /** A {@code double} from 0 to 1. */
  public static Expr share(Scope scope, Expr value, Span span) {
    if (!value.type().isNumber() || !value.type().isPrimitive()) {
      throw refused(span, value, "a double from 0 to 1");
    }
    Expr share = Operands.exactly(scope, value, Scalar.DOUBLE, span);
    if (!(share instanceof Expr.Literal literal && literal.value() instanceof BigDecimal number)) {
      return Guard.SHARE.of(Scalar.DOUBLE, share, Exprs.text(scope.context().step()));
    }
    if (number.signum() < 0 || number.compareTo(BigDecimal.ONE) > 0) {
      throw new Mistake(Code.BAD_LITERAL, span, "a share must be from 0 to 1", "for 10% write 0.1");
    }
    return share;
  }

  private static Mistake refused(Span span, Expr value, String wanted) {
    return new Mistake(
        Code.TYPE_MISMATCH,
        span,
        "`"
            + span.text()
            + "` is "
            + value.type()
            + ", but "
            + wanted
            + (value.type().isOptional() ? " that is never absent" : "")
            + " is needed here");
  }
}
