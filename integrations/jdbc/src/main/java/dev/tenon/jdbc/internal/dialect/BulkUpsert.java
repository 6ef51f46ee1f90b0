package dev.tenon.jdbc.internal.dialect;

import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Upserts many rows at once, and leaves it to the database to compare them with those that it has.
 */
@FunctionalInterface
public interface BulkUpsert {
  /** How many rows were new, and how many differed. */
  record Counts(long inserted, long updated) {}

  /** Writes rows of distinct keys. A failure names no row, and must be rolled back. */
  Counts write(Iterator<List<@Nullable Object>> rows) throws SQLException;
}
