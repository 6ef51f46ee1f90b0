package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Makes well-typed expressions.
 *
 * @param scope the names that may be read, with {@code it} and each {@code $name}
 * @param depth how many more levels an expression may have
 * @param aggregated whether this is in or around an aggregate, where another has no place
 */
record Terms(Dice dice, Type scope, int depth, boolean aggregated) {
  static Terms over(Dice dice, Type scope) {
    return new Terms(dice, scope, dice.between(1, 3), false);
  }

  static Terms aggregated(Dice dice, Type scope) {
    return new Terms(dice, scope, dice.between(0, 1), true);
  }

  /** An expression of any type. */
  Term any() {
    return dice.oneIn(5)
        ? dice.any(
            List.of(() -> path(type -> true), () -> new ListTerms(deeper()).list(), this::scalar))
        : scalar();
  }

  /** An expression of a kind that the scope has, more often than not. */
  Term scalar() {
    return dice.until(
        () ->
            of(
                dice.oneIn(3)
                    ? dice.pick(Kind.COMPUTED)
                    : path(type -> type.kind().isScalar()).kind()),
        term -> true);
  }

  Term number() {
    return of(dice.pick(Kind.NUMBERS));
  }

  Term of(Kind kind) {
    if (depth <= 0 || dice.oneIn(5)) {
      return leaf(kind);
    }
    Terms inner = deeper();
    List<Supplier<Term>> makers = new ArrayList<>();
    makers.add(() -> new Choices(inner).of(kind));
    makers.add(() -> Builtins.call(inner, kind));
    makers.add(() -> dice.oneIn(2) ? new ListTerms(inner).of(kind) : Builtins.call(inner, kind));
    if (kind == Kind.BOOLEAN) {
      makers.addAll(Collections.nCopies(6, new Conditions(inner)::any));
    } else if (Kind.NUMBERS.contains(kind) || kind == Kind.STRING) {
      makers.addAll(Collections.nCopies(2, () -> new Arithmetic(inner).of(kind)));
    }
    return dice.any(makers);
  }

  Term path(Predicate<Type> wanted) {
    List<String> path = dice.pick(scope.paths(wanted));
    return Term.path(path, scope.get(path));
  }

  /** The scope where a condition is known to be true. */
  Terms given(Term condition) {
    return new Terms(dice, scope.changing(condition.proves(), Type::required), depth, aggregated);
  }

  /** A literal that is of this kind when it stands beside a value of the kind. */
  Term literal(Kind kind) {
    DeadEnd.unless(kind.isScalar());
    Object value = new Samples(dice, kind.isWhole() && dice.oneIn(4)).value(kind.type());
    return switch (kind) {
      case BOOLEAN, INT, DOUBLE, SHORT, FLOAT -> Term.constant(value.toString(), kind, value);
      case LONG -> Term.constant(value + "L", kind, value);
      case DECIMAL -> {
        String text = dice.pick(List.of("0", "1", "1.0", "2.50", "0.1", "-3"));
        yield Term.constant(text, kind, new BigDecimal(text));
      }
      case STRING, DATE, STATUS, CHAR, DATE_TIME, OFFSET_DATE_TIME -> {
        String quote = dice.pick(List.of("'", "\""));
        yield Term.constant(quote + value + quote, kind, value);
      }
      default -> throw new DeadEnd();
    };
  }

  /** An operand to stand beside one of this kind. */
  Term partner(Kind kind) {
    return dice.oneIn(3) ? literal(kind) : of(kind);
  }

  private Term leaf(Kind kind) {
    boolean hasLiteral =
        kind == Kind.BOOLEAN || kind == Kind.STRING || kind == Kind.DOUBLE || kind.isWhole();
    Predicate<Type> wanted = type -> type.kind() == kind;
    return hasLiteral && (dice.oneIn(6) || scope.paths(wanted).isEmpty())
        ? literal(kind)
        : path(wanted);
  }

  private Terms deeper() {
    return new Terms(dice, scope, depth - 1, aggregated);
  }
}
