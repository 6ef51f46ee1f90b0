package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.Orders;
import dev.tenon.processor.check.expr.Comparisons;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.ValueOperation;
import java.util.List;

/** Makes a {@link Join.Bound} of a comparison between a value of each side. */
final class Bounds {
  private Bounds() {}

  /** The bound after {@code asof}, whose left value is this side's. */
  static Join.Bound asOf(Pipeline rows, Pipeline other, Name otherName, ParsedExpr node) {
    if (!(node instanceof ParsedExpr.Binary comparison)
        || !comparison.operator().text().matches("[<>]=?")) {
      throw new Mistake(
          Code.MISPLACED,
          node.span(),
          "`asof` needs one comparison with >=, >, <= or <, from this side to the other",
          "for the latest row of `"
              + otherName
              + "` up to this row's time, write: asof ourTime >= theirTime");
    }
    Scope theirs = Scope.of(rows.context(), other.row(), other.history(), null);
    if ((!has(rows.scope(), comparison.left()) || !has(theirs, comparison.right()))
        && has(rows.scope(), comparison.right())
        && has(theirs, comparison.left())) {
      String operator = comparison.operator().text();
      throw new Mistake(
          Code.KEY_MISMATCH,
          node.span(),
          "the sides are the wrong way round: the left one is this side's, and the right one is from `"
              + otherName
              + "`",
          Advice.meant(
              node.span(),
              comparison.right().span().text()
                  + (operator.startsWith("<") ? " >" : " <")
                  + operator.substring(1)
                  + " "
                  + comparison.left().span().text()));
    }
    if (!hasItsValues(rows, other, comparison.right())) {
      throw new Mistake(
          Code.MISPLACED,
          comparison.right().span(),
          "this is computed once for each row of `"
              + otherName
              + "`, where no `let` of this block has a value",
          "move the `let` to the left of the comparison");
    }
    for (Name name : comparison.right().fieldNames()) {
      if (theirs.owner(name.text()) == null && !(comparison.right() instanceof ParsedExpr.Match)) {
        Field unused = JoinKeys.inOther(otherName, () -> Paths.field(theirs, FieldPath.of(name)));
      }
    }
    List<Expr> alike = alike(rows.scope(), comparison.left(), theirs, comparison.right());
    Orders.requireOrdered(alike.get(0).type(), comparison.left().span());
    return of(
        rows, alike.get(0), other, alike.get(1), orderOf(comparison.operator().text()).mirrored());
  }

  private static boolean has(Scope scope, ParsedExpr node) {
    return node.fieldNames().stream().allMatch(name -> scope.owner(name.text()) != null);
  }

  /**
   * Whether the other side, which may run long before a block, has every {@code $name} of an
   * expression.
   */
  static boolean hasItsValues(Pipeline rows, Pipeline other, ParsedExpr node) {
    return rows.isInPlace() == other.isInPlace()
        || node.valueNames().stream().allMatch(rows.context().bindings()::isParameter);
  }

  /** An index tells keys apart by their bytes, which an opaque class does not have. */
  static boolean canBeIndexed(List<Expr> keys) {
    return keys.stream().flatMap(key -> key.type().reachable().stream()).noneMatch(Type::isOpaque);
  }

  static Comparison orderOf(String operator) {
    return Comparison.order(operator.startsWith("<"), operator.endsWith("="));
  }

  /** This side's value and the other's, in their common type. */
  static List<Expr> alike(Scope own, ParsedExpr ownNode, Scope theirs, ParsedExpr theirNode) {
    List<Expr> values =
        Expressions.sound(
            List.of(Expressions.check(own, ownNode), Expressions.check(theirs, theirNode)));
    return Comparisons.alike(own, values.get(0), values.get(1), ownNode.span(), theirNode.span());
  }

  /** Computes each value on its own side. The order goes from the other's to this side's. */
  static Join.Bound of(Pipeline rows, Expr own, Pipeline other, Expr theirs, Comparison order) {
    return new Join.Bound(view(other, theirs), order, view(rows, own));
  }

  /** NaN is in no order, and so within no bound. */
  private static Expr view(Pipeline side, Expr value) {
    Expr held = side.operations().temporary("bound", value);
    return held.type().required().isFloating()
        ? side.operations()
            .temporary(
                Exprs.nameOf(held),
                Exprs.lift(
                    held,
                    number -> Exprs.when(Exprs.not(ValueOperation.IS_NAN.test(number)), number)))
        : held;
  }
}
