package dev.tenon.processor.check;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Loop;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Use;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;

/** A growing list of operations on a row. */
public final class Operations implements Lets {
  private final Context context;
  private final List<RowOp> list = new ArrayList<>();

  public Operations(Context context) {
    this.context = context;
  }

  public List<RowOp> list() {
    return list;
  }

  @Override
  public Expr let(String field, Expr value) {
    if (Exprs.isError(value)) {
      return Exprs.ERROR;
    }
    return Effects.isView(value)
        ? value
        : variable(field.substring(field.lastIndexOf('.') + 1), field, value);
  }

  @Override
  public Expr letAfter(List<RowOp> operations, String field, Expr value) {
    list.addAll(operations);
    return let(field, value);
  }

  /** Computes a value that is no field. */
  public Expr temporary(String hint, Expr value) {
    return Effects.isView(value) ? value : variable(hint, "", value);
  }

  /**
   * Builds a list or a record once, even if it is only a view, as it will be used again and again.
   */
  public Expr hold(String hint, Expr value) {
    return value instanceof Var ? value : variable(hint, "", value);
  }

  private Var variable(String hint, String field, Expr value) {
    Var variable = new Var(hint, value.type());
    assign(variable, field, value);
    return variable;
  }

  public void assign(Var variable, String field, Expr value) {
    list.add(new RowOp.Let(variable, value, context.site(field)));
  }

  public void run(Expr when, Expr call) {
    run(when, call, "");
  }

  public void run(Expr when, Expr call, String field) {
    if (!when.equals(Exprs.FALSE)) {
      list.add(new RowOp.Do(when, call, context.site(field)));
    }
  }

  /** Makes the row bad where a condition holds. */
  public void reject(Expr when, String code, String field, Expr value, Expr message) {
    context.log().decidesBy(when, Use.FILTER);
    run(when, Guard.REJECT_ROW.effect(Exprs.text(code), value, message), field);
  }

  public void warn(Expr when, String code, String field, Expr value, Expr message) {

    run(
        when,
        Guard.WARN.effect(
            Var.WARNINGS,
            Exprs.text(code),
            Exprs.text(context.step()),
            Exprs.text(context.site(field).field()),
            value,
            message));
  }

  public void filter(Expr condition) {
    if (!condition.equals(Exprs.TRUE)) {
      list.add(new RowOp.Filter(condition, context.site("")));
    }
  }

  /** Goes on for each element of a collection, and gives a view of that element. */
  public Expr expand(Expr collection) {
    Loop loop = Loop.over(temporary("elements", collection));
    list.add(loop.expand());
    return loop.element();
  }

  /** Calls the getters in a view now, so that one that fails does so before the view is used. */
  public void tryGetters(Expr when, Expr view) {
    if (Effects.readsClass(view)) {
      Expr unused =
          temporary("tried", Exprs.when(when, ValueOperation.FALLIBLE.of(view.type(), view)));
    }
  }

  public Var range(String hint, Expr count) {
    Var index = new Var(hint, Scalar.INT);
    list.add(new RowOp.Range(index, count));
    return index;
  }
}
