package dev.tenon.jdbc.internal;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query's rows, each with the database's value for every column that is read. */
interface RawRows extends AutoCloseable {
  /** Null after the last. */
  @Nullable List<@Nullable Object> next() throws SQLException;

  @Override
  void close() throws SQLException;
}
