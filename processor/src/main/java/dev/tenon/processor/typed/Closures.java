package dev.tenon.processor.typed;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Moves some work into a method of its own, to be run later on the variables that it reads. */
public final class Closures {
  private Closures() {}

  /** A function without parameters that computes a value, which may read these variables. */
  public static Expr of(String hint, Expr value, Collection<Var> inScope) {
    Set<Expr> parts = new HashSet<>();
    Parts.of(value, part -> parts.add(part instanceof Var ? part : Exprs.TRUE));
    List<Var> read = inScope.stream().filter(parts::contains).distinct().toList();
    Helper helper = new Helper(hint, read, value.type(), true);
    helper.define(value);
    return new Expr.Lambda(List.of(), new Expr.Invoke(helper, List.copyOf(read)));
  }
}
