package dev.tenon.io.internal.typed;

import static dev.tenon.FieldType.Scalar.BIG_INTEGER;
import static dev.tenon.FieldType.Scalar.BYTE;
import static dev.tenon.FieldType.Scalar.DECIMAL;
import static dev.tenon.FieldType.Scalar.DOUBLE;
import static dev.tenon.FieldType.Scalar.FLOAT;
import static dev.tenon.FieldType.Scalar.INSTANT;
import static dev.tenon.FieldType.Scalar.INT;
import static dev.tenon.FieldType.Scalar.LONG;
import static dev.tenon.FieldType.Scalar.OFFSET_DATE_TIME;
import static dev.tenon.FieldType.Scalar.SHORT;
import static dev.tenon.FieldType.Scalar.STRING;
import static dev.tenon.FieldType.Scalar.UUID;

import dev.tenon.FieldType;
import dev.tenon.io.internal.values.Refusal;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.io.internal.values.ValueStyle;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Which single columns a field can be read from, and how. No value is changed on the way. */
final class Conversions {
  static final UnaryOperator<Object> NONE = value -> value;
  static final UnaryOperator<Object> WIDEN = value -> (long) (Integer) value;

  private static final Set<FieldType> WHOLE = Set.of(BYTE, SHORT, INT, LONG, BIG_INTEGER);
  private static final Set<FieldType> FRACTIONAL = Set.of(FLOAT, DOUBLE, DECIMAL);

  private Conversions() {}

  /** Null if the column's values are of another kind than the field's. */
  static @Nullable UnaryOperator<Object> of(
      ColumnType.Single from, FieldType to, FieldPlace place) {
    FieldType.Scalar kind = from.kind();
    if (kind == DECIMAL && to == DECIMAL && from.scale() == Stored.USUAL_SCALE) {
      return value -> withoutPadding((BigDecimal) value);
    } else if (kind == to) {
      return NONE;
    } else if (kind == INSTANT && to == OFFSET_DATE_TIME) {
      return value -> ((Instant) value).atOffset(ZoneOffset.UTC);
    } else if (kind == INT && to == LONG) {
      return WIDEN;
    }
    boolean isWhole = WHOLE.contains(kind) || (kind == DECIMAL && from.scale() <= 0);
    boolean throughText =
        (kind == STRING && Stored.of(to, place.limits()).type().kind() == STRING)
            || (kind == UUID && to == STRING)
            || (isWhole && WHOLE.contains(to))
            || ((isWhole || FRACTIONAL.contains(kind)) && FRACTIONAL.contains(to));
    return throughText ? throughText(kind, to) : null;
  }

  static boolean keepsOrder(ColumnType.Single from, FieldType to) {
    return (WHOLE.contains(from.kind()) || from.kind() == DECIMAL)
        && (WHOLE.contains(to) || to == DECIMAL);
  }

  private static UnaryOperator<Object> throughText(FieldType.Scalar from, FieldType to) {
    Function<Object, String> printer = ValuePrinters.of(from, Optional.empty(), ValueStyle.FIXED);
    ValueParser parser = ValueParsers.of(to, Optional.empty(), ValueStyle.FIXED);
    return value -> {
      try {
        return parser.parse(printer.apply(value));
      } catch (Refusal refusal) {
        throw new Rejected(List.of(refusal.toProblem("", "")));
      }
    };
  }

  /** Nobody chose 18 decimals, so the zeros that fill them say nothing. */
  private static BigDecimal withoutPadding(BigDecimal number) {
    BigDecimal digits = number.stripTrailingZeros();
    return digits.scale() < 0 ? digits.setScale(0) : digits;
  }
}
