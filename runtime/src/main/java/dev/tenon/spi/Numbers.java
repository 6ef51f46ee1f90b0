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

  public static int add(int a, int b) {
    return fit((long) a + b);
  }

  public static long add(long a, long b) {
    long sum = a + b;
    if (((a ^ sum) & (b ^ sum)) < 0) {
      throw overflow(a + " + " + b, "long");
    }
    return sum;
  }

  public static int subtract(int a, int b) {
    return fit((long) a - b);
  }

  public static long subtract(long a, long b) {
    long difference = a - b;
    if (((a ^ b) & (a ^ difference)) < 0) {
      throw overflow(a + " - " + b, "long");
    }
    return difference;
  }

  public static int multiply(int a, int b) {
    return fit((long) a * b);
  }

  public static long multiply(long a, long b) {
    long product = a * b;
    if (Math.multiplyHigh(a, b) != product >> 63) {
      throw overflow(a + " * " + b, "long");
    }
    return product;
  }

  public static int abs(int a) {
    return fit(Math.abs((long) a));
  }

  public static long abs(long a) {
    return a < 0 ? subtract(0, a) : a;
  }

  public static float divide(float a, float b) {
    checkDivisor(b == 0);
    return a / b;
  }

  public static double divide(double a, double b) {
    checkDivisor(b == 0);
    return a / b;
  }

  public static BigDecimal divide(BigDecimal a, BigDecimal b) {
    checkDivisor(b.signum() == 0);
    return a.divide(b, MathContext.DECIMAL128);
  }

  public static int div(int a, int b) {
    return fit(div((long) a, (long) b));
  }

  public static long div(long a, long b) {
    checkDivisor(b == 0);
    return b == -1 ? subtract(0, a) : a / b;
  }

  public static BigInteger div(BigInteger a, BigInteger b) {
    checkDivisor(b.signum() == 0);
    return a.divide(b);
  }

  public static int remainder(int a, int b) {
    checkDivisor(b == 0);
    return a % b;
  }

  public static long remainder(long a, long b) {
    checkDivisor(b == 0);
    return a % b;
  }

  public static float remainder(float a, float b) {
    checkDivisor(b == 0);
    return a % b;
  }

  public static double remainder(double a, double b) {
    checkDivisor(b == 0);
    return a % b;
  }

  public static BigInteger remainder(BigInteger a, BigInteger b) {
    checkDivisor(b.signum() == 0);
    return a.remainder(b);
  }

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

  public static float round(float a, int digits) {
    return Float.isFinite(a) ? round(Casts.toDecimal(a), digits).floatValue() : a;
  }

  public static int round(int a, int digits) {
    return fit(round((long) a, digits));
  }

  public static long round(long a, int digits) {
    BigInteger rounded = round(BigInteger.valueOf(a), digits);
    if (rounded.bitLength() >= Long.SIZE) {
      throw overflow(rounded.toString(), "long");
    }
    return rounded.longValue();
  }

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
