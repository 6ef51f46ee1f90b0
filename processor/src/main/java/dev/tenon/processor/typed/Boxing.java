package dev.tenon.processor.typed;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;

/**
 * Converts between a value and the number that stands for it, which is in the same order: a date's
 * days since 1970, or the runtime's {@code Decimal} for a decimal and for a timestamp's seconds.
 */
public enum Boxing implements Operation {
  BOX,
  UNBOX;

  /** It has the arithmetic and the {@code compareTo} of a {@code BigDecimal}. */
  public static final Type DECIMAL = Type.Opaque.of("dev.tenon.spi.Decimal");

  /** Whether a number stands for the values of a required type. */
  public static boolean covers(Type type) {
    return type == Scalar.DATE
        || type == Scalar.DECIMAL
        || type == Scalar.INSTANT
        || type == Scalar.DATE_TIME;
  }

  /** That number's type, or for any other type that type itself. */
  public static Type numberFor(Type type) {
    if (!covers(type)) {
      return type;
    }
    return type == Scalar.DATE ? Scalar.LONG : DECIMAL;
  }
}
