package dev.tenon.internal;

import java.text.ParsePosition;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalQuery;
import org.jspecify.annotations.Nullable;

/**
 * Parses times without an exception for a text of another form, which would cost many good ones.
 */
public final class TimeParsing {
  private TimeParsing() {}

  @SuppressWarnings("unchecked") // The query gave it.
  public static <T> @Nullable T orNull(
      String text, DateTimeFormatter format, TemporalQuery<T> type) {
    ParsePosition position = new ParsePosition(0);
    Object value = format.toFormat(type).parseObject(text, position);
    return position.getIndex() == text.length() ? (T) value : null;
  }
}
