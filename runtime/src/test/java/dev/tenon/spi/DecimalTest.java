package dev.tenon.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalTest {
  private final Random random = new Random(1);

  /** As a column gives it, and so with all 63 bits, or else from an object. */
  private Decimal any() {
    if (random.nextInt(4) == 0) {
      return Decimal.of(
          new BigDecimal(
              new BigInteger(random.nextInt(80), random).negate(), random.nextInt(30) - 5));
    }
    long edge =
        List.of(0L, 1L << 62, -(1L << 62), Long.MIN_VALUE, 3_037_000_500L).get(random.nextInt(5));
    long digits =
        random.nextBoolean()
            ? edge + random.nextInt(3) - 1
            : random.nextLong() >> random.nextInt(64);
    return Decimal.of(0)
        .set(digits, random.nextBoolean() ? 2 : random.nextInt(Decimal.MAX_SCALE + 1));
  }

  @Test
  void everyResultHasTheValueAndTheScaleOfABigDecimal() {
    for (int i = 0; i < 100_000; i++) {
      Decimal a = any();
      Decimal b = any();
      BigDecimal x = a.toBigDecimal();
      BigDecimal y = b.toBigDecimal();
      assertThat(
              List.of(
                  a.add(b).toBigDecimal(),
                  a.subtract(b).toBigDecimal(),
                  a.multiply(b).subtract(a).toBigDecimal(),
                  a.negate().toBigDecimal(),
                  Decimal.of(x).toBigDecimal(),
                  a.compareTo(b)))
          .isEqualTo(
              List.of(
                  x.add(y),
                  x.subtract(y),
                  x.multiply(y).subtract(x),
                  x.negate(),
                  x,
                  x.compareTo(y)));
    }
  }

  @Test
  void anInstantIsItsSeconds() {
    assertThat(Decimal.of(Instant.parse("1969-12-31T23:59:59.25Z")).toBigDecimal())
        .isEqualByComparingTo("-0.75");
    assertThat(Decimal.of(Instant.MAX).toBigDecimal())
        .isEqualByComparingTo("31556889864403199.999999999");
  }
}
