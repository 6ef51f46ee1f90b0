package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.disk.OrderStatistics;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps every double of each group, unboxed, for exact medians and quantiles. */
public final class Quantiles extends ObjectAccumulator<Quantiles, Quantiles.Sample> {
  static final class Sample {
    double[] values = new double[4];
    int size;
    int sorted;
    boolean asked;

    /** In place of the array, once the values have gone to disk. */
    @Nullable OrderStatistics<Double> spilled;
  }

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Quantiles() {}

  /** Keeps one more value of a group. */
  public void add(int group, double value) {
    Sample sample = withRoom(group, 1);
    if (sample.spilled == null) {
      sample.values[sample.size++] = value;
    } else {
      sample.spilled.add(value);
    }
  }

  private Sample withRoom(int group, int more) {
    Sample sample = stored(group);
    if (sample == null) {
      sample = store(group, new Sample());
    }
    if (sample.values.length - sample.size < more) {
      int length = Math.max(sample.size + more, 2 * sample.size);
      valueWeight += (long) Double.BYTES * (length - sample.values.length);
      sample.values = Arrays.copyOf(sample.values, length);
    }
    return sample;
  }

  /** The quantile of a group that has values, interpolated between the two nearest. */
  public double get(int group, double share) {
    Sample sample = requireNonNull(stored(group));
    if (sample.spilled != null) {
      double place = share * (double) (sample.spilled.size() - 1);
      double low = sample.spilled.at((long) place);
      double weight = place - Math.floor(place);
      return weight == 0 ? low : between(low, sample.spilled.following(), weight);
    }
    double place = share * (sample.size - 1);
    int below = (int) place;
    if (sample.asked) {
      sort(sample);
    } else {
      // One answer needs only its own two values in place.
      sample.asked = true;
      Selection.place(sample.values, sample.size, below);
    }
    double low = sample.values[below];
    return place == below ? low : between(low, sample.values[below + 1], place - below);
  }

  private static double between(double low, double high, double weight) {
    return low == high ? low : low * (1 - weight) + high * weight;
  }

  private static void sort(Sample sample) {
    if (sample.size == sample.sorted + 1) {
      // A window asks again after every value.
      double value = sample.values[sample.sorted];
      int found = Arrays.binarySearch(sample.values, 0, sample.sorted, value);
      int place = found < 0 ? -found - 1 : found;
      System.arraycopy(sample.values, place, sample.values, place + 1, sample.sorted - place);
      sample.values[place] = value;
    } else if (sample.size > sample.sorted) {
      Arrays.sort(sample.values, 0, sample.size);
    }
    sample.sorted = sample.size;
  }

  @Override
  void absorb(int group, Sample later) {
    Sample sample = withRoom(group, later.size);
    System.arraycopy(later.values, 0, sample.values, sample.size, later.size);
    sample.size += later.size;
  }

  @Override
  ValueWriter values(int group) {
    Sample sample = stored(group);
    return sample == null
        ? ValueWriter.NONE
        : ValueWriter.<Double>of(
            Arrays.stream(sample.values, 0, sample.size).iterator(),
            (value, out) -> out.putDouble(value));
  }

  @Override
  void readValue(int group, Decoder in) {
    add(group, in.getDouble());
  }

  @Override
  void overflow(int group, Workspace workspace) {
    Sample sample = stored(group);
    if (sample != null && sample.spilled == null) {
      Sample moved = store(group, new Sample());
      moved.spilled = new OrderStatistics<>(Codecs.DOUBLE, Double::compare);
      moved.spilled.spillTo(workspace);
      Arrays.stream(sample.values, 0, sample.size).forEach(moved.spilled::add);
      valueWeight = 0;
    }
  }

  @Override
  int bytesPerObject() {
    return 72;
  }

  @Override
  long touch(int[] groups, int count) {
    long touched = super.touch(groups, count);
    for (int i = 0; i < count; i++) {
      Sample sample = stored(groups[i]);
      touched += sample == null ? 0 : Double.doubleToRawLongBits(sample.values[sample.size - 1]);
    }
    return touched;
  }
}
