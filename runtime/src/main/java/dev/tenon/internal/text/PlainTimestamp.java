package dev.tenon.internal.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A date and time as programs write it, read straight from bytes: {@code 2021-03-04 13:05:06.5+01},
 * with a {@code T} or a space, and with or without the fraction and the offset. Anything else is
 * declined, and left to {@link TimeText}.
 */
public record PlainTimestamp(
    LocalDate date, int secondOfDay, int nanos, boolean hasOffset, int offsetSeconds) {
  private static final int DATE_LENGTH = "2021-03-04".length();
  private static final int LEAST_LENGTH = "2021-03-04T13:05:06".length();
  private static final int NANO_DIGITS = 9;
  private static final int MOST_OFFSET_HOURS = 17;

  public static @Nullable PlainTimestamp of(byte[] text, int from, int length) {
    LocalDate date = length < LEAST_LENGTH ? null : dateOf(text, from, DATE_LENGTH);
    int clock = from + DATE_LENGTH + 1;
    if (date == null
        || (text[clock - 1] != 'T' && text[clock - 1] != ' ')
        || text[clock + 2] != ':'
        || text[clock + 5] != ':') {
      return null;
    }
    int hour = twoDigits(text, clock, 23);
    int minute = twoDigits(text, clock + 3, 59);
    int second = twoDigits(text, clock + 6, 59);
    int end = from + length;
    int at = from + LEAST_LENGTH;
    int nanos = 0;
    if (at + 1 < end && text[at] == '.' && isDigit(text[at + 1])) {
      int digits = 0;
      for (at++; at < end && digits < NANO_DIGITS && isDigit(text[at]); at++, digits++) {
        nanos = 10 * nanos + text[at] - '0';
      }
      for (; digits < NANO_DIGITS; digits++) {
        nanos *= 10;
      }
    }
    int offset =
        at == end || (at + 1 == end && text[at] == 'Z') ? 0 : unsignedOffset(text, at, end);
    return (hour | minute | second | offset) < 0
        ? null
        : new PlainTimestamp(
            date,
            3600 * hour + 60 * minute + second,
            nanos,
            at < end,
            at < end && text[at] == '-' ? -offset : offset);
  }

  /** Null unless it is {@code yyyy-MM-dd}, and a day of the calendar. */
  public static @Nullable LocalDate dateOf(byte[] text, int from, int length) {
    if (length != DATE_LENGTH || text[from + 4] != '-' || text[from + 7] != '-') {
      return null;
    }
    int century = twoDigits(text, from, 99);
    int ofCentury = twoDigits(text, from + 2, 99);
    int month = twoDigits(text, from + 5, 12);
    int day = twoDigits(text, from + 8, 31);
    int year = 100 * century + ofCentury;
    boolean valid =
        (century | ofCentury) >= 0
            && month >= 1
            && day >= 1
            && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
    return valid ? LocalDate.of(year, month, day) : null;
  }

  /** The seconds of {@code +01} or {@code -01:30}, or -1. */
  private static int unsignedOffset(byte[] text, int at, int end) {
    boolean hasMinutes = end - at == "+01:30".length() && text[at + 3] == ':';
    if ((text[at] != '+' && text[at] != '-') || (!hasMinutes && end - at != "+01".length())) {
      return -1;
    }
    int hours = twoDigits(text, at + 1, MOST_OFFSET_HOURS);
    int minutes = hasMinutes ? twoDigits(text, at + 4, 59) : 0;
    return (hours | minutes) < 0 ? -1 : 3600 * hours + 60 * minutes;
  }

  private static int twoDigits(byte[] text, int at, int most) {
    int value = 10 * (text[at] - '0') + text[at + 1] - '0';
    return isDigit(text[at]) && isDigit(text[at + 1]) && value <= most ? value : -1;
  }

  private static boolean isDigit(byte next) {
    return next >= '0' && next <= '9';
  }

  /** Since 1970, and in UTC if it has no offset. */
  public long epochSecond() {
    return date.toEpochDay() * 86_400 + secondOfDay - offsetSeconds;
  }

  public LocalDateTime local() {
    return date.atTime(LocalTime.ofSecondOfDay(secondOfDay).withNano(nanos));
  }

  public Instant instant() {
    return Instant.ofEpochSecond(epochSecond(), nanos);
  }

  public ZoneOffset offset() {
    return ZoneOffset.ofTotalSeconds(offsetSeconds);
  }
}
