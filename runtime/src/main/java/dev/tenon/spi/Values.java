package dev.tenon.spi;

import dev.tenon.TenonException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Absence, equality and order of single values. */
@SuppressWarnings("DoNotCallSuggester") // Generated code has to call the methods that only throw.
public final class Values {
  private Values() {}

  /** The value, or null if the {@code Optional} is empty or is itself null. */
  @SuppressWarnings("NullableOptional") // A user's record may hold one.
  public static <T> @Nullable T orNull(@Nullable Optional<T> value) {
    return value == null ? null : value.orElse(null);
  }

  /** The same {@code Optional}, or an empty one in place of null. */
  @SuppressWarnings("NullableOptional") // A user's record may hold one.
  public static <T> Optional<T> orEmpty(@Nullable Optional<T> value) {
    return value == null ? Optional.empty() : value;
  }

  /** The value; a bad row if it is absent. */
  public static <T> T require(@Nullable T value, String message) {
    if (value == null) {
      throw new BadValue("missing-value", null, message);
    }
    return value;
  }

  /** Makes the row bad. The result type lets a call stand where a value would. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public static <T> T reject(String code, @Nullable Object value, String message) {
    throw new BadValue(code, value, message);
  }

  /** Ends the run, whatever {@code onBadRow} says. */
  public static void fail(String message) {
    throw new TenonException(message);
  }

  /** A value without which no row could go on, so that its absence ends the run. */
  public static <T> T orFail(@Nullable T value, String message) {
    if (value == null) {
      throw new TenonException(message);
    }
    return value;
  }

  /** A double as a key: both zeros are one key, and so is every NaN. */
  public static long key(double value) {
    return Double.doubleToLongBits(value + 0.0);
  }

  /** Order in which both zeros tie, and NaN comes last. */
  public static int compare(double a, double b) {
    return Double.compare(a + 0.0, b + 0.0);
  }

  /** A whole number that is in the order of {@link #compare}. */
  public static long rank(double value) {
    long bits = key(value);
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }

  /** A number of rows, which must not be negative. */
  public static long rowCount(long count, String step) {
    if (count < 0) {
      throw new TenonException("the number of rows is " + count + " (in `" + step + "`)");
    }
    return count;
  }

  /** A share of rows or of a distribution, which must be from 0 to 1. */
  public static double fraction(double share, String step) {
    if (!(share >= 0 && share <= 1)) {
      throw new TenonException(share + " is not from 0 to 1 (in `" + step + "`)");
    }
    return share;
  }

  /** Whether a sample holds the row of this index. The hash is SplitMix64, and never changes. */
  public static boolean sampled(long index, long seed, double share) {
    return (mix(mix(seed) + (index + 1) * 0x9E3779B97F4A7C15L) >>> 11) * 0x1p-53 < share;
  }

  private static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
