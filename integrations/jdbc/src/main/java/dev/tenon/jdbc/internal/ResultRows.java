package dev.tenon.jdbc.internal;

import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.format.Batches;
import dev.tenon.jdbc.internal.dialect.Dialect;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a query, and fetches its result a little at a time. */
final class ResultRows implements RawRows {
  /**
   * Rows are fetched a few at first, as they may be large, and then as many as a batch has room
   * for.
   */
  private static final int FEWEST_FETCHED = 4;

  private final Dialect.Fetching fetching;
  private final Dialect.Setting zone;
  private final PreparedStatement statement;
  private final ResultSet rows;
  private final List<Dialect.Reader> readers = new ArrayList<>();
  private int fetched = FEWEST_FETCHED;
  private int read;
  private long bytes;
  private boolean closed;

  ResultRows(Query<?> query, Session session, Dialect dialect, boolean readsMoments)
      throws SQLException {
    fetching = dialect.fetching(session.isOwned());
    statement = session.connection.prepareStatement(query.sql());
    Dialect.Setting setting = () -> {};
    try {
      setting = readsMoments ? dialect.readingMoments() : setting;
      statement.setFetchSize(
          switch (fetching) {
            case STEADILY -> Batches.ROWS;
            case IN_BLOCKS -> fetched;
            case ROW_BY_ROW -> Integer.MIN_VALUE;
          });
      for (int i = 0; i < query.arguments().size(); i++) {
        Object argument = query.arguments().get(i);
        statement.setObject(
            i + 1, argument == null ? null : dialect.argument(argument, query.sql()));
      }
      rows = statement.executeQuery();
    } catch (SQLException | RuntimeException e) {
      Dialect.Setting made = setting;
      try (made;
          statement) {
        throw e;
      }
    }
    zone = setting;
  }

  ResultSetMetaData columns() throws SQLException {
    return rows.getMetaData();
  }

  /** Adds a value to each row. */
  void read(Dialect.Reader column) {
    readers.add(column);
  }

  @Override
  public @Nullable List<@Nullable Object> next() throws SQLException {
    if (bytes >= BatchBytes.LIMIT) {
      fetch(read);
      read = 0;
      bytes = 0;
    }
    if (read++ == fetched) {
      fetch(4 * fetched);
    }
    if (!rows.next()) {
      return null;
    }
    List<@Nullable Object> values = new ArrayList<>(readers.size());
    for (Dialect.Reader reader : readers) {
      values.add(reader.read(rows));
    }
    bytes += RowTree.bytesOf(values);
    return values;
  }

  private void fetch(int count) throws SQLException {
    if (fetching == Dialect.Fetching.IN_BLOCKS) {
      fetched = Math.max(FEWEST_FETCHED, Math.min(Batches.ROWS, count));
      rows.setFetchSize(fetched);
    }
  }

  @Override
  public void close() throws SQLException {
    if (!closed) {
      closed = true;
      try (zone;
          statement) {
        rows.close();
      }
    }
  }
}
