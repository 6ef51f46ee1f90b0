package dev.tenon.spi.fold;

import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One running result for every group. Adding a value never fails, so a bad row leaves no trace.
 *
 * @param <A> the accumulator's own class
 */
public abstract class Accumulator<A extends Accumulator<A>> {
  Accumulator() {}

  /** Told once, by the state that it belongs to. */
  void trackedBy(KeyIndex keys) {}

  abstract void resize(int capacity);

  abstract int bytesPerGroup();

  /** Makes a group as it was before its first value. */
  abstract void clear(int group);

  /** The heap that its objects take, besides its arrays. */
  long objectWeight() {
    return 0;
  }

  /**
   * Reads something of each of these groups, to bring it into the cache, and gives a sum of that.
   */
  abstract long touch(int[] groups, int count);

  /** Whether a group's later rows leave it alone. */
  boolean takesFirstRowsOnly() {
    return false;
  }

  static long touch(long[] cells, int width, int[] groups, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      touched += cells[groups[i] * width];
    }
    return touched;
  }

  static long touch(double[] cells, int width, int[] groups, int count) {
    long touched = 0;
    for (int i = 0; i < count; i++) {
      touched +=
          Double.doubleToRawLongBits(cells[groups[i] * width])
              + Double.doubleToRawLongBits(cells[groups[i] * width + width - 1]);
    }
    return touched;
  }

  /** Writes all of a group but its {@link #values}. */
  abstract void write(int group, Encoder out);

  /** Merges into a group what {@link #write} wrote of later rows. */
  abstract void read(int group, Decoder in);

  /** A group's values, to be written one by one, as they may not fit in one array of bytes. */
  interface ValueWriter {
    ValueWriter NONE = of(List.of(), (unusedValue, unusedOut) -> {});

    boolean hasNext();

    void writeNext(Encoder out);

    static <T> ValueWriter of(Iterable<T> values, BiConsumer<T, Encoder> write) {
      return of(values.iterator(), write);
    }

    static <T> ValueWriter of(Iterator<T> rest, BiConsumer<T, Encoder> write) {
      return new ValueWriter() {
        @Override
        public boolean hasNext() {
          return rest.hasNext();
        }

        @Override
        public void writeNext(Encoder out) {
          write.accept(rest.next(), out);
        }
      };
    }
  }

  /** Whether a group may come to keep any number of values. */
  boolean collects() {
    return false;
  }

  ValueWriter values(int group) {
    return ValueWriter.NONE;
  }

  /** Adds to a group one value that {@link #values} wrote. */
  void readValue(int group, Decoder in) {
    throw new IllegalStateException("it collects no values");
  }

  /** Moves a large group's values to disk if it can, and with them any that are still to come. */
  void overflow(int group, Workspace workspace) {}

  /**
   * Lets go of a group whose values must stay in memory, and do not fit. Asking for it then fails.
   */
  void abandon(int group) {}

  /** Told to each accumulator of a state that may go to disk. */
  void weighBy(Weigher weigher) {}

  /** Takes over a group of an accumulator that saw later rows. */
  abstract void merge(int group, A later, int laterGroup);

  @SuppressWarnings("unchecked") // Two states of one class track the same accumulators.
  final void mergeFrom(int group, Accumulator<?> later, int laterGroup) {
    merge(group, (A) later, laterGroup);
  }
}
