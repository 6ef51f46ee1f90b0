package dev.tenon.processor.proof.oracle;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** The Java functions that random pipelines call. */
public final class Functions {
  private static final MathContext SIX_DIGITS = new MathContext(6);

  private Functions() {}

  /**
   * Drops the last digits, which the language leaves free in floating-point aggregates, so that
   * later steps see one value. The nudge keeps round numbers away from a rounding boundary.
   */
  public static double rough(double value) {
    if (!Double.isFinite(value)) {
      return value;
    }
    return Math.abs(value) < 1e-7
        ? 0
        : new BigDecimal(value * (1 - Math.PI * 1e-8)).round(SIX_DIGITS).doubleValue();
  }

  /** Drops the scale, where the language fixes only a decimal's value. */
  public static BigDecimal plain(BigDecimal value) {
    return value.round(SIX_DIGITS).stripTrailingZeros();
  }

  /** Throws for an empty text. */
  public static String initial(String text) {
    return text.substring(0, 1);
  }

  /** Takes an absent value. */
  public static long orZero(Optional<Long> value) {
    return value.orElse(0L);
  }

  /** May give an absent value. */
  public static Optional<Integer> half(int value) {
    return value % 2 == 0 ? Optional.of(value / 2) : Optional.empty();
  }

  /** Depends on the order of its values. */
  public static Collector<CharSequence, ?, String> bracketed() {
    return Collectors.joining("|", "<", ">");
  }
}
