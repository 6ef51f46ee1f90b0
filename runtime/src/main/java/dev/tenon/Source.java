package dev.tenon;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/**
 * Somewhere that rows come from. Its rows are those of its splits, one split after another, though
 * an engine may read several splits at once on different threads. Whatever a source throws ends the
 * run, as the cause of a {@link TenonException}; a row that is merely bad goes to {@link
 * Output#reject}.
 *
 * @param <T> the record type
 */
@FunctionalInterface
public interface Source<T> {
  /** The splits, in order. Called once for each run. */
  List<Split<T>> splits() throws IOException;

  /**
   * A piece of a source that can be read on its own, such as one file. If all of a source's splits
   * are {@link java.io.Serializable}, Spark reads them in its tasks, perhaps more than once.
   */
  interface Split<T> {
    /** What problems call this input. Splits of one file share a name. */
    String name();

    /** Starts reading. The engine closes the reader, however the run ends. */
    Reader<T> open() throws IOException;
  }

  /** Reads one split, on one thread. */
  @FunctionalInterface
  interface Reader<T> extends Closeable {
    /**
     * Gives the output the next row, or the next few.
     *
     * @return false when nothing is left after this call
     */
    boolean read(Output<T> output) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  /** Takes what a reader finds, in order. */
  interface Output<T> {
    /**
     * A good row, with its line: from 1 to 2<sup>40</sup> - 1, or 0 for none. Null is a bad row.
     */
    void row(T row, long line);

    /** One bad row, with everything that is wrong with it. */
    void reject(List<Problem> problems);

    /** A warning. */
    void warn(Problem problem);
  }
}
