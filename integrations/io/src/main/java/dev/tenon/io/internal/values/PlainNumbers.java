package dev.tenon.io.internal.values;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.tenon.spi.Decimal;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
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
  private static final int DATE_LENGTH = 10;

  private final char mark;
  private final boolean threeDecimalsMayGroup;

  // What the last scan found.
  private int scale;
  private boolean negative;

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

  /** The value of 1 to 19 digits, or a negative number if they are none or too great. */
  private static long digits(byte[] text, int from, int count) {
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
    return mark != '.' || marks > 1 || length < 16 || length > MAX_DOUBLE_LENGTH || mayGroup()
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

  /** Null unless it is {@code yyyy-MM-dd}, and a day of the calendar. */
  public static @Nullable LocalDate toDate(byte[] text, int offset, int length) {
    if (length != DATE_LENGTH || text[offset + 4] != '-' || text[offset + 7] != '-') {
      return null;
    }
    long year = upToEight(text, offset, 4);
    long month = upToEight(text, offset + 5, 2);
    long day = upToEight(text, offset + 8, 2);
    boolean valid =
        year >= 0
            && month >= 1
            && month <= 12
            && day >= 1
            && (day <= 28 || day <= Month.of((int) month).length(Year.isLeap(year)));
    return valid ? LocalDate.of((int) year, (int) month, (int) day) : null;
  }

  /** The digits without the mark, or a negative number if they are declined. */
  private long scan(byte[] text, int offset, int length) {
    negative = length > 1 && text[offset] == '-';
    int from = negative ? offset + 1 : offset;
    int end = offset + length;
    int units = Math.min(indexOfMark(text, from, end), end) - from;
    scale = Math.max(0, end - from - units - 1);
    if (units + scale == 0 || units + scale > MAX_SAFE_DIGITS || mayGroup()) {
      return -1;
    }
    long whole = units == 0 ? 0 : digits(text, from, units);
    long fraction = scale == 0 ? 0 : digits(text, end - scale, scale);
    return (whole | fraction) < 0 ? -1 : whole * Decimal.powerOfTen(scale) + fraction;
  }

  private boolean mayGroup() {
    return threeDecimalsMayGroup && scale == 3;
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
