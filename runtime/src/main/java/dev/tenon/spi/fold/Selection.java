package dev.tenon.spi.fold;

import java.util.Arrays;

/**
 * Finds the values of some rank in time near their number, in the order of {@link Double#compare}.
 */
final class Selection {
  private static final int FEW = 16;

  private Selection() {}

  /** Puts the values of a rank, and of the next, where sorting would. */
  static void place(double[] values, int size, int rank) {
    int from = 0;
    int to = size;
    // Bad pivots, and NaN or -0.0, which `<` does not order, are left to a sort.
    for (int tries = isPlain(values, size) ? 2 * Integer.SIZE : 0;
        tries > 0 && to - from > FEW;
        tries--) {
      double pivot = middleOf(values[from], values[(from + to) >>> 1], values[to - 1]);
      int split = partition(values, from, to, pivot);
      if (split == from) {
        split = partition(values, from, to, Math.nextUp(pivot));
      }
      if (split == to || split == from || split == rank + 1) {
        break;
      } else if (split <= rank) {
        from = split;
      } else {
        to = split;
      }
    }
    Arrays.sort(values, from, to);
  }

  private static boolean isPlain(double[] values, int size) {
    for (int i = 0; i < size; i++) {
      if (Double.isNaN(values[i]) || Double.doubleToRawLongBits(values[i]) == Long.MIN_VALUE) {
        return false;
      }
    }
    return true;
  }

  private static double middleOf(double a, double b, double c) {
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }

  /**
   * Moves the values below the pivot to the front, with no branch to mispredict, and says where
   * they end.
   */
  private static int partition(double[] values, int from, int to, double pivot) {
    int split = from;
    for (int i = from; i < to; i++) {
      double value = values[i];
      values[i] = values[split];
      values[split] = value;
      split += value < pivot ? 1 : 0;
    }
    return split;
  }
}
