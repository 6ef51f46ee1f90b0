package dev.tenon.spi;

import dev.tenon.internal.Digits;
import dev.tenon.internal.TimeParsing;
import dev.tenon.internal.text.NumberText;
import dev.tenon.internal.text.TimeText;
import dev.tenon.internal.text.UsualTimes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Base64;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The conversion functions. Failing, or losing digits, makes a bad row. */
public final class Casts {

  private Casts() {}

  /** A value as text. Numbers have no exponent, and bytes are Base64. */
  public static String toText(Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    }
    if (value instanceof Double || value instanceof Float) {
      String text = value.toString();
      return text.contains("E") ? new BigDecimal(text).stripTrailingZeros().toPlainString() : text;
    }
    if (value instanceof byte[] bytes) {
      return Base64.getEncoder().encodeToString(bytes);
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  /** The number that a text spells, in any of the forms that files are read in. */
  public static BigDecimal toDecimal(String text) {
    BigDecimal plain = plainOrNull(text);
    return plain != null ? plain : NumberForm.UNSTATED.read(text, false);
  }

  /** The same, where its decimal mark or its unit has been stated. */
  public static BigDecimal toDecimal(String text, NumberForm form) {
    return form.read(text, false);
  }

  /**
   * The whole number that a text spells, in which a comma before three digits can only group them.
   */
  public static long toLong(String text) {
    BigDecimal plain = plainOrNull(text);
    return toLong(plain != null ? plain : NumberForm.UNSTATED.read(text, true));
  }

  /** The number that a text spells, which may also be NaN or an infinity. */
  public static double toDouble(String text) {
    Double special = mayBeANumber(text) ? null : NumberText.special(text);
    return special != null ? special : toDouble(toDecimal(text));
  }

  /** Null unless Java spells a number so. */
  private static @Nullable BigDecimal plainOrNull(String text) {
    if (!Digits.areTooMany(text)) {
      String bare = text.strip();
      if (isWords(bare)) {
        throw refused(text, "is not a number");
      }
      BigDecimal number;
      try {
        number = mayBeANumber(bare) ? new BigDecimal(bare) : null;
      } catch (NumberFormatException e) {
        return null;
      }
      if (number == null || Math.abs((long) number.scale()) <= Digits.MOST) {
        return number;
      }
    }
    throw refused(text, "has more than " + Digits.MOST + " digits");
  }

  /**
   * It has letters, and no sign of a unit. Most bad texts are so, and are spared the search for a
   * reading.
   */
  private static boolean isWords(String text) {
    boolean hasLetter = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '%' || next == '$' || next > '~') {
        return false;
      }
      hasLetter |= Character.isLetter(next) && next != 'e' && next != 'E';
    }
    return hasLetter;
  }

  /** Spares most bad texts the parser's exception, whose stack trace costs many good rows. */
  private static boolean mayBeANumber(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isDigit(text.charAt(i)) && "+-.eE".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** The number as it is printed, so that 0.1 stays 0.1. */
  public static BigDecimal toDecimal(double value) {
    return toDecimal(Double.toString(value));
  }

  /** The same for a float, which is not widened first. */
  public static BigDecimal toDecimal(float value) {
    return toDecimal(Float.toString(value));
  }

  /** The same number, if it is in range. */
  public static int toInt(long value) {
    if ((int) value != value) {
      throw refused(value, "does not fit in the type int");
    }
    return (int) value;
  }

  /** The same number, if it is whole and in range. */
  public static long toLong(double value) {
    if (!Double.isFinite(value) || value != Math.rint(value)) {
      throw refused(value, "is not a whole number; round it first");
    }
    if (value < -0x1p63 || value >= 0x1p63) {
      throw refused(value, "does not fit in the type long");
    }
    return (long) value;
  }

  /** The same number, if it is whole and in range. Zeros after the point do not matter. */
  public static long toLong(BigDecimal value) {
    if (value.scale() > 0 && value.stripTrailingZeros().scale() > 0) {
      throw refused(value, "is not a whole number; round it first");
    }
    try {
      return value.longValueExact();
    } catch (ArithmeticException e) {
      throw refused(value, "does not fit in the type long");
    }
  }

  /** The same number, if a double holds it exactly. */
  public static double toDouble(long value) {
    double result = (double) value;
    if (result >= 0x1p63 || (long) result != value) {
      throw refused(value, "has more digits than a double holds");
    }
    return result;
  }

  /** The nearest double, provided that it gives back every digit of the number. */
  public static double toDouble(BigDecimal value) {
    double result = value.doubleValue();
    MathContext digits = new MathContext(value.stripTrailingZeros().precision());
    if (!Double.isFinite(result)
        || (BigDecimal.valueOf(result).compareTo(value) != 0
            && new BigDecimal(result, digits).compareTo(value) != 0)) {
      throw refused(value, "has more digits than a double holds; round it first");
    }
    return result;
  }

  /** Reads true, false, yes, no, their first letters, 1 or 0, in any case. */
  public static boolean toBoolean(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "t", "yes", "y", "1" -> true;
      case "false", "f", "no", "n", "0" -> false;
      default -> throw refused(text, "is not true, false, yes, no, y, n, 1 or 0");
    };
  }

  /** True for 1, and false for 0. */
  public static boolean toBoolean(long value) {
    if (value != 0 && value != 1) {
      throw refused(value, "is neither 0 nor 1");
    }
    return value == 1;
  }

  /** Reads a date in any of the forms that files are read in, such as {@code 2021-04-03}. */
  public static LocalDate toDate(String text) {
    LocalDate date = UsualTimes.orNull(text, TimeText::toDate, Casts::refused);
    return date != null ? date : toDate(text, DateTimeFormatter.ISO_LOCAL_DATE, "yyyy-MM-dd");
  }

  /** Reads a date by a {@link #timeFormat}, whose pattern is for the message. */
  public static LocalDate toDate(String text, DateTimeFormatter format, String pattern) {
    LocalDate date = TimeParsing.orNull(text.strip(), format, LocalDate::from);
    if (date == null) {
      throw refused(text, "is not a date of the form " + pattern);
    }
    return date;
  }

  /** A date or time pattern as Tenon reads it: in English, in any case, and with no 30 February. */
  public static DateTimeFormatter timeFormat(String pattern) {
    return timeFormat(pattern, "en");
  }

  /** The same in the language of a tag, such as {@code de}. */
  public static DateTimeFormatter timeFormat(String pattern, String language) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        // Strict resolving needs an era beside `yyyy`.
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter(Locale.forLanguageTag(language))
        .withResolverStyle(ResolverStyle.STRICT);
  }

  private static BadValue refused(Object value, String reason) {
    return new BadValue("bad-conversion", value, Texts.show(value) + " " + reason);
  }
}
