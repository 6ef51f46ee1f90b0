package dev.tenon.jdbc.internal.dialect;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Values as the text that PostgreSQL casts to their types. */
public final class PostgresText {
  private static final Map<Object, String> INFINITIES =
      Map.of(
          LocalDate.MAX,
          "infinity",
          LocalDateTime.MAX,
          "infinity",
          OffsetDateTime.MAX,
          "infinity",
          LocalDate.MIN,
          "-infinity",
          LocalDateTime.MIN,
          "-infinity",
          OffsetDateTime.MIN,
          "-infinity");

  private static final Pattern LEAP_DAY_BC =
      Pattern.compile("(\\d{4})-02-29(?: ([\\d:.]+)([-+][\\d:]+)?)? BC");

  private PostgresText() {}

  public static boolean isInfinite(TemporalAccessor time) {
    return INFINITIES.containsKey(time);
  }

  static String of(Object value) {
    if (value instanceof byte[] bytes) {
      return "\\x" + HexFormat.of().formatHex(bytes);
    } else if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    } else if (value instanceof TemporalAccessor time && isInfinite(time)) {
      return requireNonNull(INFINITIES.get(time));
    } else if (value instanceof OffsetDateTime moment) {
      // It takes no offset of 16 hours or more, and keeps none.
      LocalDateTime utc = moment.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime();
      return dated(utc.toLocalDate(), " " + utc.toLocalTime() + "Z");
    } else if (value instanceof LocalDateTime local) {
      return dated(local.toLocalDate(), " " + local.toLocalTime());
    }
    return value instanceof LocalDate date ? dated(date, "") : value.toString();
  }

  /** The driver reads the year before the era, and so refuses the 29th of February in 1 BC. */
  static Optional<Object> leapDayBeforeYearOne(String text) {
    Matcher parts = LEAP_DAY_BC.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    LocalDate day = LocalDate.of(1 - Integer.parseInt(parts.group(1)), 2, 29);
    if (parts.group(2) == null) {
      return Optional.of(day);
    }
    LocalDateTime local = day.atTime(LocalTime.parse(parts.group(2)));
    return Optional.of(
        parts.group(3) == null ? local : local.atOffset(ZoneOffset.of(parts.group(3))));
  }

  /** It has eras where ISO has a sign, and so no year 0. */
  private static String dated(LocalDate date, String time) {
    if (date.getYear() >= 1 && date.getYear() <= 9999) {
      return date + time;
    }
    return String.format(
            Locale.ROOT,
            "%04d-%02d-%02d",
            date.get(ChronoField.YEAR_OF_ERA),
            date.getMonthValue(),
            date.getDayOfMonth())
        + time
        + (date.getYear() < 1 ? " BC" : "");
  }
}
