package dev.tenon.processor.typed;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Shape;

/** What computing an expression may do, and so whether it can be repeated, moved or dropped. */
public final class Effects {
  private Effects() {}

  /**
   * Whether a value only looks at variables, so that it cannot fail, and may be repeated or
   * dropped.
   */
  public static boolean isView(Expr value) {
    if (value instanceof Expr.If guard) {
      boolean guarding = Exprs.isAbsent(guard.otherwise()) || guard.otherwise().equals(Exprs.FALSE);
      return guarding
          && isGuard(guard.condition())
          && isView(guard.then())
          && (guard.type().isOptional() || isGuard(guard.then()));
    }
    if (value instanceof Expr.Make make) {
      return make.type() instanceof Shape;
    }
    boolean computes =
        (value instanceof Expr.Op && !value.is(ValueOperation.FOLDED))
            || value instanceof Expr.After
            || value instanceof Expr.Gather
            || value instanceof Expr.Invoke
            || value instanceof Expr.Validated
            || actsOnObjects(value)
            || value instanceof Expr.Under
            || value instanceof Expr.Lambda
            || (value instanceof Expr.ListOf
                && !value.operands().stream().allMatch(Expr.Literal.class::isInstance));
    return !computes && value.operands().stream().allMatch(Effects::isView);
  }

  /** Whether a value calls a getter. That counts as a view, and yet it may throw. */
  public static boolean readsClass(Expr value) {
    return (value instanceof Expr.Get get && get.target().type() instanceof ClassType)
        || value.operands().stream().anyMatch(Effects::readsClass);
  }

  private static boolean isGuard(Expr condition) {
    return (condition instanceof Var
            || condition instanceof Expr.Present
            || condition instanceof Expr.If)
        && isView(condition);
  }

  /**
   * Whether computing a value can make the row bad or has an effect, so that it must not be
   * skipped.
   */
  public static boolean canFail(Expr value) {
    boolean itself =
        (value instanceof Expr.Op op && op.canFail())
            || (value instanceof Expr.Make make && !(make.type() instanceof Shape))
            || (value instanceof Expr.Invoke invoke && invoke.helper().canFail())
            || (value instanceof Expr.After after
                && after.operations().stream().anyMatch(Effects::canFail))
            || (value instanceof Expr.Gather gather && canFail(gather.flow()))
            || value instanceof Expr.Validated
            || actsOnObjects(value)
            || value instanceof Expr.Under;
    return itself || (!isShape(value) && value.operands().stream().anyMatch(Effects::canFail));
  }

  private static boolean actsOnObjects(Expr value) {
    return value instanceof Expr.Build
        || value instanceof Expr.Assign
        || value instanceof Expr.Checked;
  }

  private static boolean isShape(Expr value) {
    return value instanceof Expr.Make make && make.type() instanceof Shape;
  }

  public static boolean canFail(RowOp operation) {
    if (operation instanceof RowOp.Match match && match.join().kind() == Join.Kind.SINGLE) {
      return true;
    }
    return operation instanceof RowOp.Run run
        ? canFail(run.flow())
        : operation.operands().stream().anyMatch(Effects::canFail);
  }

  private static boolean canFail(Flow flow) {
    return flow.operations().stream().anyMatch(Effects::canFail)
        || flow.head().operands().stream().anyMatch(Effects::canFail)
        || flow.head().feeds().stream()
            .anyMatch(feed -> canFail(feed.flow()) || canFail(feed.row()));
  }
}
