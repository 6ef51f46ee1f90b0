package dev.tenon.jdbc.internal;

import dev.tenon.internal.Interrupts;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.format.PendingRows.Pending;
import dev.tenon.jdbc.internal.dialect.BulkUpsert;
import dev.tenon.jdbc.internal.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a large upsert in bulk, where the database has a way. What fails there is left to batches,
 * which find the row.
 */
record BulkWriter(BoundTable table, Load.Run run, Connection connection) {
  /** With fewer rows, a temporary table costs more than it saves. */
  static final int FEWEST_ROWS = 5000;

  /** A statement is not interrupted, and so must not take long. */
  private static final int MOST_ROWS_AT_ONCE = 500_000;

  /**
   * Takes the next rows, and says whether it wrote them. If not, it has changed nothing.
   *
   * @param taken gets each row that it takes
   */
  boolean write(Iterator<Pending<RowTree>> rows, Load.SortedBuffer<Pending<RowTree>> taken)
      throws SQLException {
    Dialect dialect = Dialect.of(connection);
    if (!dialect.hasSavepoints()) {
      return false;
    }
    Savepoint before = connection.setSavepoint();
    boolean written = false;
    try {
      BulkUpsert upsert = dialect.statements().bulkUpsert(table.target());
      if (upsert != null) {
        Taking some = new Taking(rows, taken);
        BulkUpsert.Counts counts = upsert.write(some);
        run.changed(
            counts.inserted(), counts.updated(), some.count - counts.inserted() - counts.updated());
        written = true;
      }
    } catch (SQLException e) {
      // The connection is lost, or someone has cancelled the statement.
      if (String.valueOf(e.getSQLState()).matches("(08|57).*")) {
        throw e;
      }
      connection.rollback(before);
    }
    connection.releaseSavepoint(before);
    return written;
  }

  private static final class Taking implements Iterator<List<@Nullable Object>> {
    private final Iterator<Pending<RowTree>> rows;
    private final Load.SortedBuffer<Pending<RowTree>> taken;
    private int count;

    Taking(Iterator<Pending<RowTree>> rows, Load.SortedBuffer<Pending<RowTree>> taken) {
      this.rows = rows;
      this.taken = taken;
    }

    @Override
    public boolean hasNext() {
      return count < MOST_ROWS_AT_ONCE && rows.hasNext();
    }

    @Override
    public List<@Nullable Object> next() {
      Interrupts.throwIfInterrupted();
      Pending<RowTree> row = rows.next();
      taken.add(row);
      count++;
      return row.row().values();
    }
  }
}
