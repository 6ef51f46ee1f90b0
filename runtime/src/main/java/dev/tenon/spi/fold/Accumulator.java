package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;

/**
 * One running result for every group. Adding a value never fails, so a bad row leaves no trace.
 *
 * @param <A> the accumulator's own class
 */
public abstract class Accumulator<A extends Accumulator<A>> {
  Accumulator() {}

  abstract void resize(int capacity);

  abstract int bytesPerGroup();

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

  abstract void write(int group, Encoder out);

  /** Merges into a group what {@link #write} wrote of later rows. */
  abstract void read(int group, Decoder in);

  /** Takes over a group of an accumulator that saw later rows. */
  abstract void merge(int group, A later, int laterGroup);

  @SuppressWarnings("unchecked") // Two states of one class track the same accumulators.
  final void mergeFrom(int group, Accumulator<?> later, int laterGroup) {
    merge(group, (A) later, laterGroup);
  }
}
