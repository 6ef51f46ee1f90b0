package dev.tenon.spi.function;

import dev.tenon.internal.TimeParsing;
import dev.tenon.internal.text.TimeText;
import dev.tenon.internal.text.UsualTimes;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQuery;

/** The functions of time that are more than one call of {@code java.time}. */
public final class Times {
  private static final int LENGTH_OF_A_DATE = "2030-01-07".length();

  private Times() {}

  /** The first moment of a value's year, quarter, month, week, day, hour, minute or second. */
  @SuppressWarnings("unchecked") // Each class of java.time adjusts to itself.
  public static <T extends Temporal> T truncate(T value, String unit) {
    Temporal start =
        switch (unit) {
          case "year" -> value.with(ChronoField.DAY_OF_YEAR, 1);
          case "quarter" -> value.with(IsoFields.DAY_OF_QUARTER, 1);
          case "month" -> value.with(ChronoField.DAY_OF_MONTH, 1);
          case "week" -> value.with(ChronoField.DAY_OF_WEEK, 1);
          default -> value;
        };
    if (!start.isSupported(ChronoField.NANO_OF_DAY)) {
      return (T) start;
    }
    ChronoUnit kept =
        switch (unit) {
          case "hour" -> ChronoUnit.HOURS;
          case "minute" -> ChronoUnit.MINUTES;
          case "second" -> ChronoUnit.SECONDS;
          default -> ChronoUnit.DAYS;
        };
    return (T) start.with(LocalTime.from(start).truncatedTo(kept));
  }

  /** The zone of a name; a bad row if there is none. */
  public static ZoneId zone(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new BadValue(
          "bad-argument",
          name,
          Texts.show(name) + " is no time zone, such as Europe/Berlin or +01:00");
    }
  }

  /** Reads a date and time in any of the forms that files are read in. */
  public static LocalDateTime toDateTime(String text) {
    LocalDateTime usual = UsualTimes.orNull(text, TimeText::toDateTime, Times::refused);
    return usual != null
        ? usual
        : parse(
            text,
            withT(text),
            DateTimeFormatter.ISO_LOCAL_DATE_TIME,
            LocalDateTime::from,
            "2030-01-07T09:30:00");
  }

  /** Reads a date and time by a format, whose pattern is for the message. */
  public static LocalDateTime toDateTime(String text, DateTimeFormatter format, String pattern) {
    return parse(text, text.strip(), format, LocalDateTime::from, pattern);
  }

  /** Reads a date and time with an offset, in any of the forms that files are read in. */
  public static Instant toInstant(String text) {
    Instant usual = UsualTimes.orNull(text, TimeText::toInstant, Times::refused);
    return usual != null
        ? usual
        : parse(
            text,
            withT(text),
            DateTimeFormatter.ISO_ZONED_DATE_TIME,
            Instant::from,
            "2030-01-07T09:30:00+01:00");
  }

  /** Reads a date and time with an offset by a format, whose pattern is for the message. */
  public static Instant toInstant(String text, DateTimeFormatter format, String pattern) {
    return parse(text, text.strip(), format, Instant::from, pattern);
  }

  private static BadValue refused(String text, String reason) {
    return new BadValue("bad-conversion", text, Texts.show(text) + " " + reason);
  }

  private static String withT(String text) {
    String bare = text.strip();
    return bare.indexOf(' ') == LENGTH_OF_A_DATE
        ? bare.substring(0, LENGTH_OF_A_DATE) + 'T' + bare.substring(LENGTH_OF_A_DATE + 1)
        : bare;
  }

  private static <T> T parse(
      String given, String text, DateTimeFormatter format, TemporalQuery<T> type, String form) {
    T value = TimeParsing.orNull(text, format, type);
    String zone = value == null ? TimeParsing.abbreviationIn(text, format) : null;
    if (zone != null) {
      throw new BadValue(
          "bad-conversion",
          given,
          Texts.show(given)
              + " has the zone "
              + zone
              + ", which may mean several offsets; put one in its place, as with replace(text, \""
              + zone
              + "\", \"+01:00\")");
    }
    if (value == null) {
      throw new BadValue(
          "bad-conversion",
          given,
          Texts.show(given) + " is not a date and time of the form " + form);
    }
    return value;
  }
}
