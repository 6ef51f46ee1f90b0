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
  /** Beyond this, keeping an array sorted takes longer than two queues do. */
  private static final int MOST_KEPT_SORTED = 1024;

  private static final int QUEUED_BYTES = 24;

  private static final int BUFFERED_VALUES = 16;

  // The processor's cache holds the samples' ends of fewer groups, and not the buffers of more.
  private static final int FEWEST_BUFFERED_GROUPS = 1 << 9;
  private static final int MOST_BUFFERED_GROUPS = 1 << 14;

  /** The latest values of each group, side by side, as the samples lie all over the heap. */
  private double[] buffers = {};

  private byte[] buffered = {};
  private int groupsToBuffer;

  static final class Sample {
    double[] values = new double[4];
    int size;
    int sorted;
    boolean asked;

    boolean spilled;

    /** In place of the array, for many values that a window asks about or that are on disk. */
    @Nullable OrderStatistics<Double> ranked;
  }

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Quantiles() {}

  /** Keeps one more value of a group. */
  public void add(int group, double value) {
    if (group < buffered.length) {
      buffers[group * BUFFERED_VALUES + buffered[group]] = value;
      if (++buffered[group] == BUFFERED_VALUES) {
        flush(group);
      }
    } else {
      addTo(withRoom(group, 1), value);
      bufferIfWorthIt();
    }
  }

  /** The buffers never take more memory than the values before them. */
  private void bufferIfWorthIt() {
    int length = groupsToBuffer * BUFFERED_VALUES;
    if (length > buffers.length && valueWeight > (long) Double.BYTES * length) {
      valueWeight += (long) Double.BYTES * (length - buffers.length);
      buffers = Arrays.copyOf(buffers, length);
      buffered = Arrays.copyOf(buffered, groupsToBuffer);
    }
  }

  private void addTo(Sample sample, double value) {
    if (sample.ranked == null) {
      sample.values[sample.size++] = value;
    } else {
      sample.ranked.add(value);
      valueWeight += sample.spilled ? 0 : QUEUED_BYTES;
    }
  }

  private void flush(int group) {
    int count = group < buffered.length ? buffered[group] : 0;
    if (count > 0) {
      buffered[group] = 0;
      Sample sample = withRoom(group, count);
      for (int i = 0; i < count; i++) {
        addTo(sample, buffers[group * BUFFERED_VALUES + i]);
      }
    }
  }

  /** With all the group's values. */
  private @Nullable Sample sampleOf(int group) {
    flush(group);
    return stored(group);
  }

  /** Takes away a value that has left a window's frame. */
  public void remove(int group, double value) {
    Sample sample = requireNonNull(sampleOf(group));
    if (sample.ranked == null && sample.size <= MOST_KEPT_SORTED) {
      sort(sample);
      int place = Arrays.binarySearch(sample.values, 0, sample.size, value);
      sample.sorted = --sample.size;
      System.arraycopy(sample.values, place + 1, sample.values, place, sample.size - place);
    } else {
      ranked(sample, null).remove(value);
      valueWeight += sample.spilled ? 0 : QUEUED_BYTES;
    }
  }

  /** The sample as two queues, which go to disk if there is a workspace. */
  private OrderStatistics<Double> ranked(Sample sample, @Nullable Workspace workspace) {
    if (sample.ranked == null) {
      sample.ranked = new OrderStatistics<>(Codecs.DOUBLE, Double::compare);
    }
    if (workspace != null) {
      sample.ranked.spillTo(workspace);
      sample.spilled = true;
    }
    if (sample.size > 0) {
      Arrays.stream(sample.values, 0, sample.size).forEach(sample.ranked::add);
      valueWeight += (long) QUEUED_BYTES * sample.size;
      sample.values = new double[1];
      sample.size = 0;
    }
    return sample.ranked;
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
    Sample sample = requireNonNull(sampleOf(group));
    if (sample.ranked != null
        || (sample.asked && sample.size > MOST_KEPT_SORTED && sample.size == sample.sorted + 1)) {
      OrderStatistics<Double> ranked = ranked(sample, null);
      double place = share * (double) (ranked.size() - 1);
      double low = ranked.at((long) place);
      double weight = place - Math.floor(place);
      return weight == 0 ? low : between(low, ranked.following(), weight);
    }
    double place = share * (sample.size - 1);
    int below = (int) place;
    if (sample.asked || sample.sorted > 0) {
      sample.asked = true;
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
  void resize(int capacity) {
    super.resize(capacity);
    groupsToBuffer =
        capacity < FEWEST_BUFFERED_GROUPS ? 0 : Math.min(capacity, MOST_BUFFERED_GROUPS);
    if (capacity < buffered.length) {
      buffers = Arrays.copyOf(buffers, capacity * BUFFERED_VALUES);
      buffered = Arrays.copyOf(buffered, capacity);
    }
  }

  @Override
  void clear(int group) {
    flush(group);
    super.clear(group);
  }

  @Override
  void merge(int group, Quantiles later, int laterGroup) {
    later.flush(laterGroup);
    super.merge(group, later, laterGroup);
  }

  @Override
  void absorb(int group, Sample later) {
    Sample sample = withRoom(group, later.size);
    System.arraycopy(later.values, 0, sample.values, sample.size, later.size);
    sample.size += later.size;
  }

  @Override
  ValueWriter values(int group) {
    Sample sample = sampleOf(group);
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
    Sample sample = sampleOf(group);
    if (sample != null && !sample.spilled) {
      OrderStatistics<Double> unused = ranked(sample, workspace);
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
