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
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Texts;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Which single columns a field can be read from, and how. No value is changed on the way. */
public final class Conversions {
  static final UnaryOperator<Object> NONE = value -> value;
  static final UnaryOperator<Object> WIDEN = value -> (long) (Integer) value;

  private static final Set<FieldType> WHOLE = Set.of(BYTE, SHORT, INT, LONG, BIG_INTEGER);
  private static final Set<FieldType> FRACTIONAL = Set.of(FLOAT, DOUBLE, DECIMAL);

  private Conversions() {}

  /** Null if the column's values are of another kind than the field's. */
  static @Nullable UnaryOperator<Object> of(
      ColumnType.Single from, FieldType to, FieldPlace place) {
    FieldType.Scalar kind = from.kind();
    if (kind == DECIMAL && to == DECIMAL && from.scale() == DecimalColumns.USUAL.scale()) {
      return value -> withoutPadding((BigDecimal) value);
    } else if (kind == to) {
      return NONE;
    } else if (kind == INSTANT && to == OFFSET_DATE_TIME) {
      return value -> ((Instant) value).atOffset(ZoneOffset.UTC);
    } else if (from.equals(ColumnType.Single.INT96) && to == FieldType.Scalar.DATE_TIME) {
      return value -> LocalDateTime.ofInstant((Instant) value, ZoneOffset.UTC);
    } else if (kind == INT && to == LONG) {
      return WIDEN;
    } else if (kind == FieldType.Scalar.BYTES && to == STRING) {
      return value -> textOf((byte[]) value);
    } else if ((kind == DOUBLE || WHOLE.contains(kind)) && (to == FLOAT || to == DOUBLE)) {
      return value -> unrounded((Number) value, to);
    } else if ((kind == FLOAT || kind == DOUBLE) && WHOLE.contains(to)) {
      UnaryOperator<Object> whole = throughText(kind, to);
      double exactBelow = kind == FLOAT ? 0x1p24 : 0x1p53;
      return value -> {
        if (Math.abs(((Number) value).doubleValue()) > exactBelow) {
          throw refused(value, "is too large for its column to have kept every digit");
        }
        return whole.apply(value);
      };
    }
    boolean isExact = WHOLE.contains(kind) || kind == DECIMAL;
    boolean throughText =
        (kind == STRING
                && Stored.of(to, place.limits(), DecimalColumns.USUAL).type().kind() == STRING)
            || (kind == UUID && to == STRING)
            || (isExact && WHOLE.contains(to))
            || ((isExact || FRACTIONAL.contains(kind)) && FRACTIONAL.contains(to));
    return throughText ? throughText(kind, to) : null;
  }

  /** The same for a value of any kind but text. */
  public static @Nullable UnaryOperator<Object> between(FieldType.Scalar from, FieldType to) {
    return of(ColumnType.Single.of(from), to, FieldPlace.TOP);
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

  /** Older writers did not mark their texts as such. */
  private static String textOf(byte[] bytes) {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Rejected("bad-value", "", "is bytes that are not UTF-8 text; read it as a byte[]");
    }
  }

  /** It must be the same number, or show the same digits, as 0.1 does. */
  private static Object unrounded(Number value, FieldType to) {
    Number near = to == FLOAT ? (Number) value.floatValue() : (Number) value.doubleValue();
    boolean isSame =
        value instanceof Double
            ? Double.compare(near.doubleValue(), value.doubleValue()) == 0
                || Double.parseDouble(near.toString()) == value.doubleValue()
            : Double.isFinite(near.doubleValue())
                && new BigDecimal(near.doubleValue()).compareTo(new BigDecimal(value.toString()))
                    == 0;
    if (!isSame) {
      throw refused(
          value, "has more digits than a " + (to == FLOAT ? "float" : "double") + " holds");
    }
    return near;
  }

  private static Rejected refused(Object value, String reason) {
    return new Rejected("bad-value", Casts.toText(value), Texts.show(value) + " " + reason);
  }

  /** Nobody chose 18 decimals, so the zeros that fill them say nothing. */
  private static BigDecimal withoutPadding(BigDecimal number) {
    BigDecimal digits = number.stripTrailingZeros();
    return digits.scale() < 0 ? digits.setScale(0) : digits;
  }
}
