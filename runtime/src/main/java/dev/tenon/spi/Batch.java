package dev.tenon.spi;

/**
 * Consecutive rows of one partition, each with its origin: an engine's own number for a source and
 * a line.
 *
 * @param <T> the row type
 */
public final class Batch<T> {
  private final Object[] rows;
  private final long[] origins;
  private final int size;
  private final long firstIndex;
  private final long bytes;

  /** Takes over the arrays, whose first {@code size} elements are the rows. */
  public Batch(Object[] rows, long[] origins, int size, long firstIndex) {
    this(rows, origins, size, firstIndex, 0);
  }

  /** The same, for rows that are known to take about so many bytes of the heap. */
  public Batch(Object[] rows, long[] origins, int size, long firstIndex, long bytes) {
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
    return origins[i];
  }

  /** The row's index in the whole collection. Known only straight after {@link Plan#numbered}. */
  public long index(int i) {
    return firstIndex + i;
  }

  /** The first rows of this batch, numbered from an index. */
  public Batch<T> first(int count, long firstIndex) {
    return new Batch<>(rows, origins, count, firstIndex, bytes);
  }
}
