package dev.tenon.processor.proof.oracle;

import dev.tenon.processor.proof.oracle.Term.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the expressions that choose between values. */
record Choices(Terms terms) {
  /** An arm of a match; {@code else} has no cases. */
  private record Arm(List<Term> cases, Term result) {
    boolean takes(Object subject) {
      return cases.isEmpty()
          || cases.stream().anyMatch(each -> Values.same(each.value(Struct.EMPTY), subject));
    }

    @Override
    public String toString() {
      return (cases.isEmpty() ? "else" : Term.commas(cases)) + " -> " + result;
    }
  }

  Term of(Kind kind) {
    return terms
        .dice()
        .any(
            List.of(
                () -> conditional(kind),
                () -> conditional(kind),
                () -> fallback(kind),
                () -> fallback(kind),
                () -> match(kind),
                () -> nullIf(kind),
                () -> extreme(kind)));
  }

  private Term conditional(Kind kind) {
    Dice dice = terms.dice();
    Term condition = dice.oneIn(3) ? new Conditions(terms).presence() : terms.of(Kind.BOOLEAN);
    Term then = terms.given(condition).of(kind);
    Term otherwise = dice.oneIn(6) ? absent(kind) : alternative(kind);
    String text = condition.tighterThan(Level.CONDITIONAL) + " ? " + then + " : " + otherwise;
    return Term.of(
        text,
        Level.CONDITIONAL,
        then.type().orAbsent(otherwise.type().optional()),
        scope -> Values.as(kind, (condition.holds(scope) ? then : otherwise).value(scope)),
        List.of(condition, then, otherwise));
  }

  private Term fallback(Kind kind) {
    Term first = terms.dice().until(() -> terms.of(kind), term -> term.type().optional());
    Term second = alternative(kind);
    return Term.of(
        Term.infix(first, "??", Level.FALLBACK, second),
        Level.FALLBACK,
        first.type().optionalIf(second.type().optional()),
        scope -> {
          Object value = first.value(scope);
          return value != null ? value : Values.as(kind, second.value(scope));
        },
        List.of(first, second));
  }

  private Term alternative(Kind kind) {
    return terms.dice().oneIn(4)
        ? terms.of(Arithmetic.narrower(terms.dice(), kind))
        : terms.partner(kind);
  }

  private Term match(Kind kind) {
    Dice dice = terms.dice();
    Term subject =
        terms.of(dice.pick(List.of(Kind.STATUS, Kind.STRING, Kind.INT, Kind.LONG, Kind.DECIMAL)));
    List<Term> cases = new ArrayList<>();
    Values.groups(
            dice.times(1, 6, () -> terms.literal(subject.kind())), each -> each.value(Struct.EMPTY))
        .forEach(same -> cases.add(same.get(0)));
    boolean partial = subject.kind() == Kind.STATUS && cases.size() < Status.values().length;
    if (subject.type().optional() && dice.oneIn(3)) {
      cases.add(absent(subject.kind()));
    }
    List<Arm> arms = new ArrayList<>();
    for (int from = 0, to; from < cases.size(); from = to) {
      to = Math.min(cases.size(), from + dice.between(1, 2));
      arms.add(new Arm(cases.subList(from, to), terms.of(kind)));
    }
    if (partial || (subject.kind() != Kind.STATUS && !dice.oneIn(5))) {
      arms.add(new Arm(List.of(), terms.of(kind)));
    }
    List<Term> results = arms.stream().map(Arm::result).toList();
    boolean passesAbsence =
        subject.type().optional() && arms.stream().noneMatch(arm -> arm.takes(null));
    return Term.of(
        "match " + subject + " { " + Term.commas(arms) + " }",
        Level.ATOM,
        kind.type().optionalIf(passesAbsence || Term.anyOptional(results)),
        scope -> {
          Object value = subject.value(scope);
          Optional<Arm> taken = arms.stream().filter(arm -> arm.takes(value)).findFirst();
          Stop.badRowIf(taken.isEmpty() && value != null);
          return taken.map(arm -> arm.result.value(scope)).orElse(null);
        },
        Stream.concat(Stream.of(subject), results.stream()).toList());
  }

  private Term nullIf(Kind kind) {
    return Term.call(
        "nullIf(%s, %s)",
        kind.type().optionalIf(true),
        List.of(terms.of(kind), terms.literal(kind)),
        values -> Values.same(values.get(0), values.get(1)) ? null : values.get(0));
  }

  private Term extreme(Kind kind) {
    DeadEnd.unless(kind != Kind.BOOLEAN);
    boolean least = terms.dice().oneIn(2);
    List<Term> arguments = new ArrayList<>(List.of(terms.of(kind)));
    arguments.addAll(terms.dice().times(1, 2, () -> alternative(kind)));
    return Term.strict(
        (least ? "least(" : "greatest(") + Term.commas(arguments) + ")",
        Level.ATOM,
        kind.type(),
        arguments,
        values -> {
          Stop.openIf(values.stream().anyMatch(Values::isNaN));
          return Values.as(
              kind,
              least
                  ? Collections.min(values, Values::compare)
                  : Collections.max(values, Values::compare));
        });
  }

  private static Term absent(Kind kind) {
    return Term.of("null", Level.ATOM, kind.type().optionalIf(true), scope -> null, List.of());
  }
}
