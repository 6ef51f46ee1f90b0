package dev.tenon.processor.emit;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.math.BigDecimal;

/** Writes literals. Those that Java has no syntax for become constants. */
final class LiteralWriter {
  private LiteralWriter() {}

  static Java write(Unit unit, Expr.Literal literal) {
    Type type = literal.type();
    Object value = literal.value();
    if (value == null) {
      // With its type, so that it picks the right overload.
      return Java.of(Java.Binding.UNARY, "($T) null", unit.types.boxed(type));
    }
    if (value instanceof BigDecimal number) {
      return number(unit, literal, number);
    }
    if (type instanceof Type.EnumType) {
      return Java.call("$T.$L", unit.types.of(type), value);
    }
    return Java.name(
        value instanceof String text
            ? JavaText.quote(text, type == Scalar.CHAR ? '\'' : '"')
            : value.toString());
  }

  private static Java number(Unit unit, Expr.Literal literal, BigDecimal number) {
    Scalar type = (Scalar) literal.type();
    if (!type.isPrimitive()) {
      String digits = type == Scalar.DECIMAL ? number.toString() : number.toBigInteger().toString();
      return unit.constant(
          literal,
          Exprs.nameOf(literal),
          type,
          body -> Java.call("new $T($L)", unit.types.of(type), JavaText.quote(digits)));
    }
    String text =
        switch (type) {
          case DOUBLE -> floating(number, number.doubleValue() == 0, "");
          case FLOAT -> floating(number, number.floatValue() == 0, "f");
          case LONG -> number.toBigInteger() + "L";
          case INT -> number.toBigInteger().toString();
          default -> "(" + type + ") " + number.toBigInteger();
        };
    return Character.isDigit(text.charAt(0))
        ? Java.name(text)
        : Java.of(Java.Binding.UNARY, "$L", text);
  }

  /** The digits as they were written, as JDKs differ in how they print a double. */
  private static String floating(BigDecimal number, boolean isZero, String suffix) {
    String digits = isZero ? "0" : number.toString();
    return (digits.matches("-?[0-9]+") ? digits + ".0" : digits) + suffix;
  }
}
