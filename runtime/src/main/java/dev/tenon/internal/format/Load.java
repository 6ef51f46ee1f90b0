package dev.tenon.internal.format;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.spi.Codec;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A write that takes part in its run: it has limits of its own on rows, names their lines, and
 * counts what they changed.
 *
 * @param <T> the record type
 */
public interface Load<T> extends Sink.Write<T> {
  /** Called once, before any other method. */
  void join(Run run);

  /**
   * Why the destination cannot take a row, which is then a bad row. This is called on any thread.
   */
  List<Problem> problemsOf(T row);

  /** Whoever has memory to lend. */
  interface Buffers {
    /**
     * A buffer within that memory, which goes to disk beyond it. It lasts until the write has been
     * prepared.
     */
    <V> SortedBuffer<V> buffer(Codec<V> codec, Comparator<V> order);
  }

  /** What a load can ask of its run, on the run's own thread. */
  interface Run extends Buffers {
    /** Where the row that is being written came from. */
    long origin();

    /**
     * An origin as a user knows it, such as {@code staff.csv:12}; the empty string if there is
     * none.
     */
    String place(long origin);

    /** Bad rows that have been let go. */
    long rowsRejected();

    /** Makes a row that was written a bad row after all. */
    void reject(long origin, List<Problem> problems);

    /** Throws if there are bad rows that nobody has let go. */
    void settle();

    /** What all of the run's loads have under one key. It is made for the first that asks. */
    <V> V shared(Object key, Supplier<V> make);

    /** Adds to the counts of the run's report. */
    void changed(long inserted, long updated, long unchanged);
  }

  /**
   * Any number of values, to be read once in a stable order.
   *
   * @param <V> the values
   */
  interface SortedBuffer<V> {
    void add(V value);

    Iterator<V> sorted();

    /** The values in the order of their adding, or null if some have gone to disk. */
    @Nullable List<V> unsorted();

    /** Gives its memory and its files back. */
    void close();
  }
}
