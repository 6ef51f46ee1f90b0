package dev.tenon.jdbc;

import dev.tenon.Sink;

/**
 * Loads a table in one transaction, once every row has been read and checked. The run's report
 * counts the rows that were inserted, updated and unchanged. It is immutable: each option returns a
 * changed copy. Only {@link Jdbc} makes one, and it may gain options.
 *
 * @param <T> the record type
 */
public interface JdbcSink<T> extends Sink<T> {
  /** Gives the counts, and writes nothing. */
  JdbcSink<T> dryRun();

  /**
   * Sets how many rows, with their children, go to the database at once; the default is 1,000. The
   * result is the same for any number.
   */
  JdbcSink<T> batchSize(int rows);

  /**
   * Replaces children even if {@code onBadRow} let a row go. That is otherwise an error, as the row
   * may have been a child that would now be deleted.
   */
  JdbcSink<T> allowMissingChildren();
}
