package dev.tenon.jdbc.internal;

import dev.tenon.RecordSchema;
import dev.tenon.internal.format.Addressed;
import dev.tenon.jdbc.JdbcSink;
import java.util.List;
import java.util.Optional;

/** A record's table, as a sink. */
public final class TableSink<T> implements JdbcSink<T>, Addressed {
  private final RecordSchema<T> schema;
  private final LoadOptions options;

  public TableSink(RecordSchema<T> schema, LoadOptions options) {
    this.schema = schema;
    this.options = options;
  }

  @Override
  public JdbcSink<T> dryRun() {
    return new TableSink<>(schema, options.asDryRun());
  }

  @Override
  public JdbcSink<T> batchSize(int rows) {
    if (rows < 1) {
      throw new IllegalArgumentException("batchSize must be at least 1, not " + rows);
    }
    return new TableSink<>(schema, options.withBatchSize(rows));
  }

  @Override
  public JdbcSink<T> allowMissingChildren() {
    return new TableSink<>(schema, options.allowingMissingChildren());
  }

  @Override
  public Optional<RecordSchema<T>> schema() {
    return Optional.of(schema);
  }

  @Override
  public List<Address> addresses() {
    // A dry run writes no table.
    return options.dryRun() ? List.of() : Addresses.ofLoad(options);
  }

  @Override
  public Write<T> begin() {
    return TableLoad.begin(options);
  }
}
