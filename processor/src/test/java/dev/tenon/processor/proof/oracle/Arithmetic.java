package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Term.Level;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;

/** Makes sums, products and their like. */
record Arithmetic(Terms terms) {
  Term of(Kind kind) {
    Dice dice = terms.dice();
    if (kind == Kind.STRING) {
      return binary("+", kind, terms.of(kind), terms.of(kind));
    }
    if (dice.oneIn(8)) {
      Term operand = terms.of(kind);
      DeadEnd.unless(kind != Kind.DOUBLE || !operand.text().matches("[-+*/%() \\d.EL]+"));
      return Term.strict(
          "-" + operand.tighterThan(Level.PRODUCT),
          Level.UNARY,
          kind.type(),
          List.of(operand),
          values -> negated(kind, values.get(0)));
    }
    if (kind == Kind.DOUBLE && dice.oneIn(6)) {
      return binary(
          "/", kind, terms.of(dice.pick(List.of(Kind.INT, Kind.LONG))), terms.of(Kind.INT));
    }
    String operator =
        dice.pick(List.of("+", "+", "-", "-", "*", "*", "%", kind.isWhole() ? "+" : "/"));
    Term first = terms.of(kind);
    Term second = dice.oneIn(3) ? terms.of(narrower(dice, kind)) : terms.partner(kind);
    return dice.oneIn(3)
        ? binary(operator, kind, second, first)
        : binary(operator, kind, first, second);
  }

  /** A kind that widens to the given one without loss. */
  static Kind narrower(Dice dice, Kind kind) {
    return switch (kind) {
      case LONG, DOUBLE -> Kind.INT;
      case DECIMAL -> dice.pick(List.of(Kind.INT, Kind.LONG));
      default -> kind;
    };
  }

  private static Term binary(String operator, Kind kind, Term left, Term right) {
    Level level = "+-".contains(operator) ? Level.SUM : Level.PRODUCT;
    if (kind == Kind.DOUBLE && (left.text() + right.text()).matches("[-+*/%() \\d.EL]+")) {
      return ofLiterals(operator, level, left, right);
    }
    return Term.strict(
        Term.infix(left, operator, level, right),
        level,
        kind.type(),
        List.of(left, right),
        values -> apply(operator, kind, values.get(0), values.get(1)));
  }

  /** It is exact. Of such arithmetic, only that on two numbers is made. */
  private static Term ofLiterals(String operator, Level level, Term left, Term right) {
    DeadEnd.unless(Stream.of(left, right).allMatch(side -> side.text().matches("-?[\\d.]+L?")));
    BigDecimal a = new BigDecimal(left.text().replace("L", ""));
    BigDecimal b = new BigDecimal(right.text().replace("L", ""));
    return Term.strict(
        Term.infix(left, operator, level, right),
        level,
        Kind.DOUBLE.type(),
        List.of(),
        unused -> exact(operator, a, b).doubleValue());
  }

  private static Object negated(Kind kind, Object value) {
    return value instanceof Double number
        ? (Object) (-number)
        : Values.as(kind, Values.exact(value).negate());
  }

  private static Object apply(String operator, Kind kind, Object a, Object b) {
    if (kind == Kind.STRING) {
      return a + (String) b;
    }
    Stop.badRowIf("/%".contains(operator) && Values.same(b, 0));
    return kind == Kind.DOUBLE
        ? (Object) floating(operator, ((Number) a).doubleValue(), ((Number) b).doubleValue())
        : Values.as(kind, exact(operator, Values.exact(a), Values.exact(b)));
  }

  private static double floating(String operator, double a, double b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      default -> a % b;
    };
  }

  private static BigDecimal exact(String operator, BigDecimal a, BigDecimal b) {
    return switch (operator) {
      case "+" -> a.add(b);
      case "-" -> a.subtract(b);
      case "*" -> a.multiply(b);
      case "/" -> {
        BigDecimal quotient = a.divide(b, MathContext.DECIMAL128);
        yield quotient.setScale(Math.max(0, quotient.scale()));
      }
      default -> a.remainder(b);
    };
  }
}
