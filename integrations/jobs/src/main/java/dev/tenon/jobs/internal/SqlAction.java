package dev.tenon.jobs.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Passwords;
import dev.tenon.jobs.Action;
import dev.tenon.jobs.JobResult;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One statement, in a transaction of its own. */
public final class SqlAction implements Action {
  private final DataSource database;
  private final String sql;
  private final Function<JobResult, List<?>> parameters;

  public SqlAction(DataSource database, String sql, Function<JobResult, List<?>> parameters) {
    this.database = database;
    this.sql = sql;
    this.parameters = parameters;
  }

  @Override
  public void run(JobResult result) {
    List<?> values = parameters.apply(result);
    try (Connection connection = database.getConnection()) {
      if (connection.getAutoCommit()) {
        execute(connection, values);
      } else {
        executeAndCommit(connection, values);
      }
    } catch (SQLException e) {
      throw new TenonException(
          Passwords.masked("cannot run `" + sql + "`: " + e.getMessage()),
          Passwords.shownBy(e) ? null : e);
    }
  }

  private void executeAndCommit(Connection connection, List<?> values) throws SQLException {
    try {
      execute(connection, values);
      connection.commit();
    } catch (SQLException | RuntimeException e) {
      // Not every pool ends the transaction of a connection that it gets back.
      try {
        connection.rollback();
      } catch (SQLException another) {
        e.addSuppressed(another);
      }
      throw e;
    }
  }

  private void execute(Connection connection, List<?> values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.size(); i++) {
        statement.setObject(i + 1, forJdbc(values.get(i)));
      }
      statement.execute();
    }
  }

  /** Of Java's types for a moment, JDBC promises only OffsetDateTime. */
  private static @Nullable Object forJdbc(@Nullable Object value) {
    if (value instanceof Optional<?> optional) {
      return forJdbc(optional.orElse(null));
    }
    if (value instanceof ZonedDateTime time) {
      return time.toOffsetDateTime();
    }
    return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
  }
}
