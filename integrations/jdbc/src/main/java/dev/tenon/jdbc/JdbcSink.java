package dev.tenon.jdbc;

import dev.tenon.RecordSchema;
import dev.tenon.Sink;
import dev.tenon.jdbc.internal.Addresses;
import dev.tenon.jdbc.internal.LoadOptions;
import dev.tenon.jdbc.internal.TableLoad;
import dev.tenon.spi.Addressed;
import java.util.List;
import java.util.Optional;

/**
 * Loads a table in one transaction, once every row has been read and checked. The run's report
 * counts the rows that were inserted, updated and unchanged. It is immutable: each option returns a
 * changed copy.
 *
 * @param <T> the record type
 */
public final class JdbcSink<T> implements Sink<T>, Addressed {
  private final RecordSchema<T> schema;
  private final LoadOptions options;

  JdbcSink(RecordSchema<T> schema, LoadOptions options) {
    this.schema = schema;
    this.options = options;
  }

  /** Gives the counts, and writes nothing. */
  public JdbcSink<T> dryRun() {
    return new JdbcSink<>(schema, options.asDryRun());
  }

  /**
   * Sets how many rows, with their children, go to the database at once; the default is 1,000. The
   * result is the same for any number.
   */
  public JdbcSink<T> batchSize(int rows) {
    if (rows < 1) {
      throw new IllegalArgumentException("batchSize must be at least 1, not " + rows);
    }
    return new JdbcSink<>(schema, options.withBatchSize(rows));
  }

  /**
   * Replaces children even if {@code onBadRow} let a row go. That is otherwise an error, as the row
   * may have been a child that would now be deleted.
   */
  public JdbcSink<T> allowMissingChildren() {
    return new JdbcSink<>(schema, options.allowingMissingChildren());
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(schema);
  }

  @Override
  public List<Address> addresses() {
    return Addresses.ofLoad(options);
  }

  @Override
  public Write<T> begin() {
    return TableLoad.begin(options);
  }
}
