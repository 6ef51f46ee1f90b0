package dev.tenon.io.internal.values;

import dev.tenon.FieldType;
import dev.tenon.TenonException;
import dev.tenon.internal.TimeParsing;
import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.Refusal;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.spi.Casts;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A date or a time in a pattern of {@link DateTimeFormatter}. */
record TimePattern(
    String pattern, DateTimeFormatter formatter, TemporalQuery<?> query, ValueStyle style)
    implements TimeFormat {
  /** Text in quotes, or a year of two digits outside them. */
  private static final Pattern SHORT_YEAR = Pattern.compile("'[^']*'|(?<![yu])(yy|uu)(?![yu])");

  /** Null if the type is no date or time. */
  static @Nullable TimePattern of(FieldType.Scalar type, String pattern, ValueStyle style) {
    TemporalQuery<?> query =
        switch (type) {
          case DATE -> LocalDate::from;
          case TIME -> LocalTime::from;
          case DATE_TIME -> LocalDateTime::from;
          case OFFSET_DATE_TIME -> OffsetDateTime::from;
          case INSTANT -> Instant::from;
          default -> null;
        };
    if (query == null) {
      return null;
    }
    Integer firstYear = style.firstTwoDigitYear();
    DateTimeFormatter formatter =
        (firstYear == null ? Casts.timeFormat(pattern) : withYearsFrom(pattern, firstYear))
            .withLocale(style.locale());
    return new TimePattern(
        pattern,
        type == FieldType.Scalar.INSTANT ? formatter.withZone(ZoneOffset.UTC) : formatter,
        query,
        style);
  }

  private static DateTimeFormatter withYearsFrom(String pattern, int first) {
    DateTimeFormatterBuilder parts = new DateTimeFormatterBuilder().parseCaseInsensitive();
    int done = 0;
    for (Matcher year = SHORT_YEAR.matcher(pattern); year.find(); ) {
      if (year.group(1) != null) {
        parts
            .appendPattern(pattern.substring(done, year.start()))
            .appendValueReduced(ChronoField.YEAR_OF_ERA, 2, 2, first);
        done = year.end();
      }
    }
    return parts
        .appendPattern(pattern.substring(done))
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter()
        .withResolverStyle(ResolverStyle.STRICT);
  }

  @Override
  public Object parse(String text) {
    Object value = TimeParsing.orNull(Names.trim(text), formatter, query, style.zones());
    String zone = value == null ? TimeParsing.abbreviationIn(Names.trim(text), formatter) : null;
    if (zone != null) {
      throw Refusal.ambiguous(
          text,
          "in one zone that is called " + zone,
          "in another",
          style.hasOptions()
              ? "give its offset, as with zone(\"" + zone + "\", ZoneOffset.of(\"+01:00\"))"
              : "read it as a String, and put an offset in the zone's place");
    } else if (value == null) {
      throw Refusal.bad(text, "is not a date or time of the form " + pattern);
    }
    return value;
  }

  @Override
  public String print(Object value) {
    try {
      return formatter.format((TemporalAccessor) value);
    } catch (DateTimeException e) {
      throw new TenonException("cannot write " + value + " in the form " + pattern, e);
    }
  }
}
