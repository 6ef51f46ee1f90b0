package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;

/** What an aggregate means in a step where it spans rows. */
public interface Aggregating {
  /** The scope of an aggregate's arguments: one of the rows that go in. */
  Scope rows();

  /** Lowers a call of an aggregate or, in a window, of a window function. */
  Expr call(Scope scope, ParsedExpr.Call call);

  default boolean isWindow() {
    return false;
  }
}
