package dev.tenon.processor.check.step;

import dev.tenon.processor.check.History;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Parcel;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What decides a join's match: its keys, and what stands after {@code where}. Of that, a comparison
 * between a value of each side becomes one more key or a bound, so that not every pair is tested.
 */
final class JoinCondition {
  private final Pipeline left;
  private final Pipeline right;
  private final Step.Join step;
  private final List<Expr> leftKeys;
  private final List<Expr> rightKeys;

  /** The other side's fields, as the condition sees them. */
  private final Expr rightRow;

  private final List<Join.Bound> bounds = new ArrayList<>();
  private @Nullable ParsedExpr rest;

  JoinCondition(Pipeline left, Pipeline right, Step.Join step, JoinKeys keys) {
    this.left = left;
    this.right = right;
    this.step = step;
    rightKeys = new ArrayList<>(keys.right(right));
    leftKeys = new ArrayList<>(keys.left(left));
    rightRow =
        Member.shape(
            step.as() == null
                ? right.members()
                : List.of(new Member(step.as().text(), right.row(), Origin.fresh())));
    if (step.where() != null) {
      step.where().fieldNames().forEach(this::requireOneSide);
      Expr unused =
          Expressions.sound(Expressions.condition(scopeOf(left.row(), rightRow), step.where()));
      conjuncts(step.where()).forEach(this::place);
    }
  }

  /**
   * The left rows meet the right ones. Gives what a match takes of some of the right side's views.
   */
  Expr join(Join.Kind kind, Expr wanted) {
    Parcel parcel = new Parcel(rest == null ? List.of(wanted) : List.of(wanted, rightRow));
    Expr match =
        Joining.join(
            kind,
            new Joining.Side(left, leftKeys),
            step.other().text(),
            new Joining.Side(right, rightKeys),
            parcel.packed(),
            new Joining.Further(
                bounds,
                taken ->
                    rest == null
                        ? Exprs.TRUE
                        : test(rest, left.row(), parcel.unpack(taken).get(1))),
            Exprs.text(""));
    return Exprs.lift(match, present -> parcel.unpack(present).get(0));
  }

  /** Keeps only the right rows that no left one matches. */
  void keepUnmatchedRight() {
    Parcel parcel = new Parcel(List.of(rest == null ? Exprs.TRUE : Member.shape(left.members())));
    Var unused =
        Joining.join(
            Join.Kind.ANTI,
            new Joining.Side(right, rightKeys),
            "left",
            new Joining.Side(left, leftKeys),
            parcel.packed(),
            new Joining.Further(
                bounds.stream().map(Join.Bound::reversed).toList(),
                taken ->
                    rest == null ? Exprs.TRUE : test(rest, parcel.unpack(taken).get(0), rightRow)),
            Exprs.text(""));
  }

  /** The value of one of the keys after {@code on}, for a right row. */
  Expr rightKey(int index) {
    return rightKeys.get(index);
  }

  private Expr test(ParsedExpr condition, Expr leftRow, Expr taken) {
    return Exprs.holds(
        Expressions.sound(Expressions.condition(scopeOf(leftRow, taken), condition)));
  }

  private Scope scopeOf(Expr leftRow, Expr taken) {
    List<Member> both = Member.of(leftRow);
    Member.of(taken).stream().filter(member -> !isLeft(member.name())).forEach(both::add);
    return left.scope().withRow(Member.shape(both));
  }

  private boolean isLeft(String name) {
    return left.scope().struct().field(name) != null;
  }

  private boolean isRight(String name) {
    return ((Struct) rightRow.type()).field(name) != null;
  }

  /** A key of one name on both sides has one value. */
  private void requireOneSide(Name name) {
    String text = name.text();
    boolean isSharedKey =
        step.keys().stream()
            .anyMatch(
                pair ->
                    pair.left().toString().equals(text) && pair.right().toString().equals(text));
    if (isLeft(text) && isRight(text) && !isSharedKey) {
      throw new Mistake(
          Code.NAME_CLASH,
          name.span(),
          "both sides have `" + text + "`",
          step.as() != null
              ? "choose another name after `as`"
              : "name the other side with `join "
                  + step.other()
                  + " as o`; its field is then `o."
                  + text
                  + "`, and this side's is `"
                  + text
                  + "`");
    }
  }

  private static List<ParsedExpr> conjuncts(ParsedExpr condition) {
    return condition instanceof ParsedExpr.Binary both && both.operator().text().equals("&&")
        ? Stream.concat(conjuncts(both.left()).stream(), conjuncts(both.right()).stream()).toList()
        : List.of(condition);
  }

  private void place(ParsedExpr part) {
    if (!(part instanceof ParsedExpr.Binary comparison && takeOut(comparison))) {
      rest =
          rest == null
              ? part
              : new ParsedExpr.Binary(new Name("&&", part.span()), rest, part, part.span());
    }
  }

  /** Makes a key or a bound of a comparison, if it can be one. */
  private boolean takeOut(ParsedExpr.Binary comparison) {
    String operator = comparison.operator().text();
    boolean rightFirst = readsOnlyRight(comparison.left());
    ParsedExpr ownNode = rightFirst ? comparison.right() : comparison.left();
    ParsedExpr theirNode = rightFirst ? comparison.left() : comparison.right();
    if (!operator.matches("==|[<>]=?") || !readsOnlyLeft(ownNode) || !readsOnlyRight(theirNode)) {
      return false;
    }
    Scope theirScope = Scope.of(left.context(), rightRow, History.NONE, null);
    List<Expr> alike = Bounds.alike(left.scope(), ownNode, theirScope, theirNode);
    // An earlier part may be there to keep this one from failing.
    if (rest != null && alike.stream().anyMatch(Effects::canFail)) {
      return false;
    }
    if (operator.equals("==")) {
      return addKey(alike.get(0), alike.get(1));
    } else if (!Bounds.canBeIndexed(leftKeys)) {
      return false;
    }
    Comparison order = Bounds.orderOf(operator);
    bounds.add(
        Bounds.of(left, alike.get(0), right, alike.get(1), rightFirst ? order : order.mirrored()));
    return true;
  }

  /** Unlike two absent keys, two absent values are equal. */
  private boolean addKey(Expr own, Expr theirs) {
    if ((own.type().isOptional() && theirs.type().isOptional())
        || !Bounds.canBeIndexed(List.of(own))) {
      return false;
    }
    leftKeys.add(left.operations().temporary("key", own));
    rightKeys.add(right.operations().temporary("key", theirs));
    left.context().log().decidesBy(leftKeys.get(leftKeys.size() - 1), Use.JOIN);
    left.context().log().decidesBy(rightKeys.get(rightKeys.size() - 1), Use.JOIN);
    return true;
  }

  private boolean readsOnlyLeft(ParsedExpr node) {
    List<Name> names = node.fieldNames();
    return !names.isEmpty()
        && names.stream()
            .allMatch(
                name ->
                    isLeft(name.text())
                        || (!isRight(name.text()) && left.scope().owner(name.text()) != null));
  }

  private boolean readsOnlyRight(ParsedExpr node) {
    List<Name> names = node.fieldNames();
    return !names.isEmpty()
        && names.stream().allMatch(name -> isRight(name.text()) && !isLeft(name.text()))
        && Bounds.hasItsValues(left, right, node);
  }
}
