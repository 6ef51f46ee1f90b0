package dev.tenon.internal.text;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates, times and moments: in ISO form if they are, else as people write them. */
public final class TimeText {
  private static final int MAX_LENGTH = 100;
  private static final int ISO_DATE_LENGTH = 10;
  private static final String CLOCK =
      "(?<hour>\\d{1,2}):(?<minute>\\d{2})(?::(?<second>\\d{2})(?:[.,](?<fraction>\\d{1,9}))?)?"
          + "(?: ?(?<half>[ap])\\.?m\\.?)?";
  private static final Pattern TIME = Pattern.compile(CLOCK);
  private static final Pattern DATE_TIME =
      Pattern.compile(
          "(?<date>.+?)(?:t|,? +(?:at )?)"
              + CLOCK
              + " ?(?<utc>z|utc|gmt)?(?<offset>[+-]\\d{2}(?::?\\d{2})?)?");
  private static final Pattern ELAPSED =
      Pattern.compile("(-?)(\\d{1,9}):([0-5]\\d):([0-5]\\d(?:\\.\\d{1,9})?)");

  private static final Pattern EPOCH_MILLIS = Pattern.compile("\\d{12,13}");
  private static final Pattern EPOCH_SECONDS = Pattern.compile("\\d{9,10}(\\.\\d+)?");
  private static final Pattern EXCEL_DAYS = Pattern.compile("\\d{5}(\\.\\d+)?");

  private final DateText dates;
  private final boolean hasOptions;

  private record Moment(LocalDateTime local, @Nullable ZoneOffset offset) {}

  public TimeText(ValueStyle style) {
    dates = new DateText(style);
    hasOptions = style.hasOptions();
  }

  public LocalDate toDate(String text) {
    return read(
        text,
        "a date",
        iso -> iso.length() == ISO_DATE_LENGTH ? plainDate(iso) : LocalDate.parse(iso),
        tidy -> {
          LocalDateTime local = local(tidy, text);
          if (local != null && !local.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw Refusal.bad(text, "has a time of day, which a LocalDate would lose");
          }
          return local == null ? null : local.toLocalDate();
        });
  }

  /** Null unless it is {@code yyyy-MM-dd}, and a day of the calendar. */
  private static @Nullable LocalDate plainDate(String text) {
    byte[] chars = text.getBytes(StandardCharsets.ISO_8859_1);
    return PlainTimestamp.dateOf(chars, 0, Math.min(chars.length, ISO_DATE_LENGTH));
  }

  /** Null unless it is plain, and has an offset just if that is wanted. */
  private static @Nullable PlainTimestamp plain(String text, boolean withOffset) {
    byte[] chars =
        text.length() > MAX_LENGTH ? new byte[0] : text.getBytes(StandardCharsets.ISO_8859_1);
    PlainTimestamp plain = PlainTimestamp.of(chars, 0, chars.length);
    return plain != null && plain.hasOffset() == withOffset ? plain : null;
  }

  public LocalDateTime toDateTime(String text) {
    PlainTimestamp plain = plain(text, false);
    if (plain != null) {
      return plain.local();
    }
    return read(text, "a date and time", LocalDateTime::parse, tidy -> local(tidy, text));
  }

  public OffsetDateTime toOffsetDateTime(String text) {
    PlainTimestamp plain = plain(text, true);
    if (plain != null) {
      return plain.local().atOffset(plain.offset());
    }
    return read(text, "a date and time", OffsetDateTime::parse, tidy -> withOffset(tidy, text));
  }

  public Instant toInstant(String text) {
    PlainTimestamp plain = plain(text, true);
    if (plain != null) {
      return plain.instant();
    }
    return read(
        text,
        "a date and time",
        Instant::parse,
        tidy -> {
          OffsetDateTime moment = withOffset(tidy, text);
          return moment == null ? null : moment.toInstant();
        });
  }

  public LocalTime toTime(String text) {
    return read(
        text,
        "a time of day",
        LocalTime::parse,
        tidy -> {
          Matcher clock = TIME.matcher(tidy);
          return clock.matches() ? time(clock) : null;
        });
  }

  public static Duration toDuration(String text) {
    String trimmed = Names.trim(text);
    Matcher elapsed = ELAPSED.matcher(trimmed);
    try {
      return Duration.parse(elapsed.matches() ? elapsed.replaceFirst("$1PT$2H$3M$4S") : trimmed);
    } catch (DateTimeException e) {
      throw Refusal.bad(text, "is not a duration such as PT1H30M or 1:30:00");
    }
  }

