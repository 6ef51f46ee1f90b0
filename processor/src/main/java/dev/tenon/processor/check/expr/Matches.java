package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.SourceRows;
import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code match x { ... }}. */
final class Matches {
  private final Scope scope;
  private final ParsedExpr.Match node;
  private final Type type;
  private final Set<Object> seen = new HashSet<>();

  private Matches(Scope scope, ParsedExpr.Match node, Type type) {
    this.scope = scope;
    this.node = node;
    this.type = type;
  }

  static Expr check(Scope scope, ParsedExpr.Match node) {
    Expr subject = Expressions.check(scope, node.subject());
    if (subject.type().required() instanceof SealedType sealed) {
      return new VariantMatches(scope, node, sealed).check(subject);
    }
    List<Expr> results =
        node.arms().stream().map(arm -> Expressions.check(scope, arm.result())).toList();
    Matches match = new Matches(scope, node, Expressions.sound(subject).type());
    List<List<Expr>> cases = node.arms().stream().map(match::cases).toList();
    cases.forEach(Expressions::sound);
    boolean total = match.isTotal();
    List<Span> spans = node.arms().stream().map(arm -> arm.result().span()).toList();
    List<String> kept = match.keptByElse(subject, results);
    List<String> given = kept == null ? null : namesGiven(results, kept);
    List<Expr> arms = new ArrayList<>(Expressions.sound(results));
    // After an arm for null, what is left of an enum method's argument is there.
    boolean isPresent =
        kept != null
            && match.seen.contains(null)
            && SourceRows.isSingleValue(scope.context().method());
    Expr rest = isPresent ? Exprs.force(subject) : subject;
    if (isPresent) {
      arms.set(arms.size() - 1, rest);
    }
    boolean leavesEnum =
        given != null
            && !requireNonNull(Literals.constantsOf(subject.type().required())).containsAll(given);
    if (leavesEnum) {
      arms.set(
          arms.size() - 1,
          Exprs.lift(rest, constant -> Conversion.NAME.of(Scalar.STRING, constant)));
    } else if (given != null) {
      scope.context().restrict(node, given);
    }
    List<Expr> alike = Operands.unify(scope, arms, spans, "the arms of a match");
    boolean takesAbsent =
        match.hasElse() || cases.stream().flatMap(List::stream).anyMatch(Exprs::isAbsent);
    UnaryOperator<Expr> choose = known -> match.choose(known, cases, alike, total);
    Expr chosen =
        Exprs.bind(subject, known -> takesAbsent ? choose.apply(known) : Exprs.lift(known, choose));
    if (!leavesEnum) {
      return Operands.closed(chosen);
    }
    Type names = new Type.OneOf(requireNonNull(given), false);
    return Exprs.retyped(chosen, chosen.type().isOptional() ? names.optional() : names);
  }

  /** The constants that {@code else -> it} passes on, or null if the match does not end so. */
  private @Nullable List<String> keptByElse(Expr subject, List<Expr> results) {
    return type.required() instanceof Type.EnumType constants
            && hasElse()
            && results.get(results.size() - 1).equals(subject)
        ? constants.constants().stream().filter(name -> !seen.contains(name)).toList()
        : null;
  }

  /** Those, after the ones that the other arms name; null if any arm gives something else. */
  private static @Nullable List<String> namesGiven(List<Expr> results, List<String> kept) {
    Set<String> names = new LinkedHashSet<>();
    for (Expr result : results.subList(0, results.size() - 1)) {
      List<Expr.Literal> literals = Literals.choices(result);
      if (literals == null || !literals.stream().allMatch(literal -> literal.type().isText())) {
        return null;
      }
      literals.forEach(literal -> names.add(String.valueOf(literal.value())));
    }
    names.addAll(kept);
    return List.copyOf(names);
  }

  private boolean hasElse() {
    return node.arms().stream().anyMatch(arm -> arm.cases().isEmpty());
  }

  private List<Expr> cases(ParsedExpr.Arm arm) {
    if (seen.contains(Matches.class)) {
      throw new Mistake(
          Code.DUPLICATE_CASE,
          arm.span(),
          "this arm comes after `else`, and is never reached",
          "put `else` last");
    }
    if (arm.cases().isEmpty()) {
      seen.add(Matches.class);
    }
    return arm.cases().stream().map(this::constant).toList();
  }

  private Expr constant(ParsedExpr option) {
    if (option instanceof ParsedExpr.FieldName word
        && Set.of("default", "_").contains(word.name().text())) {
      throw new Mistake(
          Code.BAD_LITERAL,
          option.span(),
          "a case must be a literal",
          "the arm for all other values is `else -> ...`");
    }
    Expr value = Expressions.against(scope, option, type);
    if (Exprs.isError(value)) {
      return value;
    }
    if (!(value instanceof Expr.Literal literal)) {
      throw new Mistake(
          Code.BAD_LITERAL,
          option.span(),
          "a case must be a literal",
          "for other conditions, use `c ? a : b`");
    }
    Object identity =
        literal.value() instanceof BigDecimal number
            ? number.stripTrailingZeros()
            : literal.value();
    if (!seen.add(identity)) {
      throw new Mistake(
          Code.DUPLICATE_CASE,
          option.span(),
          "this case already has an arm",
          "remove one of the two");
    }
    // Its own mistakes come before any about the cases that are missing.
    Expr unused =
        Comparisons.equal(scope, new Var("subject", type), value, option.span(), option.span());
    return value;
  }

  /** Whether some arm takes every present value. For an enum or a closed set, one must. */
  private boolean isTotal() {
    Type required = type.required();
    List<?> values =
        required == Scalar.BOOLEAN ? List.of(true, false) : Literals.constantsOf(required);
    if (hasElse() || values == null) {
      return hasElse();
    }
    List<String> missing =
        values.stream()
            .filter(value -> !seen.contains(value))
            .map(value -> "\"" + value + '"')
            .toList();
    boolean declared =
        required instanceof Type.EnumType
            || (required instanceof Type.OneOf closed && closed.declared());
    if (declared && !missing.isEmpty()) {
      throw new Mistake(
          Code.NOT_EXHAUSTIVE,
          node.span(),
          "this match has no arm for " + String.join(", ", missing),
          "add " + (missing.size() == 1 ? "it" : "them") + ", or `else -> ...`");
    }
    return missing.isEmpty();
  }

  private Expr choose(Expr subject, List<List<Expr>> cases, List<Expr> results, boolean total) {
    int last = results.size() - 1;
    Type result = results.get(0).type();
    Expr rest =
        total
            ? results.get(last--)
            : Exprs.reject(
                result, "no-match", subject, Exprs.message("no arm of the match takes ", subject));
    for (int i = last; i >= 0; i--) {
      Expr matches =
          Comparisons.among(
              scope, subject, node.subject().span(), cases.get(i), node.arms().get(i).cases());
      rest = new Expr.If(result, matches, results.get(i), rest);
    }
    return rest;
  }
}
