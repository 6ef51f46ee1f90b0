package dev.tenon.jdbc.internal.dialect;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A moment in UTC as SQLite holds it: with nine decimals, so that texts sort as the moments do.
 * Release 0.1.0 wrote only those that it needed, by which {@code 00.500Z} sorts before {@code 00Z}.
 */
public final class MomentText {
  private static final Pattern IN_UTC =
      Pattern.compile("([-+]?\\d{4,}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d)(?:\\.(\\d{1,9}))?Z");

  private MomentText() {}

  /** Any other text stays as it is. */
  public static String padded(String text) {
    Matcher moment = IN_UTC.matcher(text);
    return moment.matches()
        ? moment.group(1)
            + "."
            + (Objects.requireNonNullElse(moment.group(2), "") + "000000000").substring(0, 9)
            + "Z"
        : text;
  }
}
