package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Operations;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The lists that an aggregate of one row goes through. Each lies inside the one before. */
public final class Iteration {
  private final Operations loops;
  private final Map<String, Expr> elements = new HashMap<>();
  private final Set<String> optional = new HashSet<>();
  private @Nullable String innermost;
  private Expr hasList = Exprs.TRUE;

  public Iteration(Operations loops) {
    this.loops = loops;
  }

  /** Whether the outermost list is there, as seen from outside the loops. */
  public Expr hasList() {
    return hasList;
  }

  public boolean isEmpty() {
    return innermost == null;
  }

  /**
   * Whether the list of this key could be absent, so that a test for that says nothing of its
   * elements.
   */
  boolean wasOptional(String key) {
    return optional.contains(key);
  }

  /** The current element of a list. An absent list has none. */
  public Expr open(String key, Span span, Supplier<Expr> list) {
    Expr known = elements.get(key);
    if (known != null) {
      return known;
    }
    Expr value = list.get();
    if (innermost != null && !key.contains(innermost + ".")) {
      throw new Mistake(
          Code.MISPLACED,
          span,
          "this aggregate already goes through `"
              + innermost
              + "`, and cannot also go through `"
              + span.text()
              + "`",
          "to take two lists side by side, zip them in an earlier step: add pairs = zip(a, b)");
    }
    if (value.type().isOptional()) {
      optional.add(key);
      if (innermost == null) {
        hasList = Exprs.present(value);
      }
    }
    while (value.type().required().isCollection()) {
      Expr held = loops.temporary("elements", value);
      loops.filter(Exprs.present(held));
      value = loops.expand(Exprs.force(held));
    }
    innermost = key;
    elements.put(key, value);
    return value;
  }
}
