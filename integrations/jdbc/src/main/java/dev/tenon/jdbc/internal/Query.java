package dev.tenon.jdbc.internal;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.ReadInTurn;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Storage;
import dev.tenon.spi.TableSplit;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A query, as a source and its one split. A problem's line is its row's place in the result.
 *
 * @param layout the record without its children
 * @param tables the record with them, or null if it has none
 */
public record Query<T>(
    Session.Opener sessions,
    GeneratedSchema<T> schema,
    Layout layout,
    @Nullable TableShape tables,
    String sql,
    List<@Nullable Object> arguments)
    implements TableSplit<T>, ValidSource<T>, Addressed, ReadInTurn {
  public static <T> Rows<T> of(
      Session.Opener sessions,
      GeneratedSchema<T> schema,
      String sql,
      List<@Nullable Object> arguments) {
    Set<String> lists =
        schema.storage().children().stream()
            .map(Storage.Children::field)
            .collect(Collectors.toSet());
    Layout layout =
        new Layout(schema, lists, "a list can come from a table of its own, with @Children");
    TableShape tables = lists.isEmpty() ? null : TableShape.of(schema, schema.name());
    return Rows.from(new Query<>(sessions, schema, layout.without(lists), tables, sql, arguments));
  }

  @Override
  public List<Split<T>> splits() {
    return List.of(this);
  }

  @Override
  public List<Address> addresses() {
    return Addresses.ofQuery(sessions, sql, tables == null ? List.of() : tables.children());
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
          if (tables != null) {
            session.isolate(dialect.snapshotIsolation());
          }
          session.begin();
          if (firstTry) {
            dialect.forbidWrites(sql);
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
