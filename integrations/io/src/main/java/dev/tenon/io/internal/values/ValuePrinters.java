package dev.tenon.io.internal.values;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.spi.Casts;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Optional;
import java.util.function.Function;

/** Values as the text that {@link ValueParsers} reads back. */
public final class ValuePrinters {
  private ValuePrinters() {}

  /** Whether values of the type may need a decimal mark. */
  public static boolean isFractional(FieldType type) {
    return type == FieldType.Scalar.DOUBLE
        || type == FieldType.Scalar.FLOAT
        || type == FieldType.Scalar.DECIMAL;
  }

  /** The printer of a {@linkplain ValueParsers#isSingle single} type. */
  public static Function<Object, String> of(
      FieldType type, Optional<String> format, ValueStyle style) {
    TimeFormat own = TimeFormat.of(type, format, style);
    if (own != null) {
      return own::print;
    }
    Function<Object, String> plain =
        type instanceof FieldType.Scalar scalar ? ofScalar(scalar) : Casts::toText;
    return isFractional(type) && style.decimalMark() == ','
        ? plain.andThen(text -> text.replace('.', ','))
        : plain;
  }

  private static Function<Object, String> ofScalar(FieldType.Scalar type) {
    return switch (type) {
      // Java's own toString gives the fewest digits only from version 19 on.
      case DOUBLE -> value -> shortest(NumberOutput.toString((double) value, true));
      case FLOAT -> value -> shortest(NumberOutput.toString((float) value, true));
      // Unlike toString, these keep seconds that are zero, which other readers insist on.
      case TIME -> printing(DateTimeFormatter.ISO_LOCAL_TIME);
      case DATE_TIME -> printing(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
      case OFFSET_DATE_TIME -> printing(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
      default -> Casts::toText;
    };
  }

  private static Function<Object, String> printing(DateTimeFormatter formatter) {
    return value -> formatter.format((TemporalAccessor) value);
  }

  private static String shortest(String number) {
    if (number.indexOf('E') >= 0) {
      return new BigDecimal(number).stripTrailingZeros().toPlainString();
    }
    return number.endsWith(".0") ? number.substring(0, number.length() - 2) : number;
  }
}
