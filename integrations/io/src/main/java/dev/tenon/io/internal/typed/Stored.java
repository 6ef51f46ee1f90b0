package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.Surrogates;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.io.internal.values.Words;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Limit;
import dev.tenon.spi.Texts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How a single value is written to a column, in types that Spark and DuckDB both read. A decimal
 * has its column's scale, a date is an {@code Integer} of days, and a timestamp a {@code Long} of
 * microseconds.
 *
 * @param convert throws {@link Rejected} for a value that would be rounded
 */
record Stored(ColumnType.Single type, UnaryOperator<Object> convert) {
  private static final int MOST_DIGITS = DecimalColumns.MOST_DIGITS;
  private static final int NANOS_PER_MICRO = 1000;
  private static final long MICROS_PER_SECOND = 1_000_000;

  /** For a single type, with the constraints on its field. */
  static Stored of(FieldType type, List<Limit> limits, DecimalColumns usual) {
    if (!(type instanceof FieldType.Scalar kind)) {
      return asText(type);
    }
    ColumnType.Single own = ColumnType.Single.of(kind);
    return switch (kind) {
      case STRING -> new Stored(own, value -> text((String) value));
      case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, BYTES -> new Stored(own, value -> value);
      case DECIMAL, BIG_INTEGER -> decimal(kind, limits, usual);
      case DATE -> new Stored(own, value -> days((LocalDate) value));
      case INSTANT -> new Stored(own, value -> micros((Instant) value, value));
      case DATE_TIME ->
          new Stored(
              own, value -> micros(((LocalDateTime) value).toInstant(ZoneOffset.UTC), value));
      case CHAR, UUID, TIME, OFFSET_DATE_TIME, DURATION -> asText(type);
    };
  }

  /** Whether some values do not fit. */
  boolean isLimited() {
    return switch (type.kind()) {
      case STRING, DECIMAL, DATE, INSTANT, DATE_TIME -> true;
      default -> false;
    };
  }

  private static Stored asText(FieldType type) {
    Function<Object, String> printer = ValuePrinters.of(type, Optional.empty(), ValueStyle.FIXED);
    return new Stored(
        ColumnType.Single.of(FieldType.Scalar.STRING), value -> text(printer.apply(value)));
  }

  private static String text(String text) {
    if (Surrogates.hasLone(text)) {
      throw refused(text, Surrogates.FAULT);
    }
    return text;
  }

  /** A text as its bytes. They show sooner than its characters that it has no lone surrogate. */
  static byte[] utf8(Object text) {
    byte[] bytes = ((String) text).getBytes(StandardCharsets.UTF_8);
    if (Words.contain(bytes, '?') && Surrogates.hasLone((String) text)) {
      throw refused(text, Surrogates.FAULT);
    }
    return bytes;
  }

  private static Stored decimal(FieldType.Scalar kind, List<Limit> limits, DecimalColumns usual) {
    boolean isWhole = kind == FieldType.Scalar.BIG_INTEGER;
    int scale = isWhole ? 0 : digits(limits, Limit.Kind.FRACTION_DIGITS, usual.scale());
    long precision =
        Math.max(
            1,
            (long) scale
                + digits(
                    limits,
                    Limit.Kind.INTEGER_DIGITS,
                    (isWhole ? MOST_DIGITS : usual.precision()) - scale));
    if (precision > MOST_DIGITS) {
      return asText(kind);
    }
    ColumnType.Single type =
        new ColumnType.Single(FieldType.Scalar.DECIMAL, (int) precision, scale);
    return new Stored(
        type,
        value ->
            scaled(
                value instanceof BigInteger whole ? new BigDecimal(whole) : (BigDecimal) value,
                type,
                usual.rounding()));
  }

  private static int digits(List<Limit> limits, Limit.Kind kind, int usual) {
    return limits.stream()
        .filter(limit -> limit.kind() == kind)
        .mapToInt(limit -> Integer.parseInt(limit.value()))
        .min()
        .orElse(usual);
  }

  private static BigDecimal scaled(
      BigDecimal number, ColumnType.Single type, RoundingMode rounding) {
    BigDecimal digits =
        number.scale() > type.scale() || number.signum() == 0
            ? number.stripTrailingZeros()
            : number;
    if (digits.scale() > type.scale() && rounding != RoundingMode.UNNECESSARY) {
      digits = digits.setScale(type.scale(), rounding);
    } else if (digits.scale() > type.scale()) {
      throw refused(
          number,
          "has too many decimals for "
              + type.describe()
              + "; round it, declare @Digits, or let a Parquet sink do so with decimals("
              + type.precision()
              + ", "
              + type.scale()
              + ", RoundingMode.HALF_UP)");
    }
    if (digits.signum() != 0
        && (long) digits.precision() - digits.scale() > type.precision() - type.scale()) {
      throw refused(
          number,
          "is too large for "
              + type.describe()
              + "; give it more digits with a Parquet sink's decimals(...) or with @Digits, or fewer decimals with @Field(scale = ...)");
    }
    return digits.setScale(type.scale(), RoundingMode.UNNECESSARY);
  }

  private static int days(LocalDate date) {
    long days = date.toEpochDay();
    if (days != (int) days) {
      throw refused(date, "is too far off for a date column");
    }
    return (int) days;
  }

  private static long micros(Instant instant, Object given) {
    if (instant.getNano() % NANOS_PER_MICRO != 0) {
      throw refused(
          given, "is finer than the microseconds of a timestamp column; truncate it to those");
    }
    try {
      return Math.addExact(
          Math.multiplyExact(instant.getEpochSecond(), MICROS_PER_SECOND),
          instant.getNano() / NANOS_PER_MICRO);
    } catch (ArithmeticException e) {
      throw refused(given, "is too far off for a timestamp column");
    }
  }

  private static Rejected refused(Object value, String fault) {
    return new Rejected("does-not-fit", Casts.toText(value), Texts.show(value) + " " + fault);
  }
}
