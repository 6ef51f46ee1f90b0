package dev.tenon.jdbc.internal.dialect;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much may be read of the stored rows that a batch is compared with. They may be far larger
 * than the batch, which then fails and is tried in halves.
 */
public final class ReadBudget {
  private static final long BYTES = 4 << 20;
  private static final int BYTES_PER_VALUE = 16;

  private long left;

  private ReadBudget(long bytes) {
    left = bytes;
  }

  /** A single row cannot be halved, and so has no limit. */
  public static ReadBudget forBatchOf(int rows) {
    return rows == 1 ? unlimited() : new ReadBudget(BYTES);
  }

  public static ReadBudget unlimited() {
    return new ReadBudget(Long.MAX_VALUE);
  }

  long left() {
    return left;
  }

  /** Counts a row that has been read, and gives it back. */
  List<@Nullable Object> charge(List<@Nullable Object> row) throws SQLException {
    for (Object value : row) {
      left -= BYTES_PER_VALUE;
      left -=
          value instanceof String text
              ? text.length()
              : value instanceof byte[] array ? array.length : 0;
    }
    if (left < 0) {
      throw new Exceeded();
    }
    return row;
  }

  /** The batch must be tried in halves. */
  public static final class Exceeded extends SQLException {
    private static final long serialVersionUID = 1;

    Exceeded() {
      super("the stored rows of a batch are too large to compare at once");
    }
  }
}
