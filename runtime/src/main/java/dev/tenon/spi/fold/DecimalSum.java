package dev.tenon.spi.fold;

import java.math.BigDecimal;
import java.util.Objects;

/** Sums decimals exactly. */
public final class DecimalSum extends ObjectAccumulator<DecimalSum, BigDecimal> {
  public void add(int group, BigDecimal value) {
    store(group, get(group).add(value));
  }

  public BigDecimal get(int group) {
    return Objects.requireNonNullElse(stored(group), BigDecimal.ZERO);
  }

  @Override
  void absorb(int group, BigDecimal later) {
    add(group, later);
  }
}
