package dev.tenon.internal.text;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads a date or a time for a step that gives no pattern. */
public final class UsualTimes {
  private static final TimeText TIMES = new TimeText(ValueStyle.FIXED);

  private UsualTimes() {}

  /** Null if the text has no reading, or two. */
  public static <T> @Nullable T orNull(String text, BiFunction<TimeText, String, T> read) {
    try {
      return read.apply(TIMES, text);
    } catch (Refusal refusal) {
      return null;
    }
  }
}
