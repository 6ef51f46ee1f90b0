package dev.tenon.spi.fold;

import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decimal;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Sums decimals exactly: in a scaled {@code long}, and in a {@code BigDecimal} what outgrows that.
 */
public final class DecimalSum extends ObjectAccumulator<DecimalSum, BigDecimal> {

  /** For each group, a part of its sum without the point, and then that part's scale. */
  private long[] cells = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DecimalSum() {}

  /** Adds a term to a group's sum. */
  public void add(int group, BigDecimal value) {
    add(group, Decimal.of(value));
  }

  /** The same for one that is unboxed. */
  public void add(int group, Decimal value) {
    if (!value.isLong() || !add(group, value.unscaled(), value.scale())) {
      absorb(group, value.toBigDecimal());
    }
  }

  /** False if the long cannot take it, and is as it was. */
  private boolean add(int group, long unscaled, int scale) {
    long sum = cells[2 * group];
    int own = (int) cells[2 * group + 1];
    long term = unscaled;
    if (scale != own) {
      long factor = Decimal.powerOfTen(Math.abs(scale - own));
      long coarser = scale > own ? sum : unscaled;
      if (Math.multiplyHigh(coarser, factor) != (coarser * factor) >> 63) {
        return false;
      }
      term = scale > own ? unscaled : sum;
      sum = coarser * factor;
    }
    long total = sum + term;
    if (((sum ^ total) & (term ^ total)) < 0) {
      return false;
    }
    cells[2 * group] = total;
    cells[2 * group + 1] = Math.max(scale, own);
    return true;
  }

  /**
   * The group's sum, which is zero if it has had no term. It has the greatest scale of any term.
   */
  public BigDecimal get(int group) {
    BigDecimal part = BigDecimal.valueOf(cells[2 * group], (int) cells[2 * group + 1]);
    BigDecimal rest = stored(group);
    return rest == null ? part : part.add(rest);
  }

  @Override
  void absorb(int group, BigDecimal later) {
    BigDecimal rest = stored(group);
    store(group, rest == null ? later : rest.add(later));
  }

  @Override
  void merge(int group, DecimalSum later, int laterGroup) {
    add(group, later.get(laterGroup));
  }

  @Override
  void clear(int group) {
    super.clear(group);
    cells[2 * group] = 0;
    cells[2 * group + 1] = 0;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    cells = Arrays.copyOf(cells, Math.multiplyExact(2, capacity));
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(cells, 2, groups, count);
  }

  @Override
  boolean collects() {
    return false;
  }

  @Override
  void write(int group, Encoder out) {
    Codecs.DECIMAL.write(get(group), out);
  }

  @Override
  void read(int group, Decoder in) {
    add(group, Codecs.DECIMAL.read(in));
  }

  @Override
  int bytesPerGroup() {
    return super.bytesPerGroup() + 2 * Long.BYTES;
  }

  @Override
  int bytesPerObject() {
    return 64;
  }
}
