package dev.tenon.io.internal.values;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.spi.Decimal;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as programs write them, straight from bytes: an optional minus, digits, and at most
 * one decimal mark. Anything else is declined, and left to {@link NumberText}.
 */
public final class PlainNumbers {
  /** What {@link #toLong} gives for a text that it declines. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  /** Nineteen digits are below 2^64, so an overflow shows as a negative number. */
  private static final int MAX_LONG_DIGITS = 19;

  private static final int MAX_SAFE_DIGITS = 18;
  private static final int MAX_DOUBLE_LENGTH = 40;
  private static final long MAX_EXACT_DOUBLE = 1L << 53;
  private static final long ZEROS = Words.repeated('0');

  private final char mark;
  private final boolean threeDecimalsMayGroup;

  // What the last scan found.
  private int scale;
  private boolean negative;
  private boolean mayGroup;

  public PlainNumbers(ValueStyle style) {
    boolean known = style.decimalMark() != ValueStyle.UNKNOWN_MARK;
    mark = known ? style.decimalMark() : '.';
    threeDecimalsMayGroup = !known && style.pointMayGroup();
  }

  /** The whole number, or {@link #NOT_PLAIN}. */
  public static long toLong(byte[] text, int offset, int length) {
    // With no branch, as signs may come in any order.
    int minus = length > 1 && text[offset] == '-' ? 1 : 0;
    int count = length - minus;
    long value = count == 0 || count > MAX_LONG_DIGITS ? -1 : digits(text, offset + minus, count);
    return value < 0 ? NOT_PLAIN : (value ^ -minus) + minus;
  }

  /**
   * The same, but it may have zeros for decimals, as pandas writes a column that has gaps. Three of
   * them may be thousands, and are declined.
   */
  public long toWhole(byte[] text, int offset, int length) {
    long value = toLong(text, offset, length);
    if (value != NOT_PLAIN) {
      return value;
    }
    int end = offset + length;
    int zeros = end;
    while (zeros > offset && text[zeros - 1] == '0') {
      zeros--;
    }
    return zeros > offset
            && text[zeros - 1] == mark
            && end - zeros != 3
            && end - zeros <= MAX_SAFE_DIGITS
        ? toLong(text, offset, zeros - 1 - offset)
        : NOT_PLAIN;
  }

  /** The value of one to eight digits with no sign, or a negative number for any other text. */
  public static int toShortUnsigned(byte[] text, int offset, int length) {
    return length >= 1 && length <= Long.BYTES ? (int) upToEight(text, offset, length) : -1;
  }

  /** The value of 1 to 19 digits, or a negative number if they are none or too great. */
  private static long digits(byte[] text, int from, int count) {
    return count <= Long.BYTES ? upToEight(text, from, count) : manyDigits(text, from, count);
  }

  private static long manyDigits(byte[] text, int from, int count) {
    int first = ((count - 1) & 7) + 1;
    long value = upToEight(text, from, first);
    for (int done = first; done < count && value >= 0; done += Long.BYTES) {
      long more = upToEight(text, from + done, Long.BYTES);
      value = more < 0 ? -1 : value * 100_000_000 + more;
    }
    return value;
  }

  /** Joins neighbouring digits, then pairs, then fours, each by one multiplication. */
  private static long upToEight(byte[] text, int from, int count) {
    long word = (Words.at(text, from) ^ ZEROS) << (Long.SIZE - Byte.SIZE * count);
    if ((((word + 0x7676767676767676L) | word) & Words.TOP_BITS) != 0) {
      return -1;
    }
    word = ((word * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
    word = ((word * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
    return (word * (1 + (10_000L << 32))) >>> 32;
  }

  /** The nearest double, or NaN for a text that is declined. */
  public double toDouble(byte[] text, int offset, int length) {
    long digits = scan(text, offset, length);
    if (digits < 0 || digits > MAX_EXACT_DOUBLE) {
      return withManyDigits(text, offset, length);
    }
    // Both sides are exact, so the one rounding of the division is the right one.
    double value = (double) digits / (double) Decimal.powerOfTen(scale);
    return negative ? -value : value;
  }

  private double withManyDigits(byte[] text, int offset, int length) {
    int marks = 0;
    for (int i = negative ? 1 : 0; i < length && marks < 2; i++) {
      byte next = text[offset + i];
      marks += next == '.' ? 1 : next >= '0' && next <= '9' ? 0 : 2;
    }
    return mark != '.' || marks > 1 || length < 16 || length > MAX_DOUBLE_LENGTH || mayGroup
        ? Double.NaN
        : NumberInput.parseDouble(
            new String(text, offset, length, StandardCharsets.ISO_8859_1), true);
  }

  /** The exact number, or null for a text that is declined. */
  public @Nullable BigDecimal toDecimal(byte[] text, int offset, int length) {
    long digits = toUnscaled(text, offset, length);
    return digits == NOT_PLAIN ? null : BigDecimal.valueOf(digits, scale);
  }

  /** The digits without the mark, of which {@link #scale} stand after it; or {@link #NOT_PLAIN}. */
  public long toUnscaled(byte[] text, int offset, int length) {
    long digits = scan(text, offset, length);
    return digits < 0 ? NOT_PLAIN : negative ? -digits : digits;
  }

  /** Of the last number that was read. */
  public int scale() {
    return scale;
  }

  /** The digits without the mark, or a negative number if they are declined. */
  private long scan(byte[] text, int offset, int length) {
    negative = length > 1 && text[offset] == '-';
    int from = negative ? offset + 1 : offset;
    int end = offset + length;
    int units = Math.min(indexOfMark(text, from, end), end) - from;
    scale = Math.max(0, end - from - units - 1);
    mayGroup = threeDecimalsMayGroup && scale == 3 && units >= 1 && units <= 3 && text[from] != '0';
    if (units + scale == 0 || units + scale > MAX_SAFE_DIGITS || mayGroup) {
      return -1;
    }
    long whole = units == 0 ? 0 : digits(text, from, units);
    long fraction = scale == 0 ? 0 : digits(text, end - scale, scale);
    return (whole | fraction) < 0 ? -1 : whole * Decimal.powerOfTen(scale) + fraction;
  }

  /** At or past the end if there is none. */
  private int indexOfMark(byte[] text, int from, int end) {
    for (int at = from; at < end; at += Long.BYTES) {
      long found = Words.matches(Words.at(text, at), Words.repeated(mark));
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    return end;
  }
}
