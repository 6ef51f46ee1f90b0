package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Term.Level;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes comparisons and logic. */
record Conditions(Terms terms) {
  private static final Type BOOLEAN = Kind.BOOLEAN.type();

  Term any() {
    return terms
        .dice()
        .any(
            List.of(
                this::equality,
                this::order,
                this::order,
                this::membership,
                this::presence,
                this::absence,
                this::not,
                () -> logic(true),
                () -> logic(false)));
  }

  /** {@code x != null}, which makes {@code x} required where it holds. */
  Term presence() {
    String name = terms.dice().pick(terms.scope().names(Type::optional));
    DeadEnd.unless(name.matches("\\w+"));
    Term field = Term.path(List.of(name), terms.scope().get(name));
    return Term.of(
            name + " != null",
            Level.EQUALITY,
            BOOLEAN,
            scope -> field.value(scope) != null,
            List.of(field))
        .proving(Set.of(name));
  }

  /** Compared once more, so that it says nothing of its operand's type. */
  private Term absence() {
    Term operand = terms.dice().until(terms::any, term -> term.type().optional());
    Term test =
        Term.of(
            operand.tighterThan(Level.EQUALITY) + " == null",
            Level.EQUALITY,
            BOOLEAN,
            scope -> operand.value(scope) == null,
            List.of(operand));
    return equality(test, terms.of(Kind.BOOLEAN));
  }

  private Term equality() {
    if (terms.dice().oneIn(6)) {
      Term left = terms.path(type -> type.kind() != Kind.SET);
      return equality(left, terms.path(type -> type.required().equals(left.type().required())));
    }
    Term left = terms.scalar();
    return equality(left, comparedWith(left));
  }

  private Term equality(Term left, Term right) {
    boolean equal = terms.dice().oneIn(2);
    return Term.of(
        Term.infix(left, equal ? "==" : "!=", Level.EQUALITY, right),
        Level.EQUALITY,
        BOOLEAN,
        scope -> Values.same(left.value(scope), right.value(scope)) == equal,
        List.of(left, right));
  }

  private Term order() {
    Term left = terms.dice().until(terms::scalar, term -> term.kind() != Kind.BOOLEAN);
    Term right = comparedWith(left);
    String operator = terms.dice().pick(List.of("<", "<=", ">", ">="));
    return Term.strict(
        Term.infix(left, operator, Level.ORDER, right),
        Level.ORDER,
        BOOLEAN,
        List.of(left, right),
        values -> {
          int order = Values.compare(values.get(0), values.get(1));
          return values.stream().noneMatch(Values::isNaN)
              && operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        });
  }

  private Term comparedWith(Term left) {
    return terms.dice().oneIn(5)
        ? terms.of(Arithmetic.narrower(terms.dice(), left.kind()))
        : terms.partner(left.kind());
  }

  private Term membership() {
    Term item = terms.scalar();
    Term list =
        terms
            .dice()
            .any(
                List.of(
                    () -> terms.path(type -> type.isListOf(item.kind())),
                    () ->
                        ListTerms.listOf(
                            terms.dice().times(1, 3, () -> terms.literal(item.kind())))));
    return Term.of(
        Term.infix(item, "in", Level.ORDER, list),
        Level.ORDER,
        BOOLEAN,
        scope -> {
          Object value = item.value(scope);
          return list.value(scope) instanceof List<?> all
              && all.stream().anyMatch(each -> Values.same(each, value));
        },
        List.of(item, list));
  }

  private Term not() {
    Term operand =
        terms.dice().until(() -> terms.of(Kind.BOOLEAN), term -> term.proves().isEmpty());
    return Term.strict(
        "!" + operand.tighterThan(Level.PRODUCT),
        Level.UNARY,
        BOOLEAN,
        List.of(operand),
        values -> values.get(0).equals(false));
  }

  /** SQL's three-valued logic; the right side runs only if the left does not decide. */
  private Term logic(boolean and) {
    Term left = terms.dice().oneIn(4) ? presence() : terms.of(Kind.BOOLEAN);
    Term right = (and ? terms.given(left) : terms).of(Kind.BOOLEAN);
    Level level = and ? Level.AND : Level.OR;
    Boolean decisive = !and;
    List<Term> sides = List.of(left, right);
    Term both =
        Term.of(
            Term.infix(left, and ? "&&" : "||", level, right),
            level,
            BOOLEAN.optionalIf(Term.anyOptional(sides)),
            scope -> {
              Object first = left.value(scope);
              if (decisive.equals(first)) {
                return decisive;
              }
              Object second = right.value(scope);
              return first == null && !decisive.equals(second) ? null : second;
            },
            sides);
    DeadEnd.unless(and || Collections.disjoint(left.proves(), right.proves()));
    return and
        ? both.proving(
            sides.stream().flatMap(side -> side.proves().stream()).collect(Collectors.toSet()))
        : both;
  }
}
