package dev.tenon.io.connector;

import dev.tenon.Problem;
import java.util.List;
import java.util.function.Supplier;

/**
 * The rows that a {@link Loader} stages, and its account of them. Only Tenon implements it.
 *
 * @param <T> the record type
 */
public interface Load<T> {
  /**
   * The next rows, in order: at most so many, and fewer where they are large. There are none after
   * the last. They can be taken only while the load is staged.
   */
  List<Row<T>> next(int most);

  /** Adds to the counts of the run's report, at any time until the commit has ended. */
  void count(long inserted, long updated, long unchanged);

  /**
   * What all the loads of this run have under one key, such as the transaction of one connection.
   * It is made for the first that asks.
   */
  <V> V shared(Object key, Supplier<V> make);

  /**
   * A row of a load.
   *
   * @param <T> the record type
   */
  interface Row<T> {
    /** Its record. */
    T value();

    /** Where it came from, such as {@code staff.csv:12}; empty if that is not known. */
    String place();

    /** Makes it a bad row after all, while the load is staged. It must then not be written. */
    void reject(List<Problem> problems);
  }
}
