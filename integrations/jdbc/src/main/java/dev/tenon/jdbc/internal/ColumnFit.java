package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.jdbc.internal.dialect.Column;
import dev.tenon.jdbc.internal.dialect.MomentText;
import dev.tenon.jdbc.internal.dialect.PostgresText;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns one field's values into those of its column, and refuses any that the column would round or
 * cut. Thread-safe.
 */
final class ColumnFit {
  private static final int NANO_DIGITS = 9;

  private final Column column;
  private final boolean isKey;
  private final FieldType type;
  private final Function<Object, String> printer;

  ColumnFit(Column column, FieldType type, boolean isKey) {
    this.column = column;
    this.isKey = isKey;
    this.type = type;
    printer = ValuePrinters.of(type, Optional.empty(), ValueStyle.FIXED);
  }

  static String nameOf(FieldType type) {
    return type instanceof FieldType.Scalar scalar
        ? "of the type " + scalar.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : "text";
  }

  /** The value in the class of the column's kind. It throws {@link BadValue} if it does not fit. */
  @Nullable Object fit(@Nullable Object value) {
    if (value == null) {
      if (!column.nullable()) {
        throw new BadValue(
            "missing-value", null, "is absent, but " + column.describe() + ", is NOT NULL");
      }
      return null;
    }
    Object fitted = converted(value);
    String fault = column.rule().faultOf(fitted);
    if (fault != null) {
      throw refused(value, fault);
    }
    return fitted;
  }

  /** Whether its values are moments as text, which release 0.1.0 spelt in another way. */
  boolean hasEarlierSpelling() {
    return column.kind() == SqlKind.SPELT
        && (type == FieldType.Scalar.INSTANT || type == FieldType.Scalar.OFFSET_DATE_TIME);
  }

  /** A value of the column as that release wrote it. */
  @Nullable Object earlierSpelling(@Nullable Object fitted) {
    if (!hasEarlierSpelling() || !(fitted instanceof String text)) {
      return fitted;
    }
    return printer.apply(
        type == FieldType.Scalar.INSTANT ? Instant.parse(text) : OffsetDateTime.parse(text));
  }

  /**
   * A value that is given or stored, in a form whose {@code equals} says whether it has changed.
   */
  @Nullable Object comparable(@Nullable Object value) {
    return hasEarlierSpelling() && value instanceof String text
        ? MomentText.padded(text)
        : SqlKind.comparable(value);
  }

  /** The same for whether two keys are one. */
  @Nullable Object asKey(@Nullable Object value) {
    return column.asKey(comparable(value));
  }

  private Object converted(Object value) {
    return switch (column.kind()) {
      case BOOLEAN, DATE, UUID -> value;
      case WHOLE -> whole(value);
      case DECIMAL -> decimal(value);
      case REAL, DOUBLE -> floating(value);
      case TEXT, PADDED, SPELT, OTHER -> text(value);
      case BYTES ->
          value instanceof UUID id
              ? bytesOf(id)
              : within(((byte[]) value).length, value, "is too long for");
      case TIME, TIMESTAMP -> time((TemporalAccessor) value);
      case MOMENT ->
          time(value instanceof Instant instant ? moment(instant) : (OffsetDateTime) value);
    };
  }

  private static byte[] bytesOf(UUID id) {
    return ByteBuffer.allocate(2 * Long.BYTES)
        .putLong(id.getMostSignificantBits())
        .putLong(id.getLeastSignificantBits())
        .array();
  }

  private OffsetDateTime moment(Instant instant) {
    try {
      return SqlKind.momentOf(instant);
    } catch (DateTimeException e) {
      throw refused(instant, "is outside the years of");
    }
  }

  private long whole(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    try {
      long whole =
          value instanceof Integer || value instanceof Long
              ? ((Number) value).longValue()
              : exact(value).longValueExact();
      if (whole >> (column.size() - 1) == whole >> (Long.SIZE - 1)) {
        return whole;
      }
    } catch (ArithmeticException hasAFractionOrIsHuge) {
      // Refused below, like any other.
    }
    throw refused(value, "does not fit in");
  }

  private BigDecimal decimal(Object value) {
    BigDecimal number = exact(value);
    BigDecimal digits = number.stripTrailingZeros();
    if (number.signum() != 0 && digits.scale() > column.scale()) {
      throw refused(
          value, column.scale() < 0 ? "would be rounded in" : "has too many decimals for");
    }
    if (number.signum() != 0) {
      within(
          column.scale() == Column.ANY_SCALE
              ? digits.precision()
              : digits.precision() - digits.scale() + column.scale(),
          value,
          "has too many digits for");
    }
    return number;
  }

  private Object floating(Object value) {
    // By its printed digits, so that 0.1 stays 0.1 in either width.
    String digits = value.toString();
    Number nearest =
        column.kind() == SqlKind.REAL
            ? (Number) Float.valueOf(digits)
            : (Number) Double.valueOf(digits);
    if (!nearest.toString().equals(digits)
        && (!Double.isFinite(nearest.doubleValue())
            || exact(nearest).compareTo(exact(value)) != 0)) {
      throw refused(value, "has too many digits for");
    }
    return nearest;
  }

  private BigDecimal exact(Object number) {
    try {
      return number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString());
    } catch (NumberFormatException notFinite) {
      throw refused(number, "does not fit in");
    }
  }

  private String text(Object value) {
    // As text, 1.0 and 1.00 would be two keys.
    String text =
        printer.apply(
            isKey && value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value);
    String held =
        column.kind() == SqlKind.PADDED
            ? SqlKind.withoutPadding(text)
            : hasEarlierSpelling() ? MomentText.padded(text) : text;
    return within(held.codePointCount(0, held.length()), held, "is too long for");
  }

  private TemporalAccessor time(TemporalAccessor value) {
    int nanos = value.get(ChronoField.NANO_OF_SECOND);
    if (nanos != 0
        && !(column.traits().contains(Column.Trait.HAS_INFINITY) && PostgresText.isInfinite(value))
        && BigDecimal.valueOf(nanos, NANO_DIGITS).stripTrailingZeros().scale() > column.scale()) {
      throw refused(value, "is finer than the " + column.scale() + " decimals of a second in");
    }
    return value;
  }

  private <V> V within(int size, V value, String fault) {
    if (column.size() > 0 && size > column.size()) {
      throw refused(value, fault);
    }
    return value;
  }

  private BadValue refused(Object value, String fault) {
    return new BadValue(
        "does-not-fit", value, Texts.show(value) + " " + fault + " " + column.describe());
  }
}
