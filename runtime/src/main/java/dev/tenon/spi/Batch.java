package dev.tenon.spi;

import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows of one partition, each with its origin: an engine's own number for a source and
 * a line.
 *
 * @param <T> the row type
 */
public final class Batch<T> {
  private final Object[] rows;

  /** Null if each row's is one more than the last's, from {@link #firstOrigin}. */
  private final long @Nullable [] origins;

  private final long firstOrigin;
  private final int size;
  private final long firstIndex;
  private final long bytes;

  /** Takes over the arrays, whose first {@code size} elements are the rows. */
  public Batch(Object[] rows, long[] origins, int size, long firstIndex) {
    this(rows, origins, size, firstIndex, 0);
  }

  /** The same, for rows that are known to take about so many bytes of the heap. */
  public Batch(Object[] rows, long[] origins, int size, long firstIndex, long bytes) {
    this(rows, origins, 0, size, firstIndex, bytes);
  }

  /** Takes over an array of rows whose origins count up from the first. */
  public Batch(Object[] rows, long firstOrigin) {
    this(rows, null, firstOrigin, rows.length, 0, 0);
  }

  private Batch(
      Object[] rows,
      long @Nullable [] origins,
      long firstOrigin,
      int size,
      long firstIndex,
      long bytes) {
    this.firstOrigin = firstOrigin;
    this.bytes = bytes;
    this.rows = rows;
    this.origins = origins;
    this.size = size;
    this.firstIndex = firstIndex;
  }

  /** How many rows it has. */
  public int size() {
    return size;
  }

  /** About how much of the heap its rows take, or 0 if that is not known. */
  public long bytes() {
    return bytes;
  }

  /** The row at a place in this batch, from 0. */
  @SuppressWarnings("unchecked") // Whoever made the batch put only rows of type T in it.
  public T row(int i) {
    return (T) rows[i];
  }

  /** Where that row came from, for {@link Task#at}. */
  public long origin(int i) {
    return origins == null ? firstOrigin + i : origins[i];
  }

  /** The row's index in the whole collection. Known only straight after {@link Plan#numbered}. */
  public long index(int i) {
    return firstIndex + i;
  }

  /** The first rows of this batch, numbered from an index. */
  public Batch<T> first(int count, long firstIndex) {
    return new Batch<>(rows, origins, firstOrigin, count, firstIndex, bytes);
  }
}
