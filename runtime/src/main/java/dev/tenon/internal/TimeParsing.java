package dev.tenon.internal;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses times without an exception for a text of another form, which would cost many good ones.
 */
public final class TimeParsing {
  private static final Pattern ABBREVIATION =
      Pattern.compile("(?<![\\p{L}/_])\\p{Alpha}{3,5}(?![\\p{L}/_])");

  private TimeParsing() {}

  /** Null also if its zone is an abbreviation with no one meaning. */
  public static <T> @Nullable T orNull(
      String text, DateTimeFormatter format, TemporalQuery<T> type) {
    return orNull(text, format, type, Map.of());
  }

  /** The same, with the offsets that the user has given to some abbreviations. */
  public static <T> @Nullable T orNull(
      String text, DateTimeFormatter format, TemporalQuery<T> type, Map<String, ZoneOffset> zones) {
    TemporalAccessor parsed = parsed(text, format);
    Matcher word = abbreviationIn(text, parsed, format);
    // Java takes it for a region, whose offset depends on the date, and for one of several at that.
    ZoneOffset offset = word == null ? null : ZoneAbbreviations.offsetOf(word.group(), zones);
    try {
      if (parsed == null || word == null) {
        return parsed == null ? null : parsed.query(type);
      } else if (offset == null) {
        // A type with no zone makes nothing of it.
        T value = parsed.query(type);
        return value instanceof TemporalAccessor time
                && time.isSupported(ChronoField.INSTANT_SECONDS)
            ? null
            : value;
      }
      TemporalAccessor fixed = parsed(withOffset(text, word, offset), format);
      return fixed == null ? null : fixed.query(type);
    } catch (DateTimeException lacksAField) {
      return null;
    }
  }

  /** The abbreviation that stands for the zone in a text, or null if none does. */
  public static @Nullable String abbreviationIn(String text, DateTimeFormatter format) {
    Matcher word = abbreviationIn(text, parsed(text, format), format);
    return word == null ? null : word.group();
  }

  /** It is the word in whose place an offset reads too. */
  private static @Nullable Matcher abbreviationIn(
      String text, @Nullable TemporalAccessor parsed, DateTimeFormatter format) {
    ZoneId zone = parsed == null ? null : parsed.query(TemporalQueries.zoneId());
    if (zone == null || zone.normalized().equals(ZoneOffset.UTC)) {
      return null;
    }
    for (Matcher word = ABBREVIATION.matcher(text); word.find(); ) {
      if (!word.group().matches("(?i)GMT|UTC")
          && parsed(withOffset(text, word, ZoneOffset.ofHours(1)), format) != null) {
        return word;
      }
    }
    return null;
  }

  private static String withOffset(String text, Matcher word, ZoneOffset offset) {
    return text.substring(0, word.start()) + offset.getId() + text.substring(word.end());
  }

  private static @Nullable TemporalAccessor parsed(String text, DateTimeFormatter format) {
    ParsePosition position = new ParsePosition(0);
    Object value = format.toFormat().parseObject(text, position);
    return position.getIndex() == text.length() ? (TemporalAccessor) value : null;
  }
}
