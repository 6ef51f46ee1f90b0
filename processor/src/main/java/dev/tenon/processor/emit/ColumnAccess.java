package dev.tenon.processor.emit;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;

/** Reads a field from the runtime's {@code Columns}. */
final class ColumnAccess {
  private ColumnAccess() {}

  /** Whether a field of this type has an array of primitives. */
  static boolean isUnboxed(Type type) {
    return type == Scalar.INT || type == Scalar.LONG || type == Scalar.DOUBLE;
  }

  static Java array(Java columns, Type type, int field) {
    return Java.call("$L.$Ls($L)", columns, type, Java.name(Integer.toString(field)));
  }

  /** The value, with no {@code Optional} around it. */
  static Java value(JavaTypes types, Java columns, Type type, int field, Java row) {
    if (isUnboxed(type)) {
      return Java.call("$L[$L]", array(columns, type, field), row);
    }
    return JavaTypes.unboxed(
        Java.call(
            "$L.<$T>get($L, $L)",
            columns,
            types.boxed(type.required()),
            Java.name(Integer.toString(field)),
            row),
        type);
  }
}
