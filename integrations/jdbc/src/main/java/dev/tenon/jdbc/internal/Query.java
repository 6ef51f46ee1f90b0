package dev.tenon.jdbc.internal;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Addressed;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.io.internal.table.Layout;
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
    implements TableSplit<T>, ValidSource<T>, Addressed {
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
    try {
      Session session = sessions.open();
      try {
        return new QueryRows(this, session, needed);
      } catch (SQLException | RuntimeException e) {
        session.abandon(e);
        throw e;
      }
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  TenonException failed(SQLException cause) {
    return SqlErrors.of("cannot run " + name(), cause);
  }
}
