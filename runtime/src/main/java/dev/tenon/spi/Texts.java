package dev.tenon.spi;

import dev.tenon.internal.Quotes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text functions that are more than one call on {@link String}. */
public final class Texts {
  private Texts() {}

  /** Any value, for a message. */
  public static String show(@Nullable Object value) {
    if (value == null) {
      return "absent";
    }
    return value instanceof String text ? Quotes.around(text) : Casts.toText(value);
  }

  /** A record that steps have shaped, for a preview, from each field's name and then its value. */
  public static String fields(@Nullable Object... namesAndValues) {
    StringJoiner fields = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      if (value != null) {
        fields.add(namesAndValues[i] + ": " + Casts.toText(value));
      }
    }
    return fields.toString();
  }

  /** The part from one index up to another; a bad row if the text has no such part. */
  public static String substring(String text, int from, int to) {
    if (from < 0 || from > to || to > text.length()) {
      throw new BadValue(
          "out-of-range",
          text,
          Quotes.around(text)
              + " has "
              + text.length()
              + " characters, so no part from "
              + from
              + " to "
              + to);
    }
    return text.substring(from, to);
  }

  /** The part from an index to the end. */
  public static String substring(String text, int from) {
    return substring(text, from, text.length());
  }

  /** The parts between separators, empty ones included. The separator is not a regex. */
  public static List<String> split(String text, String separator) {
    if (separator.isEmpty()) {
      throw new BadValue("bad-argument", text, "the separator is empty");
    }
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, from)) {
      parts.add(text.substring(from, at));
      from = at + separator.length();
    }
    parts.add(text.substring(from));
    return parts;
  }

  /** Joins the parts that are present. */
  public static String join(Collection<? extends @Nullable String> parts, String separator) {
    return parts.stream().filter(Objects::nonNull).collect(Collectors.joining(separator));
  }

  /** The text after as much repeated padding as brings it to a width. */
  public static String padLeft(String text, int width, String pad) {
    return padding(text, width, pad) + text;
  }

  /** The text before as much repeated padding as brings it to a width. */
  public static String padRight(String text, int width, String pad) {
    return text + padding(text, width, pad);
  }

  private static String padding(String text, int width, String pad) {
    if (width <= text.length()) {
      return "";
    }
    if (pad.isEmpty()) {
      throw new BadValue("bad-argument", text, "the padding is empty");
    }
    int missing = width - text.length();
    return pad.repeat(missing / pad.length() + 1).substring(0, missing);
  }

  /** Group 1 of the first match, or the whole match if the pattern has no group. */
  public static @Nullable String extract(String text, Pattern pattern) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
  }
}
