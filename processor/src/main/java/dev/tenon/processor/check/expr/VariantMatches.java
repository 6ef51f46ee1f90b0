package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code match} on a sealed interface. An arm for one record has that record's fields in reach. */
final class VariantMatches {
  private final Scope scope;
  private final ParsedExpr.Match node;
  private final SealedType sealed;
  private final Set<RecordType> seen = new HashSet<>();
  private boolean hasNull;
  private boolean hasElse;

  /** An arm, and the variable that holds the subject as its only record. */
  private record Arm(
      List<RecordType> variants, boolean takesAbsent, @Nullable Var variant, Expr result) {}

  VariantMatches(Scope scope, ParsedExpr.Match node, SealedType sealed) {
    this.scope = scope;
    this.node = node;
    this.sealed = sealed;
  }

  Expr check(Expr subject) {
    List<Arm> arms = node.arms().stream().map(this::arm).toList();
    List<String> missing =
        sealed.variants().stream()
            .filter(each -> !seen.contains(each))
            .map(VariantMatches::nameOf)
            .toList();
    if (!hasElse && !missing.isEmpty()) {
      throw new Mistake(
          Code.NOT_EXHAUSTIVE,
          node.span(),
          "this match has no arm for " + String.join(", ", missing),
          "add " + (missing.size() == 1 ? "it" : "them") + ", or `else -> ...`");
    }
    List<Expr> results =
        Operands.unify(
            scope,
            Expressions.sound(arms.stream().map(Arm::result).toList()),
            node.arms().stream().map(arm -> arm.result().span()).toList(),
            "the arms of a match");
    UnaryOperator<Expr> choose = known -> choose(known, arms, results);
    return Operands.closed(
        Exprs.bind(
            subject,
            known -> hasElse || hasNull ? choose.apply(known) : Exprs.lift(known, choose)));
  }

  private Arm arm(ParsedExpr.Arm arm) {
    if (hasElse) {
      throw new Mistake(
          Code.DUPLICATE_CASE,
          arm.span(),
          "this arm comes after `else`, and is never reached",
          "put `else` last");
    }
    hasElse = arm.cases().isEmpty();
    List<RecordType> variants = new ArrayList<>();
    for (ParsedExpr option : arm.cases()) {
      RecordType variant = option instanceof ParsedExpr.Absent ? null : variant(option);
      if (variant == null ? hasNull : !seen.add(variant)) {
        throw new Mistake(
            Code.DUPLICATE_CASE,
            option.span(),
            "this case already has an arm",
            "remove one of the two");
      }
      hasNull |= variant == null;
      Optional.ofNullable(variant).ifPresent(variants::add);
    }
    Var only =
        arm.cases().size() == 1 && variants.size() == 1
            ? new Var(nameOf(variants.get(0)), variants.get(0))
            : null;
    return new Arm(
        variants,
        variants.size() < arm.cases().size(),
        only,
        Expressions.check(only == null ? scope : seeing(only), arm.result()));
  }

  private RecordType variant(ParsedExpr option) {
    FieldPath path = option.asPath();
    String name =
        option instanceof ParsedExpr.Text text
            ? text.value()
            : path != null
                ? path.last().text()
                : option instanceof ParsedExpr.Call call ? call.name().text() : "";
    List<RecordType> named =
        sealed.variants().stream().filter(each -> nameOf(each).equals(name)).toList();
    List<RecordType> meant =
        named.size() > 1
            ? named.stream().filter(each -> ("." + each.name()).endsWith("." + path)).toList()
            : named;
    if (meant.size() == 1 && option instanceof ParsedExpr.Call) {
      throw new Mistake(
          Code.SYNTAX,
          option.span(),
          "a case is only the record's name",
          new Advice(
              "write `" + name + " -> ...`; its fields are then in reach by their own names",
              Mend.replace(option.span(), name)));
    } else if (meant.size() != 1) {
      List<String> names = sealed.variants().stream().map(VariantMatches::nameOf).toList();
      scope.context().observer().oneOf(option.span().text(), names);
      throw new Mistake(
          Code.UNKNOWN_CONSTANT,
          option.span(),
          "`"
              + option.span().text()
              + "` is "
              + (named.isEmpty() ? "no" : "more than one")
              + " record of "
              + sealed,
          named.isEmpty()
              ? Advice.nearMiss(
                  option.span(),
                  name,
                  names,
                  "a case is one of "
                      + String.join(", ", names)
                      + "; the arm for all others is `else -> ...`")
              : new Advice("put the name of the class around it first"));
    }
    return meant.get(0);
  }

  private static String nameOf(RecordType variant) {
    return variant.name().simple();
  }

  /**
   * The record's fields hide the row's, and a subject that is a plain name has the record's type.
   */
  private Scope seeing(Var variant) {
    List<Member> own = Member.of(variant);
    if (node.subject() instanceof ParsedExpr.FieldName name
        && Member.find(own, name.name().text()) == null) {
      Field field =
          requireNonNull(scope.owner(name.name().text())).struct().field(name.name().text());
      own.add(new Member(name.name().text(), variant, requireNonNull(field).origin()));
    }
    Set<String> names = own.stream().map(Member::name).collect(Collectors.toSet());
    Member.of(scope.row()).stream()
        .filter(member -> !names.contains(member.name()))
        .forEach(own::add);
    Scope inner =
        scope
            .withRow(Member.shape(own))
            .assumingNothing()
            .assuming(
                scope.present().stream()
                    .filter(path -> !names.contains(path.split("\\.", 2)[0]))
                    .toList())
            .withReads(
                path ->
                    Optional.of(path)
                        .filter(read -> !names.contains(read.texts().get(0)))
                        .ifPresent(scope.reads()));
    // A loop over one of its lists would run outside the arm.
    boolean hasLists = variant.type().reachable().stream().anyMatch(Sequences::is);
    inner = hasLists ? inner.withIteration(null) : inner;
    return node.subject() instanceof ParsedExpr.It ? inner.withIt(variant) : inner;
  }

  private static Expr choose(Expr subject, List<Arm> arms, List<Expr> results) {
    Expr rest = null;
    for (int i = arms.size() - 1; i >= 0; i--) {
      Arm arm = arms.get(i);
      Expr result =
          arm.variant == null
              ? results.get(i)
              : Exprs.after(
                  List.of(
                      new RowOp.Let(
                          arm.variant,
                          Variants.as(Exprs.force(subject), (RecordType) arm.variant.type()),
                          null)),
                  results.get(i));
      Expr isVariant =
          Exprs.any(arm.variants.stream().map(variant -> Variants.is(subject, variant)).toList());
      Expr matches =
          arm.takesAbsent ? Exprs.or(Exprs.not(Exprs.present(subject)), isVariant) : isVariant;
      rest = rest == null ? result : new Expr.If(result.type(), matches, result, rest);
    }
    return requireNonNull(rest);
  }
}
