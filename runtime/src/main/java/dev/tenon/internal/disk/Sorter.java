package dev.tenon.internal.disk;

import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.format.Load;
import dev.tenon.spi.Codec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A stable sort of any number of values. For one thread. */
public final class Sorter<T> implements Load.SortedBuffer<T> {
  /** A reference in the list, its room to grow, and the sort's own copy. */
  private static final int BYTES_PER_VALUE = 10;

  /** The budget is asked only this often, as every thread writes to it. */
  private static final int MOST_UNTOLD_BYTES = 1 << 14;

  private final Workspace workspace;
  private final Workspace.Lease lease;
  private final Weigher weigher = new Weigher();
  private final @Nullable Codec<T> codec;
  private final Comparator<T> order;
  private @Nullable Runs<T> runs;
  private List<T> held = new ArrayList<>();
  private long untold;

  /** Without a codec, the values stay in memory. */
  public Sorter(Workspace workspace, @Nullable Codec<T> codec, Comparator<T> order) {
    this.workspace = workspace;
    this.codec = codec;
    this.order = order;
    lease = workspace.lease();
  }

  @Override
  public void add(T value) {
    held.add(value);
    if (codec == null) {
      return;
    }
    untold += BYTES_PER_VALUE + weigher.weigh(value, codec);
    if (untold >= Math.min(MOST_UNTOLD_BYTES, workspace.smallShare())) {
      if (!lease.grow(untold)) {
        runs = runs == null ? new Runs<>(workspace, codec, order) : runs;
        spill(runs);
      }
      untold = 0;
    }
  }

  private void spill(Runs<T> into) {
    into.add(takeSorted().iterator());
    lease.release();
  }

  private List<T> takeSorted() {
    @SuppressWarnings("unchecked") // The array never leaves this method as one of T.
    T[] values = (T[]) held.toArray();
    held = new ArrayList<>();
    if (workspace.threads() > 1) {
      Arrays.parallelSort(values, order);
    } else {
      Arrays.sort(values, order);
    }
    return Arrays.asList(values);
  }

  @Override
  public Iterator<T> sorted() {
    if (runs == null) {
      return takeSorted().iterator();
    }
    spill(runs);
    return runs.merged();
  }

  @Override
  public @Nullable List<T> unsorted() {
    return runs == null ? held : null;
  }

  /**
   * The sorted values in slices that threads can share, each of at most a length. Values on disk
   * make one slice.
   */
  public List<Iterator<T>> sortedSlices(IntUnaryOperator lengthForCount) {
    if (runs != null || held.isEmpty()) {
      return List.of(sorted());
    }
    List<T> all = takeSorted();
    int length = lengthForCount.applyAsInt(all.size());
    List<Iterator<T>> slices = new ArrayList<>();
    for (long from = 0; from < all.size(); from += length) {
      slices.add(all.subList((int) from, (int) Math.min(all.size(), from + length)).iterator());
    }
    return slices;
  }

  @Override
  public void close() {
    lease.release();
    if (runs != null) {
      runs.close();
    }
  }
}
