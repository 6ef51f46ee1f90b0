package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.Set;

/** Whether the fields after the last step can be a Java record, with a schema. */
final class DerivedFields {
  /** The JVM gives a constructor 255 slots, of which {@code this} takes one. */
  private static final int CONSTRUCTOR_SLOTS = 254;

  private static final Set<String> FORBIDDEN =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  private DerivedFields() {}

  static void check(Context context, Type row) {
    if (!(row instanceof Struct)) {
      context.report(
          Diagnostic.of(
              Code.CANNOT_DERIVE,
              null,
              "no record can be derived from " + row + ", which has no fields"));
      return;
    }
    for (Type type : row.reachable()) {
      if (type == row || type instanceof Shape) {
        checkRecord(context, (Struct) type);
      }
    }
  }

  private static void checkRecord(Context context, Struct struct) {
    int slots = 0;
    for (Field field : struct.fields()) {
      slots += field.type() == Scalar.LONG || field.type() == Scalar.DOUBLE ? 2 : 1;
      Span span = context.spanOf(field.origin());
      if (!JavaName.isIdentifier(field.name()) || FORBIDDEN.contains(field.name())) {
        context.report(
            Diagnostic.of(
                Code.CANNOT_DERIVE,
                span,
                "Java allows no record component called `" + field.name() + "`",
                "rename it"));
      } else if (field.type().innermost() == Type.Special.NOTHING) {
        context.report(
            Diagnostic.of(
                Code.CANNOT_DERIVE,
                span,
                "`" + field.name() + "` is always null or empty, so it has no type",
                "give it a value, remove it, or write the record yourself"));
      }
    }
    if (slots > CONSTRUCTOR_SLOTS) {
      context.report(
          Diagnostic.of(
              Code.CANNOT_DERIVE,
              null,
              "the record needs "
                  + slots
                  + " constructor slots, and Java allows "
                  + CONSTRUCTOR_SLOTS
                  + " (a long or a double takes two)",
              "nest some of the fields"));
    }
  }
}
