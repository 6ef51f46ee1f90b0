package dev.tenon.excel.internal;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Excel's dates and times, which are numbers of days. They are exact to the millisecond. */
final class Serials {
  /** The day after 9999-12-31. */
  static final double END = 2_958_466;

  private static final long DAY_MILLIS = 86_400_000;
  private static final LocalDate ZERO_1900 = LocalDate.of(1899, 12, 30);
  private static final LocalDate ZERO_1904 = LocalDate.of(1904, 1, 1);

  /** The 29th of February 1900, which Excel counts though it never was. */
  private static final int FALSE_LEAP_DAY = 60;

  private Serials() {}

  static Duration toDuration(double days) {
    return Duration.ofMillis(Math.round(days * DAY_MILLIS));
  }

  /** The time of day, or null if the number has a date too. */
  static @Nullable LocalTime toTime(double serial) {
    Duration time = toDuration(serial);
    return time.isNegative() || time.toDays() > 0 ? null : LocalTime.MIDNIGHT.plus(time);
  }

  /** The date and time, or null if the calendar has no such day. */
  static @Nullable LocalDateTime toDateTime(double serial, boolean from1904) {
    if (serial < 0 || serial >= END) {
      return null;
    }
    Duration since = toDuration(serial);
    if (from1904) {
      return ZERO_1904.atStartOfDay().plus(since);
    }
    long day = since.toDays();
    if (day == 0 || day == FALSE_LEAP_DAY) {
      return null;
    }
    return ZERO_1900.plusDays(day < FALSE_LEAP_DAY ? 1 : 0).atStartOfDay().plus(since);
  }

  /** The number of a date, a time or a duration; NaN if spreadsheets would not all give it back. */
  static double of(Object value) {
    if (value instanceof LocalDate date) {
      return of(date.atStartOfDay());
    }
    if (value instanceof LocalDateTime moment) {
      double serial = of(Duration.between(ZERO_1900.atStartOfDay(), moment));
      return serial >= FALSE_LEAP_DAY + 1 ? serial : Double.NaN;
    }
    if (value instanceof LocalTime time) {
      return of(Duration.ofNanos(time.toNanoOfDay()));
    }
    return value instanceof Duration span
            && !span.isNegative()
            && span.toDays() < END
            && span.equals(span.truncatedTo(ChronoUnit.MILLIS))
        ? (double) span.toMillis() / DAY_MILLIS
        : Double.NaN;
  }
}
