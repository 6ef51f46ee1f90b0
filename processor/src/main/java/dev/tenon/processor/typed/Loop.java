package dev.tenon.processor.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;

/** A loop over a collection, and how steps see its element. */
public record Loop(RowOp.Expand expand, Expr element) {
  public static Loop over(Expr collection) {
    if (collection instanceof Expr.Each each) {
      // A variable of its own, as the same list may be looped over again inside this loop.
      Var element = new Var(each.element().hint(), each.element().type());
      return new Loop(
          new RowOp.Expand(element, each.list()), replace(each.view(), each.element(), element));
    }
    Type type = requireNonNull(Sequences.elementOf(collection.type()));
    Var element = new Var(Var.hintFor(type, "element"), type);
    return new Loop(new RowOp.Expand(element, collection), Exprs.open(element));
  }

  private static Expr replace(Expr view, Var old, Var fresh) {
    if (view.equals(old)) {
      return fresh;
    }
    return view.withOperands(
        view.operands().stream().map(part -> replace(part, old, fresh)).toList());
  }
}
