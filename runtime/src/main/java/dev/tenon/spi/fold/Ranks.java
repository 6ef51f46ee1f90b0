package dev.tenon.spi.fold;

import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The ranks of a sorted list's elements, which are asked for in their order. */
public final class Ranks {
  private final BooleanSupplier nextIsTie;
  private final boolean dense;
  private int seen;
  private int rank;

  /** Dense ranks leave no gap after a tie. */
  public <T> Ranks(List<T> sorted, Comparator<T> order, boolean dense) {
    this.dense = dense;
    nextIsTie = () -> seen > 0 && order.compare(sorted.get(seen - 1), sorted.get(seen)) == 0;
  }

  /** The rank, from 1, at an index that is not before the last one asked for. */
  public int at(int index) {
    for (; seen <= index; seen++) {
      if (!nextIsTie.getAsBoolean()) {
        rank = dense ? rank + 1 : seen + 1;
      }
    }
    return rank;
  }
}
