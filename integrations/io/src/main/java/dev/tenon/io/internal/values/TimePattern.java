package dev.tenon.io.internal.values;

import dev.tenon.FieldType;
import dev.tenon.TenonException;
import dev.tenon.internal.TimeParsing;
import dev.tenon.spi.Casts;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field's own date or time pattern, which is then the only form that is read and written. */
record TimePattern(String pattern, DateTimeFormatter formatter, TemporalQuery<?> query) {
  /** The pattern for values of this type, or null if there is none or it does not apply. */
  static @Nullable TimePattern of(FieldType type, Optional<String> format) {
    if (format.isEmpty() || !(type instanceof FieldType.Scalar scalar)) {
      return null;
    }
    String pattern = format.get();
    DateTimeFormatter formatter = Casts.timeFormat(pattern);
    return switch (scalar) {
      case DATE -> new TimePattern(pattern, formatter, LocalDate::from);
      case TIME -> new TimePattern(pattern, formatter, LocalTime::from);
      case DATE_TIME -> new TimePattern(pattern, formatter, LocalDateTime::from);
      case OFFSET_DATE_TIME -> new TimePattern(pattern, formatter, OffsetDateTime::from);
      case INSTANT -> new TimePattern(pattern, formatter.withZone(ZoneOffset.UTC), Instant::from);
      default -> null;
    };
  }

  Object parse(String text) {
    Object value = TimeParsing.orNull(Names.trim(text), formatter, query);
    if (value == null) {
      throw Refusal.bad(text, "is not a date or time of the form " + pattern);
    }
    return value;
  }

  String print(Object value) {
    try {
      return formatter.format((TemporalAccessor) value);
    } catch (DateTimeException e) {
      throw new TenonException("cannot write " + value + " in the form " + pattern, e);
    }
  }
}
