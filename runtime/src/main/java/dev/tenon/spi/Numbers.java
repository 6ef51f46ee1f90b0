package dev.tenon.spi;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Arithmetic in which overflow and division by zero make a bad row. */
public final class Numbers {
  /** Rounding to more places than this, either side of the point, would build huge numbers. */
  private static final int MAX_DIGITS = 1000;

  private Numbers() {}

  /** The sum, if an {@code int} holds it. */
  public static int add(int a, int b) {
    return fit((long) a + b);
  }

  /** The sum, if a {@code long} holds it. */
  public static long add(long a, long b) {
    long sum = a + b;
    if (((a ^ sum) & (b ^ sum)) < 0) {
      throw overflow(a + " + " + b, "long");
    }
    return sum;
  }

  /** The difference, if an {@code int} holds it. */
  public static int subtract(int a, int b) {
    return fit((long) a - b);
  }

  /** The difference, if a {@code long} holds it. */
  public static long subtract(long a, long b) {
    long difference = a - b;
    if (((a ^ b) & (a ^ difference)) < 0) {
      throw overflow(a + " - " + b, "long");
    }
    return difference;
  }

  /** The product, if an {@code int} holds it. */
  public static int multiply(int a, int b) {
    return fit((long) a * b);
  }

  /** The product, if a {@code long} holds it. */
  public static long multiply(long a, long b) {
    long product = a * b;
    if (Math.multiplyHigh(a, b) != product >> 63) {
      throw overflow(a + " * " + b, "long");
    }
    return product;
  }

  /** The magnitude, which the least {@code int} has none of in its type. */
  public static int abs(int a) {
    return fit(Math.abs((long) a));
  }

  /** The magnitude, which the least {@code long} has none of in its type. */
  public static long abs(long a) {
    return a < 0 ? subtract(0, a) : a;
  }

  /** The quotient. A zero divisor makes a bad row, and not an infinity. */
  public static float divide(float a, float b) {
    checkDivisor(b == 0);
    return a / b;
  }

  /** The quotient. A zero divisor makes a bad row, and not an infinity. */
  public static double divide(double a, double b) {
    checkDivisor(b == 0);
    return a / b;
  }

  /** The quotient, to at most 34 digits. It has no exponent, so 50 by 0.5 is 100 and not 1.0E+2. */
  public static BigDecimal divide(BigDecimal a, BigDecimal b) {
    checkDivisor(b.signum() == 0);
    BigDecimal quotient = a.divide(b, MathContext.DECIMAL128);
    return quotient.scale() < 0 && quotient.scale() >= -MAX_DIGITS
        ? quotient.setScale(0)
        : quotient;
  }

  /** The whole quotient, rounded toward zero. */
  public static int div(int a, int b) {
    return fit(div((long) a, (long) b));
  }

  /** The whole quotient, rounded toward zero. */
  public static long div(long a, long b) {
    checkDivisor(b == 0);
    return b == -1 ? subtract(0, a) : a / b;
  }

  /** The whole quotient, rounded toward zero. */
  public static BigInteger div(BigInteger a, BigInteger b) {
    checkDivisor(b.signum() == 0);
    return a.divide(b);
  }

  /** The remainder, with the sign of {@code a}. */
  public static int remainder(int a, int b) {
    checkDivisor(b == 0);
    return a % b;
  }

  /** The remainder, with the sign of {@code a}. */
  public static long remainder(long a, long b) {
    checkDivisor(b == 0);
    return a % b;
  }

  /** The remainder, with the sign of {@code a}. */
  public static float remainder(float a, float b) {
    checkDivisor(b == 0);
    return a % b;
  }

  /** The remainder, with the sign of {@code a}. */
  public static double remainder(double a, double b) {
    checkDivisor(b == 0);
    return a % b;
  }

  /** The remainder, with the sign of {@code a}. */
  public static BigInteger remainder(BigInteger a, BigInteger b) {
    checkDivisor(b.signum() == 0);
    return a.remainder(b);
  }

  /** The remainder, with the sign of {@code a}. */
  public static BigDecimal remainder(BigDecimal a, BigDecimal b) {
    checkDivisor(b.signum() == 0);
    return a.remainder(b);
  }

  /** Rounds halves away from zero. */
  public static BigDecimal round(BigDecimal a, int digits) {
    if (digits < -MAX_DIGITS || digits > MAX_DIGITS) {
      throw new BadValue(
          "bad-argument", digits, "cannot round to more than " + MAX_DIGITS + " digits");
    }
    return a.setScale(digits, RoundingMode.HALF_UP)
        .setScale(Math.max(0, digits), RoundingMode.UNNECESSARY);
  }

  /** Rounds the number as it is printed, so that 2.675 becomes 2.68. */
  public static double round(double a, int digits) {
    return Double.isFinite(a) ? round(BigDecimal.valueOf(a), digits).doubleValue() : a;
  }

  /** Rounds the float as it is printed. */
  public static float round(float a, int digits) {
    return Float.isFinite(a) ? round(Casts.toDecimal(a), digits).floatValue() : a;
  }

  /** Rounds to tens for -1 digits, to hundreds for -2, and so on. */
  public static int round(int a, int digits) {
    return fit(round((long) a, digits));
  }

  /** Rounds to tens for -1 digits, to hundreds for -2, and so on. */
  public static long round(long a, int digits) {
    BigInteger rounded = round(BigInteger.valueOf(a), digits);
    if (rounded.bitLength() >= Long.SIZE) {
      throw overflow(rounded.toString(), "long");
    }
    return rounded.longValue();
  }

  /** Rounds to tens for -1 digits, to hundreds for -2, and so on. */
  public static BigInteger round(BigInteger a, int digits) {
    return round(new BigDecimal(a), digits).toBigInteger();
  }

  /** The whole number as an {@code int}. */
  public static int fit(long value) {
    if ((int) value != value) {
      throw overflow(Long.toString(value), "int");
    }
    return (int) value;
  }

  private static void checkDivisor(boolean isZero) {
    if (isZero) {
      throw new BadValue("division-by-zero", 0, "division by zero");
    }
  }

  private static BadValue overflow(String value, String type) {
    return new BadValue("overflow", value, value + " does not fit in the type " + type);
  }
}
