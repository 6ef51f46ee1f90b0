package dev.tenon.io.internal.connector;

import static java.util.Map.entry;

import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.typed.Conversions;
import dev.tenon.io.internal.typed.FieldTypeNames;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Texts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts plain single values to one type. No value is changed on the way. */
public final class PlainValues {
  private static final Map<Class<?>, Scalar> KINDS =
      Map.ofEntries(
          entry(Boolean.class, Scalar.BOOLEAN),
          entry(Byte.class, Scalar.BYTE),
          entry(Short.class, Scalar.SHORT),
          entry(Integer.class, Scalar.INT),
          entry(Long.class, Scalar.LONG),
          entry(Float.class, Scalar.FLOAT),
          entry(Double.class, Scalar.DOUBLE),
          entry(Character.class, Scalar.CHAR),
          entry(String.class, Scalar.STRING),
          entry(BigDecimal.class, Scalar.DECIMAL),
          entry(BigInteger.class, Scalar.BIG_INTEGER),
          entry(UUID.class, Scalar.UUID),
          entry(byte[].class, Scalar.BYTES),
          entry(LocalDate.class, Scalar.DATE),
          entry(LocalTime.class, Scalar.TIME),
          entry(LocalDateTime.class, Scalar.DATE_TIME),
          entry(Instant.class, Scalar.INSTANT),
          entry(OffsetDateTime.class, Scalar.OFFSET_DATE_TIME),
          entry(Duration.class, Scalar.DURATION));

  private final FieldType type;
  private final boolean hasFormat;
  private final ValueParser parser;

  // A field's values mostly have one class.
  private @Nullable Class<?> lastClass;
  private Function<Object, @Nullable Object> last = value -> value;

  PlainValues(FieldType type, Optional<String> format) {
    this.type = type;
    hasFormat = format.isPresent();
    parser = ValueParsers.of(type, format, ValueStyle.FIXED);
  }

  /** Null for an enum, and for what is no single value. */
  public static @Nullable Scalar kindOf(Object value) {
    return KINDS.get(value.getClass());
  }

  /** Null for a blank text, unless that is a value. */
  @Nullable Object convert(Object value) {
    if (value.getClass() != lastClass) {
      last = conversionFor(value);
      lastClass = value.getClass();
    }
    return last.apply(value);
  }

  private Function<Object, @Nullable Object> conversionFor(Object sample) {
    Scalar kind = kindOf(sample);
    if (kind == type) {
      return value -> value;
    } else if (sample instanceof CharSequence || kind == Scalar.CHAR) {
      return value -> parse(value.toString());
    } else if (sample instanceof Date) {
      return value -> ofMoment((Date) value);
    } else if (sample instanceof Enum) {
      return value -> parse(((Enum<?>) value).name());
    }
    UnaryOperator<Object> exact = kind == null ? null : Conversions.between(kind, type);
    if (exact != null) {
      return exact;
    }
    // A format may count a time in seconds, or spell a date as 20240131.
    return value -> {
      if (hasFormat && value instanceof Number) {
        return parse(Casts.toText(value));
      }
      throw mismatch(value, type);
    };
  }

  private @Nullable Object parse(String text) {
    try {
      return text.isBlank() && !ValueParsers.isText(type) && !ValueParsers.hasEmptyValue(type)
          ? null
          : parser.parse(text);
    } catch (Refusal refusal) {
      throw new Rejected(List.of(refusal.toProblem("", "")));
    }
  }

  /** Stores that have only this one kind of time keep dates and local times in UTC. */
  @SuppressWarnings("JavaUtilDate")
  private @Nullable Object ofMoment(Date date) {
    Instant instant = Instant.ofEpochMilli(date.getTime());
    if (type != Scalar.DATE && type != Scalar.DATE_TIME) {
      return conversionFor(instant).apply(instant);
    }
    LocalDateTime local = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    if (type == Scalar.DATE && !local.toLocalTime().equals(LocalTime.MIDNIGHT)) {
      throw new Rejected(
          "bad-value",
          instant.toString(),
          instant + " is not midnight in UTC, and so no date; read it as an Instant");
    }
    return type == Scalar.DATE ? local.toLocalDate() : local;
  }

  static Rejected mismatch(Object value, FieldType wanted) {
    String shown =
        value instanceof Map
            ? "a document"
            : value instanceof Collection ? "a list" : Texts.show(value);
    return new Rejected(
        "bad-value",
        value instanceof Map || value instanceof Collection ? "" : Casts.toText(value),
        (shown + " cannot be read as " + FieldTypeNames.describe(wanted))
            + (value instanceof Long && wanted == Scalar.INSTANT
                ? "; say its unit, as in @Field(format = \"epochMillis\")"
                : ""));
  }
}
