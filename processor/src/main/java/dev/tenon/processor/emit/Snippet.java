package dev.tenon.processor.emit;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Operation;

/** A piece of Java that this stage makes for itself, as a {@link Template}. It cannot fail. */
record Snippet(String template) implements Operation {

  static Expr of(Type type, String template, Expr... operands) {
    return new Snippet(template).of(type, operands);
  }

  static Expr test(String template, Expr... operands) {
    return of(Scalar.BOOLEAN, template, operands);
  }
}
