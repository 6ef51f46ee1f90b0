package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.Map;

/** {@code + - * / %}. */
final class Arithmetic {
  private static final Map<String, String> METHODS =
      Map.of("+", "add", "-", "subtract", "*", "multiply", "/", "divide", "%", "remainder");

  private Arithmetic() {}

  static Expr binary(Scope scope, ParsedExpr.Binary node) {
    List<Expr> sides =
        Expressions.sound(
            List.of(Expressions.check(scope, node.left()), Expressions.check(scope, node.right())));
    String operator = node.operator().text();
    if (operator.equals("+")
        && sides.stream().allMatch(Arithmetic::isTextual)
        && sides.stream().anyMatch(side -> side.type().required().isText())) {
      return Exprs.lift(sides, known -> Exprs.concat(known.get(0), known.get(1)));
    }
    Type common = CommonType.of(sides);
    if (common == null || !common.required().isNumber()) {
      throw refused(node, sides.get(0), sides.get(1));
    }
    Type type = operator.equals("/") ? quotient(common.required()) : promoted(common.required());
    List<Expr> alike =
        List.of(
            Operands.as(scope, sides.get(0), type, node.left().span()),
            Operands.as(scope, sides.get(1), type, node.right().span()));
    return Exprs.lift(alike, known -> apply(operator, known.get(0), known.get(1)));
  }

  static Expr negate(Scope scope, ParsedExpr.Unary node) {
    Expr value = Expressions.require(scope, node.operand());
    if (!value.type().required().isNumber()) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          node.span(),
          Operands.describe(node.operand(), value) + ", but `-` needs a number",
          "to sort from high to low, write `desc` after the key");
    }
    Scalar type = promoted(value.type().required());
    return Exprs.lift(
        Operands.as(scope, value, type, node.span()),
        known ->
            type.fitsLong()
                ? apply("-", Exprs.number(type, 0), known)
                : Exprs.op(type, type.isFloating() ? "-$0" : "$0.negate()", known));
  }

  /** As in Java, arithmetic is never done in less than an {@code int}. */
  static Scalar promoted(Type number) {
    return number == Scalar.BYTE || number == Scalar.SHORT ? Scalar.INT : (Scalar) number;
  }

  private static Type quotient(Type number) {
    if (number == Scalar.BIG_INTEGER) {
      return Scalar.DECIMAL;
    }
    return number.fitsLong() ? Scalar.DOUBLE : number;
  }

  private static Expr apply(String operator, Expr a, Expr b) {
    Type type = a.type();
    String method = METHODS.get(operator);
    if (type.fitsLong() || operator.equals("/") || operator.equals("%")) {
      return Exprs.failing(type, "$[Numbers]." + method + "($*)", a, b);
    }
    return type.isFloating()
        ? Exprs.op(type, "$0 " + operator + " $1", a, b)
        : Exprs.failing(type, "$0." + method + "($1)", a, b);
  }

  private static boolean isTextual(Expr value) {
    return value.type().required().isText() || value.type().required() == Scalar.CHAR;
  }

  private static Mistake refused(ParsedExpr.Binary node, Expr left, Expr right) {
    String operator = node.operator().text();
    Type a = left.type().required();
    Type b = right.type().required();
    String mend = Operands.mend(a, b);
    if (a.isCollection() || b.isCollection()) {
      mend = Operands.mend(new Type.ListType(a), Scalar.INT);
    } else if (operator.equals("+") && a.isText() != b.isText()) {
      mend =
          "to join them as text, write toText("
              + (a.isText() ? node.right() : node.left()).span().text()
              + ")";
    } else if (a instanceof Scalar scalar && scalar.isTemporal()) {
      mend = "for dates there are plusDays, daysBetween and yearsBetween";
    } else if (!a.isNumber() && !b.isNumber()) {
      mend =
          operator.equals("+")
              ? "`+` joins two strings or adds two numbers"
              : "it needs two numbers";
    }
    return new Mistake(
        Code.TYPE_MISMATCH,
        node.span(),
        "`" + operator + "` cannot take " + left.type() + " and " + right.type(),
        mend);
  }
}
