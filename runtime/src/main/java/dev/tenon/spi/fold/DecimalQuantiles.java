package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.disk.OrderStatistics;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps every decimal of each group, for exact medians and quantiles. */
public final class DecimalQuantiles
    extends ObjectAccumulator<DecimalQuantiles, DecimalQuantiles.Sample> {
  private static final int VALUE_BYTES = 72;

  /** Of 1.0 and 1.00 the earlier sorts first, so that a result's scale is always the same. */
  private static final Comparator<Numbered> ORDER =
      Comparator.comparing(Numbered::value).thenComparingLong(Numbered::index);

  private static final Codec<Numbered> CODEC =
      new Codec<>() {
        @Override
        public void write(Numbered numbered, Encoder out) {
          Codecs.DECIMAL.write(numbered.value, out);
          out.putLong(numbered.index);
        }

        @Override
        public Numbered read(Decoder in) {
          return new Numbered(Codecs.DECIMAL.read(in), in.getLong());
        }
      };

  record Numbered(BigDecimal value, long index) {}

  /** Values in their order, until they are first asked about or go to disk. */
  static final class Sample {
    List<BigDecimal> values = new ArrayList<>(2);
    @Nullable OrderStatistics<Numbered> ranked;
    boolean spilled;
    long removed;

    OrderStatistics<Numbered> ranked() {
      if (ranked == null) {
        ranked = new OrderStatistics<>(CODEC, ORDER);
        values.forEach(this::add);
        values = List.of();
      }
      return ranked;
    }

    void add(BigDecimal value) {
      if (ranked == null) {
        values.add(value);
      } else {
        ranked.add(new Numbered(value, removed + ranked.size()));
      }
    }
  }

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public DecimalQuantiles() {}

  /** Keeps one more value of a group. */
  public void add(int group, BigDecimal value) {
    Sample sample = stored(group);
    if (sample == null) {
      sample = store(group, new Sample());
    }
    sample.add(value);
    valueWeight += sample.spilled ? 0 : VALUE_BYTES + value.precision() / 2;
  }

  /** Takes away the group's earliest value, which has left a window's frame. */
  public void remove(int group, BigDecimal value) {
    Sample sample = requireNonNull(stored(group));
    OrderStatistics<Numbered> ranked = sample.ranked();
    ranked.remove(new Numbered(value, sample.removed++));
  }

  /** The exact quantile of a group that has values, interpolated between the two nearest. */
  public BigDecimal get(int group, double share) {
    OrderStatistics<Numbered> ranked = requireNonNull(stored(group)).ranked();
    BigDecimal place = BigDecimal.valueOf(share).multiply(BigDecimal.valueOf(ranked.size() - 1));
    BigDecimal low = ranked.at(place.longValue()).value;
    BigDecimal weight = place.remainder(BigDecimal.ONE).stripTrailingZeros();
    return weight.signum() == 0
        ? low
        : low.add(ranked.following().value.subtract(low).multiply(weight));
  }

  @Override
  void absorb(int group, Sample later) {
    later.values.forEach(value -> add(group, value));
  }

  @Override
  ValueWriter values(int group) {
    Sample sample = stored(group);
    return sample == null ? ValueWriter.NONE : ValueWriter.of(sample.values, Codecs.DECIMAL::write);
  }

  @Override
  void readValue(int group, Decoder in) {
    add(group, Codecs.DECIMAL.read(in));
  }

  @Override
  void overflow(int group, Workspace workspace) {
    Sample sample = stored(group);
    if (sample != null && !sample.spilled) {
      sample.ranked().spillTo(workspace);
      sample.spilled = true;
      valueWeight = 0;
    }
  }

  @Override
  int bytesPerObject() {
    return 80;
  }
}
