package dev.tenon.processor.check;

import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import java.util.List;

/** Where a step puts what it computes for a row. */
public interface Lets {
  /**
   * Computes a value once, and gives a view of it.
   *
   * @param field the field that a problem names, or the empty string
   */
  Expr let(String field, Expr value);

  /** Runs some operations that neither filter nor loop, and gives a view of a value after them. */
  default Expr letAfter(List<RowOp> operations, String field, Expr value) {
    return let(field, Exprs.after(operations, value));
  }

  /** A place whose computations run only where a condition holds. */
  default Lets guardedBy(Expr condition) {
    return (field, value) -> {
      if (Effects.isView(value) || Exprs.isError(value)) {
        return value;
      }
      Expr held = let(field, Exprs.when(condition, value));
      return value.type().isOptional() ? held : Exprs.force(held);
    };
  }
}
