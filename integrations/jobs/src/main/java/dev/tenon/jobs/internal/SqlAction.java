package dev.tenon.jobs.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Passwords;
import dev.tenon.jobs.Action;
import dev.tenon.jobs.JobResult;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One statement, in a transaction of its own. */
public final class SqlAction implements Action {
  private final DataSource database;
  private final String sql;
  private final int seconds;
  private final Function<JobResult, List<?>> parameters;

  public SqlAction(
      DataSource database, String sql, Function<JobResult, List<?>> parameters, Duration timeout) {
    // Drivers turn it into milliseconds in an int.
    seconds =
        (int) Math.min(Integer.MAX_VALUE / 1000 - 1, timeout.toSeconds())
            + (timeout.toNanosPart() > 0 ? 1 : 0);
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
      execute(statement);
    }
  }

  /**
   * Some drivers' own timeout covers only the wait for a lock, as SQLite's does, or outlasts the
   * statement, as H2's does.
   */
  private void execute(PreparedStatement statement) throws SQLException {
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    CompletableFuture<?> cancelled =
        ended
            .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
            .thenAcceptAsync(
                inTime -> {
                  if (!inTime) {
                    cancel(statement);
                  }
                },
                task -> new Thread(task, "tenon-sql-timeout").start());
    try {
      statement.execute();
    } catch (SQLException e) {
      throw ended.complete(true)
          ? e
          : new SQLTimeoutException("it was cancelled after its timeout of " + seconds + " s", e);
    } finally {
      ended.complete(true);
      // So that it cannot hit the connection's next statement.
      cancelled.join();
    }
  }

  private static void cancel(Statement statement) {
    try {
      statement.cancel();
    } catch (SQLException e) {
      System.getLogger("dev.tenon")
          .log(System.Logger.Level.WARNING, Passwords.masked("cannot cancel a statement: " + e));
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
