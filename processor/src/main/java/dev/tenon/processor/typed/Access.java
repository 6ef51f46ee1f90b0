package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;

/**
 * Reaches into the user's own class. The first operand is the object, or for a static member its
 * {@link Expr.TypeName}.
 *
 * @param member the name of the method or the field, if it is about one
 */
public record Access(Kind kind, String member) implements Operation {

  /** Makes an object of the result's type, of some {@link ValueOperation#ARGUMENTS}. */
  public static final Access NEW = new Access(Kind.NEW, "");

  /** Whether a sealed type's value is of the record that the second operand names. */
  public static final Access IS_VARIANT = new Access(Kind.IS_VARIANT, "");

  /** Whether an object is of the subclass that the second operand names. */
  public static final Access IS_SUBCLASS = new Access(Kind.IS_SUBCLASS, "");

  /** The ways in. */
  public enum Kind {
    NEW,
    IS_VARIANT,
    IS_SUBCLASS,
    /** Calls a function or a mapper, which may lead back to generated code. */
    FUNCTION,
    /** Calls a setter or a factory. */
    METHOD,
    /** A method as a function value. */
    METHOD_REFERENCE,
    READ_FIELD,
    WRITE_FIELD,
    /** Whether a record's component is null, though it is required. */
    IS_NULL
  }

  @Override
  public boolean canFail(Type result) {
    return kind == Kind.FUNCTION || kind == Kind.METHOD || kind == Kind.WRITE_FIELD;
  }

  @Override
  public Role role() {
    return switch (kind) {
      case FUNCTION -> Role.CALLS;
      case IS_SUBCLASS -> Role.MEASURES;
      default -> Role.COMPUTES;
    };
  }
}
