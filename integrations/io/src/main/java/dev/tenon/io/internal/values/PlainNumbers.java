package dev.tenon.io.internal.values;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as programs write them, straight from a buffer: an optional minus, digits, and at
 * most one decimal mark. Anything else is declined, and left to {@link NumberText}.
 */
public final class PlainNumbers {
  /** What {@link #toLong} gives for a text that it declines. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  /** Nineteen digits are below 2^64, so an overflow shows as a negative number. */
  private static final int MAX_LONG_DIGITS = 19;

  private static final int MAX_SAFE_DIGITS = 18;
  private static final int MAX_DOUBLE_LENGTH = 40;
  private static final long MAX_EXACT_DOUBLE = 1L << 53;
  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18
  };

  private final char mark;
  private final boolean threeDecimalsMayGroup;

  // What the last scan found.
  private long digits;
  private int digitCount;
  private int scale;
  private boolean negative;

  public PlainNumbers(ValueStyle style) {
    boolean known = style.decimalMark() != ValueStyle.UNKNOWN_MARK;
    mark = known ? style.decimalMark() : '.';
    threeDecimalsMayGroup = !known && style.pointMayGroup();
  }

  /** The whole number, or {@link #NOT_PLAIN}. */
  public static long toLong(char[] text, int offset, int length) {
    boolean negative = length > 1 && text[offset] == '-';
    int from = negative ? offset + 1 : offset;
    int end = offset + length;
    if (length == 0 || end - from > MAX_LONG_DIGITS) {
      return NOT_PLAIN;
    }
    long value = 0;
    for (int i = from; i < end; i++) {
      int digit = text[i] - '0';
      if (digit < 0 || digit > 9) {
        return NOT_PLAIN;
      }
      value = value * 10 + digit;
    }
    if (value < 0) {
      return NOT_PLAIN;
    }
    return negative ? -value : value;
  }

  /** The nearest double, or NaN for a text that is declined. */
  public double toDouble(char[] text, int offset, int length) {
    if (length > MAX_DOUBLE_LENGTH || !scan(text, offset, length)) {
      return Double.NaN;
    }
    if (digitCount <= MAX_SAFE_DIGITS && digits <= MAX_EXACT_DOUBLE) {
      // Both sides are exact, so the one rounding of the division is the right one.
      double value = (double) digits / POWERS_OF_TEN[scale];
      return negative ? -value : value;
    }
    return mark == '.' ? NumberInput.parseDouble(text, offset, length, true) : Double.NaN;
  }

  /** The exact number, or null for a text that is declined. */
  public @Nullable BigDecimal toDecimal(char[] text, int offset, int length) {
    return scan(text, offset, length) && digitCount <= MAX_SAFE_DIGITS
        ? BigDecimal.valueOf(negative ? -digits : digits, scale)
        : null;
  }

  private boolean scan(char[] text, int offset, int length) {
    negative = length > 1 && text[offset] == '-';
    int from = negative ? offset + 1 : offset;
    int end = offset + length;
    int markAt = -1;
    long value = 0;
    for (int i = from; i < end; i++) {
      int digit = text[i] - '0';
      if (digit >= 0 && digit <= 9) {
        value = value * 10 + digit;
      } else if (text[i] == mark && markAt < 0) {
        markAt = i;
      } else {
        return false;
      }
    }
    digits = value;
    digitCount = end - from - (markAt < 0 ? 0 : 1);
    scale = markAt < 0 ? 0 : end - markAt - 1;
    return digitCount > 0 && !(threeDecimalsMayGroup && scale == 3);
  }
}
