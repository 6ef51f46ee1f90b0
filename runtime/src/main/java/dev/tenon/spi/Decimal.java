package dev.tenon.spi;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A decimal as a scaled {@code long}, or as a {@code BigDecimal} where it outgrows that. Every
 * result has the value and the scale that {@code BigDecimal} would give.
 *
 * <p>Each operation allocates in just one place, so that the JIT compiler can remove the object.
 */
public final class Decimal {
  /** The greatest scale of one that is a {@code long}. */
  public static final int MAX_SCALE = 18;

  private static final int NANO_DIGITS = 9;
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> 10 * power).limit(MAX_SCALE + 1).toArray();

  // Not final, as a column gives the same object for each of its rows.
  private long unscaled;
  private int scale;
  private final @Nullable BigDecimal large;

  private Decimal(long unscaled, int scale, @Nullable BigDecimal large) {
    this.unscaled = unscaled;
    this.scale = large == null ? scale : 0;
    this.large = large;
  }

  /** A whole number. */
  public static Decimal of(long whole) {
    return new Decimal(whole, 0, null);
  }

  /** The same number, with the same scale. */
  public static Decimal of(BigDecimal number) {
    int scale = number.scale();
    boolean fits = scale >= 0 && scale <= MAX_SCALE && number.precision() <= MAX_SCALE;
    // The JIT compiler removes the copy; `unscaledValue` would make a BigInteger.
    return new Decimal(
        fits ? number.scaleByPowerOfTen(scale).longValue() : 0, scale, fits ? null : number);
  }

  /** The seconds since 1970, which are in the order of the instants. */
  public static Decimal of(Instant time) {
    int nanos = time.getNano();
    return of(time.getEpochSecond()).add(new Decimal(nanos, nanos == 0 ? 0 : NANO_DIGITS, null));
  }

  /** The same, as if it were in UTC. */
  public static Decimal of(LocalDateTime time) {
    return of(time.toInstant(ZoneOffset.UTC));
  }

  /** Ten to a power from 0 to {@link #MAX_SCALE}. */
  public static long powerOfTen(int power) {
    return POWERS_OF_TEN[power];
  }

  Decimal set(long unscaled, int scale) {
    this.unscaled = unscaled;
    this.scale = scale;
    return this;
  }

  /** Whether {@link #unscaled} and {@link #scale} hold it. */
  public boolean isLong() {
    return large == null;
  }

  /** Its digits, without the point. */
  public long unscaled() {
    return unscaled;
  }

  /** How many of those stand after the point. */
  public int scale() {
    return scale;
  }

  /** The sum, with the greater scale. */
  public Decimal add(Decimal other) {
    return plus(other.unscaled, other.scale, other.large, false);
  }

  /** The difference, with the greater scale. */
  public Decimal subtract(Decimal other) {
    return plus(other.unscaled, other.scale, other.large, true);
  }

  private Decimal plus(long digits, int places, @Nullable BigDecimal other, boolean minus) {
    int common = Math.max(scale, places);
    long own = rescaled(unscaled, common - scale);
    long term = rescaled(digits, common - places);
    boolean fits = large == null && other == null && isHalf(own) && isHalf(term);
    return new Decimal(
        minus ? own - term : own + term,
        common,
        fits ? null : sum(boxed(unscaled, scale, large), boxed(digits, places, other), minus));
  }

  private static BigDecimal sum(BigDecimal first, BigDecimal second, boolean minus) {
    return minus ? first.subtract(second) : first.add(second);
  }

  /** The product, with the sum of the scales. */
  public Decimal multiply(Decimal other) {
    long product = unscaled * other.unscaled;
    int places = scale + other.scale;
    boolean fits =
        large == null
            && other.large == null
            && places <= MAX_SCALE
            && Math.multiplyHigh(unscaled, other.unscaled) == (product >> 63);
    return new Decimal(
        product, places, fits ? null : toBigDecimal().multiply(other.toBigDecimal()));
  }

  /** The same with the other sign. */
  public Decimal negate() {
    return new Decimal(
        -unscaled, scale, large == null && isHalf(unscaled) ? null : toBigDecimal().negate());
  }

  /** Below, at or above zero, by the values alone. */
  @SuppressWarnings("MissingImplementsComparable") // It is never kept, and so never sorted.
  public int compareTo(Decimal other) {
    int common = Math.max(scale, other.scale);
    long own = rescaled(unscaled, common - scale);
    long theirs = rescaled(other.unscaled, common - other.scale);
    return large == null && other.large == null && own != Long.MIN_VALUE && theirs != Long.MIN_VALUE
        ? Long.compare(own, theirs)
        : toBigDecimal().compareTo(other.toBigDecimal());
  }

  /** The same number, with the same scale. */
  public BigDecimal toBigDecimal() {
    return boxed(unscaled, scale, large);
  }

  private static BigDecimal boxed(long unscaled, int scale, @Nullable BigDecimal large) {
    return large == null ? BigDecimal.valueOf(unscaled, scale) : large;
  }

  /** With so many more zeros, or the least {@code long} if that overflows. */
  private static long rescaled(long digits, int zeros) {
    if (zeros == 0) {
      return digits;
    }
    long factor = POWERS_OF_TEN[zeros];
    long product = digits * factor;
    return Math.multiplyHigh(digits, factor) == (product >> 63) ? product : Long.MIN_VALUE;
  }

  /**
   * Whether it is within half of the range, so that adding or subtracting another such cannot
   * overflow.
   */
  private static boolean isHalf(long digits) {
    return digits + (1L << 62) >= 0;
  }
}
