package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.ArithmeticOperator;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.Map;

/** {@code + - * / %}. */
final class Arithmetic {
  private static final Map<String, ArithmeticOperator> OPERATORS =
      Map.of(
          "+",
          ArithmeticOperator.ADD,
          "-",
          ArithmeticOperator.SUBTRACT,
          "*",
          ArithmeticOperator.MULTIPLY,
          "/",
          ArithmeticOperator.DIVIDE,
          "%",
          ArithmeticOperator.REMAINDER);

  private Arithmetic() {}

  static Expr binary(Scope scope, ParsedExpr.Binary node) {
    Expr folded = LiteralArithmetic.folded(node);
    if (folded != null) {
      return folded;
    }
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
    ArithmeticOperator meant = requireNonNull(OPERATORS.get(operator));
    return Exprs.lift(alike, known -> Exprs.arithmetic(meant, known.get(0), known.get(1)));
  }

  static Expr negate(Scope scope, ParsedExpr.Unary node) {
    Expr folded = LiteralArithmetic.folded(node);
    if (folded != null) {
      return folded;
    }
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
        known -> Exprs.arithmetic(ArithmeticOperator.NEGATE, known));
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

  private static boolean isTextual(Expr value) {
    return value.type().required().isText() || value.type().required() == Scalar.CHAR;
  }

  private static Mistake refused(ParsedExpr.Binary node, Expr left, Expr right) {
    String operator = node.operator().text();
    Type a = left.type().required();
    Type b = right.type().required();
    String mend = Operands.mend(a, b);
    Mend edit = null;
    if (a.isCollection() || b.isCollection()) {
      mend = Operands.mend(new Type.ListType(a), Scalar.INT);
    } else if (operator.equals("+") && a.isText() != b.isText()) {
      Span other = (a.isText() ? node.right() : node.left()).span();
      mend = "to join them as text, write toText(" + other.text() + ")";
      edit = Mend.call("toText", other);
    } else if (a instanceof Scalar scalar && scalar.isTemporal()) {
      String first = node.left().span().text();
      String second = node.right().span().text();
      if (operator.equals("-") && a == b) {
        mend =
            "write "
                + (a == Scalar.DATE ? "daysBetween(" : "secondsBetween(")
                + second
                + ", "
                + first
                + "), which goes from the earlier to the later";
      } else if (!TimeFunctions.isTemporal(b)) {
        mend =
            "write plusDays("
                + first
                + ", "
                + (operator.equals("-") ? "-" : "")
                + (b.fitsLong() ? second : "n")
                + "), or "
                + (a == Scalar.DATE
                    ? "plusMonths or plusYears"
                    : "plusHours, plusMinutes, plusSeconds or plusMonths");
      }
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
        new Advice(mend, edit));
  }
}
