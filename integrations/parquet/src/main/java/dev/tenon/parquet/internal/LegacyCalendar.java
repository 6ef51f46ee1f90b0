package dev.tenon.parquet.internal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/**
 * Which of a file's columns count days as Spark did before version 3: by the Julian calendar until
 * October 1582, and with no local mean time before 1900. Their values are moved to the day and the
 * time that the writer meant.
 *
 * @param zone that of the writer's session, where the file names it
 */
record LegacyCalendar(boolean ofDatesAndTimestamps, boolean ofInt96, String zone) {
  private static final LocalDate FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15);
  private static final Instant END_OF_MEAN_TIME = Instant.parse("1900-01-01T00:00:00Z");

  static LegacyCalendar of(Map<String, String> metadata) {
    String version = Objects.requireNonNullElse(metadata.get("org.apache.spark.version"), "");
    return new LegacyCalendar(
        version.matches("[0-2]\\..*") || metadata.containsKey("org.apache.spark.legacyDateTime"),
        version.matches("([0-2]|3\\.0)\\..*")
            || metadata.containsKey("org.apache.spark.legacyINT96"),
        Objects.requireNonNullElse(metadata.get("org.apache.spark.timeZone"), "UTC"));
  }

  /** For a {@code LocalDate} or an {@code Instant}. */
  Object rebased(Object stored) {
    if (stored instanceof LocalDate day) {
      return day.isBefore(FIRST_GREGORIAN_DAY)
          ? dateOf(calendarAt(TimeUnit.DAYS.toMillis(day.toEpochDay()), ZoneOffset.UTC))
          : day;
    }
    Instant moment = (Instant) stored;
    if (!moment.isBefore(END_OF_MEAN_TIME)) {
      return moment;
    }
    ZoneId own = ZoneId.of(zone, ZoneId.SHORT_IDS);
    Calendar clock = calendarAt(moment.toEpochMilli(), own);
    return dateOf(clock)
        .atTime(
            clock.get(Calendar.HOUR_OF_DAY),
            clock.get(Calendar.MINUTE),
            clock.get(Calendar.SECOND),
            moment.get(ChronoField.NANO_OF_SECOND))
        .atZone(own)
        .toInstant();
  }

  private static Calendar calendarAt(long millis, ZoneId zone) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone));
    calendar.setTimeInMillis(millis);
    return calendar;
  }

  /** A leap day that only the Julian calendar has becomes the first of March. */
  private static LocalDate dateOf(Calendar day) {
    return LocalDate.of(day.get(Calendar.YEAR), day.get(Calendar.MONTH) + 1, 1)
        .with(ChronoField.ERA, day.get(Calendar.ERA))
        .plusDays(day.get(Calendar.DAY_OF_MONTH) - 1L);
  }
}