  private <V> V read(
      String text,
      String kind,
      Function<String, @Nullable V> iso,
      Function<String, @Nullable V> lenient) {
    V value = isoOrNull(text, iso);
    try {
      if (value == null && text.length() <= MAX_LENGTH) {
        value = lenient.apply(tidy(text));
      }
    } catch (DateTimeException e) {
      throw Refusal.bad(text, "is not " + kind + ": " + e.getMessage());
    }
    if (value == null) {
      throw Refusal.bad(text, "is not " + kind + " in a known form")
          .advising(adviceFor(text.length() <= MAX_LENGTH ? tidy(text) : ""));
    }
    return value;
  }

  private String adviceFor(String tidy) {
    if (EPOCH_MILLIS.matcher(tidy).matches()) {
      return "if it counts milliseconds since 1970, say @Field(format = \"epochMillis\")";
    } else if (EPOCH_SECONDS.matcher(tidy).matches()) {
      return "if it counts seconds since 1970, say @Field(format = \"epochSeconds\")";
    } else if (EXCEL_DAYS.matcher(tidy).matches()) {
      return "if it counts days as a spreadsheet does, say @Field(format = \"excelDays\")";
    } else if (dates.hasUnknownMonth(tidy)) {
      return hasOptions
          ? "if its month is in another language, say which with locale(...)"
          : "months have their English names here";
    }
    return "if it is one, give its pattern with @Field(format = ...)";
  }

  /** Looks before it tries, as a failed parse costs ten good ones, and would on every row. */
  private static <V> @Nullable V isoOrNull(String text, Function<String, @Nullable V> iso) {
    boolean date = has(text, 4, '-') && has(text, 7, '-');
    boolean clock = has(text, 2, ':') && Character.isDigit(text.charAt(text.length() - 1));
    if (!date && !clock && !has(text, 0, '+') && !has(text, 0, '-')) {
      return null;
    }
    try {
      // Databases write a space for the T.
      boolean spaced = date && has(text, ISO_DATE_LENGTH, ' ');
      return iso.apply(
          spaced
              ? text.substring(0, ISO_DATE_LENGTH) + 'T' + text.substring(ISO_DATE_LENGTH + 1)
              : text);
    } catch (DateTimeException notIso) {
      return null;
    }
  }

  private static boolean has(String text, int index, char expected) {
    return index < text.length() && text.charAt(index) == expected;
  }

  private static String tidy(String text) {
    return Names.trim(text).replace('\u00A0', ' ').replace('\u202F', ' ').toLowerCase(Locale.ROOT);
  }

  private @Nullable LocalDateTime local(String tidy, String text) {
    Moment moment = moment(tidy, text);
    if (moment != null && moment.offset() != null) {
      throw Refusal.bad(text, "has an offset, which only an Instant or an OffsetDateTime keeps");
    }
    return moment == null ? null : moment.local();
  }

  private @Nullable OffsetDateTime withOffset(String tidy, String text) {
    Moment moment = moment(tidy, text);
    if (moment == null) {
      return null;
    }
    ZoneOffset offset = moment.offset();
    if (offset == null) {
      throw Refusal.bad(text, "has no offset such as Z or +01:00")
          .advising("read it as a LocalDateTime");
    }
    return moment.local().atOffset(offset);
  }

  private @Nullable Moment moment(String tidy, String text) {
    Matcher parts = DATE_TIME.matcher(tidy);
    boolean timed = parts.matches();
    LocalDate date = dates.read(timed ? parts.group("date") : tidy, text);
    if (date == null) {
      return null;
    }
    return timed
        ? new Moment(date.atTime(time(parts)), offset(parts))
        : new Moment(date.atStartOfDay(), null);
  }

  private static @Nullable ZoneOffset offset(Matcher parts) {
    if (parts.group("offset") != null) {
      return ZoneOffset.of(parts.group("offset"));
    }
    return parts.group("utc") == null ? null : ZoneOffset.UTC;
  }

  private static LocalTime time(Matcher clock) {
    int hour = Integer.parseInt(clock.group("hour"));
    String half = clock.group("half");
    if (half != null) {
      hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12;
      hour += half.equals("p") ? 12 : 0;
    }
    String fraction = Objects.requireNonNullElse(clock.group("fraction"), "");
    return LocalTime.of(
        hour,
        Integer.parseInt(clock.group("minute")),
        Integer.parseInt(Objects.requireNonNullElse(clock.group("second"), "0")),
        Integer.parseInt((fraction + "000000000").substring(0, 9)));
  }
}
