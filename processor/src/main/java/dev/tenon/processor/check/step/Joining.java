package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.UnaryOperator;

/** Puts a {@link Join} between two pipelines. */
final class Joining {

  private Joining() {}

  /** One side of a join, and the views of its keys. */
  record Side(Pipeline rows, List<Expr> keys) {}

  /**
   * What else a match must satisfy, beside equal keys.
   *
   * @param condition is given what the match takes
   */
  record Further(List<Join.Bound> bounds, UnaryOperator<Expr> condition) {
    static final Further NOTHING = new Further(List.of(), unused -> Exprs.TRUE);
  }

  /**
   * Ends the other side, and gives the variable that holds a row's match.
   *
   * @param taken what a match takes from the other side's row: a view that is never absent
   * @param shownKeys this side's keys, as text for a message
   */
  static Var join(
      Join.Kind kind,
      Side own,
      String name,
      Side other,
      Expr taken,
      Further further,
      Expr shownKeys) {
    Context context = own.rows.context();
    Join.Keys theirs = keysOf(other);
    other.rows.operations().tryGetters(theirs.arePresent(), taken);
    Join join =
        new Join(
            kind,
            new Join.Input(
                name, new Flow.Feed(other.rows.flow(), taken), theirs, !other.rows.isInPlace()),
            keysOf(own),
            further.bounds,
            further.condition,
            shownKeys,
            context.site(""));
    context.log().decidesBy(join.condition(), Use.JOIN);
    for (Join.Bound bound : further.bounds) {
      context.log().decidesBy(bound.own(), Use.JOIN);
      context.log().decidesBy(bound.theirs(), Use.JOIN);
    }
    own.rows.lookInto(other.rows, new Flow.JoinInput(join));
    own.rows.operations().list().add(new RowOp.Match(join));
    return join.match();
  }

  private static Join.Keys keysOf(Side side) {
    Keys canonical = side.rows.context().library().keys();
    return new Join.Keys(
        side.keys, side.keys.stream().map(Exprs::force).map(canonical::groupKey).toList());
  }
}
