package dev.tenon.processor.check.lines;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the text of each type looks like, as a regex. A reader then parses what matched. */
final class HoleShapes {
  static final String SPACES = "[\\s\\p{Z}]+";

  private static final String WHOLE = "[+-]?\\d+";
  private static final String NUMBER = "[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?";
  private static final String DATE =
      "(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{1,2}[ -][A-Za-z]{3,9}[ -]\\d{4}|[A-Za-z]{3,9} \\d{1,2},? \\d{4})";
  private static final String TIME =
      "\\d{1,2}:\\d{2}(?::\\d{2}(?:[.,]\\d{1,9})?)?(?: ?[AaPp][Mm]\\b)?";
  private static final String OFFSET = "(?:Z|UTC|GMT|[+-]\\d{2}(?::?\\d{2})?)";
  private static final Pattern TIME_PATTERN_PART = Pattern.compile("'([^']*)'|([A-Za-z])\\2*|.");

  private HoleShapes() {}

  /** The regex, or null if the type has no single text. */
  static @Nullable String of(Type type, String timePattern) {
    if (type instanceof Type.EnumType constants) {
      return "(?i:"
          + constants.constants().stream()
              .map(name -> quote(name).replace("_", "[ _-]?"))
              .collect(Collectors.joining("|"))
          + ")";
    }
    if (type instanceof Type.OneOf closed) {
      return closed.values().stream().map(HoleShapes::quote).collect(Collectors.joining("|"));
    }
    if (!(type instanceof Scalar scalar)) {
      return null;
    }
    return timePattern.isEmpty() ? of(scalar) : ofTimePattern(timePattern);
  }

  private static String of(Scalar type) {
    return switch (type) {
      case BOOLEAN -> "(?i:true|false|yes|no|[tfyn10])";
      case BYTE, SHORT, INT, LONG, BIG_INTEGER -> WHOLE;
      case FLOAT, DOUBLE -> NUMBER + "|NaN|-?Infinity";
      case DECIMAL -> NUMBER;
      case CHAR -> "\\S";
      case STRING -> "\\s*\\S.*?";
      case UUID -> "[[:xdigit:]]{8}(?:-?[[:xdigit:]]{4}){3}-?[[:xdigit:]]{12}";
      case BYTES -> "[A-Za-z0-9+/]+=*";
      case DATE -> DATE;
      case TIME -> TIME;
      case DATE_TIME -> DATE + "[T ]" + TIME;
      case INSTANT, OFFSET_DATE_TIME -> DATE + "[T ]" + TIME + " ?" + OFFSET;
      case DURATION -> "-?P[-0-9.DTHMS]+|-?\\d+:\\d{2}:\\d{2}(?:\\.\\d+)?";
    };
  }

  private static String ofTimePattern(String pattern) {
    return TIME_PATTERN_PART
        .matcher(pattern)
        .results()
        .map(HoleShapes::ofTimePart)
        .collect(Collectors.joining());
  }

  private static String ofTimePart(MatchResult part) {
    String text = part.group();
    if (part.group(1) != null) {
      return quote(part.group(1).isEmpty() ? "'" : part.group(1));
    } else if (part.group(2) == null) {
      return text.equals("[") ? "(?:" : text.equals("]") ? ")?" : quote(text);
    } else if (text.matches("p+")) {
      return " *";
    } else if (text.matches("[XxZ]+")) {
      return OFFSET;
    } else if (text.matches("[VvzO]+")) {
      return "[\\w/:+-]+";
    }
    return text.matches("[MLQqec]{3,}|[EaGB]+") ? "[A-Za-z]+" : "\\d+";
  }

  static String quote(String text) {
    return com.google.re2j.Pattern.quote(text);
  }
}
