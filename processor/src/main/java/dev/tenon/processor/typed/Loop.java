package dev.tenon.processor.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import java.util.List;

/** A loop over a collection, and how steps see its element. */
public record Loop(RowOp.Expand expand, Expr element) {
  public static Loop over(Expr collection) {
    if (collection instanceof Expr.Each each) {
      // A variable of its own, as the same list may be looped over again inside this loop.
      Var element = new Var(each.element().hint(), each.element().type());
      return new Loop(
          new RowOp.Expand(element, each.list()), replace(each.view(), each.element(), element));
    }
    Type type = requireNonNull(collection.type().element());
    Var element =
        new Var(type instanceof RecordType record ? record.name().simple() : "element", type);
    return new Loop(new RowOp.Expand(element, collection), Exprs.open(element));
  }

  private static Expr replace(Expr view, Var old, Var fresh) {
    if (view.equals(old)) {
      return fresh;
    }
    List<Expr> parts = view.operands().stream().map(part -> replace(part, old, fresh)).toList();
    if (view instanceof Expr.Get get) {
      return new Expr.Get(get.type(), parts.get(0), get.field());
    }
    if (view instanceof Expr.Make make) {
      return new Expr.Make(make.type(), parts);
    }
    if (view instanceof Expr.If guard) {
      return new Expr.If(guard.type(), parts.get(0), parts.get(1), parts.get(2));
    }
    if (view instanceof Expr.Each each) {
      return new Expr.Each(parts.get(0), each.element(), parts.get(1));
    }
    if (view instanceof Expr.Some) {
      return new Expr.Some(parts.get(0));
    }
    if (view instanceof Expr.Force) {
      return new Expr.Force(parts.get(0));
    }
    if (view instanceof Expr.Present) {
      return new Expr.Present(parts.get(0));
    }
    return view instanceof Expr.Unwrap ? new Expr.Unwrap(parts.get(0)) : view;
  }
}
