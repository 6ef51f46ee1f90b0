package dev.tenon.internal.text;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads a date or a time for a step that gives no pattern. */
public final class UsualTimes {
  private static final TimeText TIMES = new TimeText(ValueStyle.FIXED);

  private UsualTimes() {}

  /**
   * Null if the text has no reading. One that has two is given to a function, with the words that
   * say which.
   */
  public static <T> @Nullable T orNull(
      String text,
      BiFunction<TimeText, String, T> read,
      BiFunction<String, String, RuntimeException> ambiguous) {
    try {
      return read.apply(TIMES, text);
    } catch (Refusal refusal) {
      if (refusal.isAmbiguous()) {
        throw ambiguous.apply(
            text,
            refusal.cause()
                + "; give its pattern as a second argument, in which d is the day and M the month");
      }
      return null;
    }
  }
}
