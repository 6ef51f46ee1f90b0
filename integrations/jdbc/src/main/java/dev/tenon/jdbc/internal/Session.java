package dev.tenon.jdbc.internal;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import org.jspecify.annotations.Nullable;

/**
 * A connection for one query or load, which is left as it was found. Closing it undoes what was not
 * committed.
 */
public final class Session implements AutoCloseable {
  final Connection connection;
  private final boolean owned;
  private boolean wasAutoCommit;
  private boolean inOwnTransaction;
  private @Nullable Savepoint joined;

  /** Gets a session from a data source, or on the caller's connection. */
  @FunctionalInterface
  public interface Opener {
    Session open() throws SQLException;
  }

  public Session(Connection connection, boolean owned) {
    this.connection = connection;
    this.owned = owned;
  }

  boolean isOwned() {
    return owned;
  }

  /** Starts a transaction, or a part of the caller's. */
  void begin() throws SQLException {
    wasAutoCommit = connection.getAutoCommit();
    if (owned || wasAutoCommit) {
      connection.setAutoCommit(false);
      inOwnTransaction = true;
    } else {
      joined = connection.setSavepoint();
    }
  }

  void commit() throws SQLException {
    if (inOwnTransaction) {
      connection.commit();
    }
    joined = null;
  }

  @Override
  public void close() throws SQLException {
    Savepoint start = joined;
    boolean own = inOwnTransaction;
    joined = null;
    inOwnTransaction = false;
    Connection toClose = owned ? connection : null;
    try (toClose) {
      if (start != null) {
        connection.rollback(start);
      } else if (own) {
        connection.rollback();
        connection.setAutoCommit(wasAutoCommit);
      }
    }
  }

  /** Closes it after a failure, which the caller goes on to throw. */
  void abandon(Throwable failure) {
    try {
      close();
    } catch (SQLException e) {
      failure.addSuppressed(SqlErrors.withoutSecrets(e));
    }
  }
}
