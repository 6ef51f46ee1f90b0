package dev.tenon.spi;

import dev.tenon.internal.Digits;
import dev.tenon.internal.Quotes;
import java.math.BigDecimal;
import java.net.IDN;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The constraints that are more than one comparison. */
public final class Rules {

  private static final int MAX_MAILBOX_LENGTH = 64;
  private static final int MAX_DOMAIN_LENGTH = 255;

  private static final String ATOM = "[-\\w!#$%&'*+/=?^`{|}~[^\\p{ASCII}]]++";
  private static final String WORD = "(?:" + ATOM + "|\"(?:[^\"\\\\\\p{Cntrl}]|\\\\[\"\\\\])++\")";
  private static final String LABEL = "(?!-)" + ATOM + "(?<!-)";
  private static final Pattern MAILBOX = Pattern.compile(WORD + "(?:\\." + WORD + ")*+");
  private static final Pattern DOMAIN =
      Pattern.compile(
          LABEL
              + "(?:\\."
              + LABEL
              + ")*+|\\[(?:\\d{1,3}(?:\\.\\d{1,3}){3}|(?i:IPv6):[\\p{XDigit}:.]{2,45})]");

  private Rules() {}

  /** Below, at or above zero; NaN, which fails every comparison, for what is not a number. */
  public static double compare(Object number, BigDecimal limit) {
    if ((number instanceof Double || number instanceof Float)
        && !Double.isFinite(((Number) number).doubleValue())) {
      return ((Number) number).doubleValue();
    }
    BigDecimal exact = exact(number);
    return exact == null ? Double.NaN : exact.compareTo(limit);
  }

  /** Zeros at the end count in text and in a {@code BigDecimal}, which keep them. */
  public static boolean hasDigits(Object number, int integer, int fraction) {
    BigDecimal exact = exact(number);
    if (exact == null) {
      return false;
    }
    BigDecimal digits =
        number instanceof String || number instanceof BigDecimal
            ? exact
            : exact.stripTrailingZeros();
    return (long) digits.precision() - digits.scale() <= integer && digits.scale() <= fraction;
  }

  private static @Nullable BigDecimal exact(Object number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    }
    String text = number.toString();
    try {
      return number instanceof String && Digits.areTooMany(text) ? null : new BigDecimal(text);
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  /** Whether the whole text matches. One too long for the regex to get through is a bad row. */
  public static boolean matches(String text, Pattern pattern) {
    try {
      return pattern.matcher(text).matches();
    } catch (StackOverflowError e) {
      throw new BadValue(
          "bad-argument", text, Quotes.around(text) + " is too long for the regex " + pattern);
    }
  }

  /** The empty text passes, as it does in Jakarta Validation: {@code @NotBlank} refuses it. */
  public static boolean isEmail(String text) {
    int at = text.lastIndexOf('@');
    if (at < 0) {
      return text.isEmpty();
    }
    String domain = text.substring(at + 1);
    try {
      return at <= MAX_MAILBOX_LENGTH
          && domain.length() <= MAX_DOMAIN_LENGTH
          && MAILBOX.matcher(text).region(0, at).matches()
          && DOMAIN.matcher(domain).matches()
          && IDN.toASCII(domain).length() <= MAX_DOMAIN_LENGTH;
    } catch (IllegalArgumentException labelTooLong) {
      return false;
    }
  }
}
