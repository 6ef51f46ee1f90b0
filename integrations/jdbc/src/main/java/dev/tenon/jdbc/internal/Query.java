package dev.tenon.jdbc.internal;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.ReadInTurn;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A query, as a source and its one split. A problem's line is its row's place in the result. */
public record Query<T>(
    Session.Opener sessions,
    GeneratedSchema<T> schema,
    Layout layout,
    String sql,
    List<@Nullable Object> arguments)
    implements TableSplit<T>, ValidSource<T>, Addressed, ReadInTurn {
  public static <T> Rows<T> of(
      Session.Opener sessions,
      GeneratedSchema<T> schema,
      String sql,
      List<@Nullable Object> arguments) {
    Query<T> query =
        new Query<>(
            sessions,
            schema,
            new Layout(schema, Set.of(), "query the children apart, and join them in a step"),
            sql,
            arguments);
    return Rows.from(query);
  }

  @Override
  public List<Split<T>> splits() {
    return List.of(this);
  }

  @Override
  public List<Address> addresses() {
    return Addresses.ofQuery(sessions, sql);
  }

  @Override
  public String name() {
    return "the query for " + schema.name();
  }

  @Override
  public TableReader open(BitSet needed) {
    if (sessions instanceof Session.Pooled && SqlText.writes(sql)) {
      throw new TenonException(
          "cannot run "
              + name()
              + ": it changes data, and a query is never committed;"
              + " run it with plain JDBC, or in a transaction of your own with Jdbc.on(connection)");
    }
    try {
      return open(needed, true);
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  private TableReader open(BitSet needed, boolean firstTry) throws SQLException {
    Session session = sessions.open();
    boolean again = false;
    try {
      Dialect dialect = Dialect.of(session.connection);
      try {
        // Outside a transaction, PostgreSQL's driver fetches the whole result.
        if (session.isOwned()) {
          session.begin();
          if (firstTry) {
            dialect.forbidWrites();
          }
        }
        return new QueryRows(this, session, dialect, needed);
      } catch (SQLException e) {
        again = firstTry && session.isOwned() && dialect.isWorthAnotherTry(e);
        throw e;
      }
    } catch (SQLException | RuntimeException e) {
      session.abandon(e);
      if (!again) {
        throw e;
      }
    }
    return open(needed, false);
  }

  TenonException failed(SQLException cause) {
    return SqlErrors.of("cannot run " + name(), cause);
  }
}
