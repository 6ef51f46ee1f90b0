package dev.tenon.processor.typed;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;

/** A variable that is assigned once. Two are the same only if they are the same object. */
public final class Var implements Expr {
  /** The running stage's task, which knows the current row's origin. */
  public static final Var TASK = new Var("task", Type.Opaque.of("dev.tenon.spi.Task"));

  /** Where warnings about the current row go. */
  public static final Var WARNINGS = new Var("warnings", Type.Opaque.of("dev.tenon.spi.Warnings"));

  /** The generated class's own instance, which holds what the descriptor needs. */
  public static final Var SELF = new Var("descriptor", Type.Opaque.of("this"));

  /** The index of the element that the innermost list is about to gather. */
  public static final Var POSITION = new Var("position", Scalar.INT);

  private final String hint;
  private final Type type;

  public Var(String hint, Type type) {
    this.hint = hint;
    this.type = type;
  }

  /** A record or a class lends its name to a variable that holds it. */
  public static String hintFor(Type type, String otherwise) {
    if (type instanceof ClassType object) {
      return object.declared().name().simple();
    }
    return type instanceof RecordType record ? record.name().simple() : otherwise;
  }

  /** What to call it in Java, if that name is free. */
  public String hint() {
    return hint;
  }

  @Override
  public Type type() {
    return type;
  }
}
