package dev.tenon.spi.fold;

import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.math.BigDecimal;
import java.util.Objects;

/** Sums decimals exactly. */
public final class DecimalSum extends ObjectAccumulator<DecimalSum, BigDecimal> {
  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DecimalSum() {}

  /** Adds a term to a group's sum. */
  public void add(int group, BigDecimal value) {
    store(group, get(group).add(value));
  }

  /** The group's sum, which is zero if it has had no term. */
  public BigDecimal get(int group) {
    return Objects.requireNonNullElse(stored(group), BigDecimal.ZERO);
  }

  @Override
  void absorb(int group, BigDecimal later) {
    add(group, later);
  }

  @Override
  boolean collects() {
    return false;
  }

  @Override
  void write(int group, Encoder out) {
    writeObject(group, Codecs.DECIMAL, out);
  }

  @Override
  void read(int group, Decoder in) {
    readObject(group, Codecs.DECIMAL, in);
  }

  @Override
  int bytesPerObject() {
    return 64;
  }
}
