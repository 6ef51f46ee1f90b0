package dev.tenon.spi.fold;

import static java.util.Objects.requireNonNull;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;

/** Keeps every double of each group, unboxed, for exact medians and quantiles. */
public final class Quantiles extends ObjectAccumulator<Quantiles, Quantiles.Sample> {
  static final class Sample {
    double[] values = new double[4];
    int size;
    int sorted;
    boolean asked;
  }

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Quantiles() {}

  /** Keeps one more value of a group. */
  public void add(int group, double value) {
    Sample sample = withRoom(group, 1);
    sample.values[sample.size++] = value;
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
    if (place == below || low == sample.values[below + 1]) {
      return low;
    }
    double weight = place - below;
    return low * (1 - weight) + sample.values[below + 1] * weight;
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
  void writeObject(Sample sample, Encoder out) {
    out.putLong(sample.size);
    for (int i = 0; i < sample.size; i++) {
      out.putDouble(sample.values[i]);
    }
  }

  @Override
  Sample readObject(Decoder in) {
    Sample sample = new Sample();
    sample.size = in.getInt();
    sample.values = new double[sample.size];
    Arrays.setAll(sample.values, unused -> in.getDouble());
    return sample;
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
