package dev.tenon.jdbc.internal;

import dev.tenon.jdbc.internal.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import javax.sql.DataSource;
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
  private int earlierIsolation = Connection.TRANSACTION_NONE;
  private @Nullable Savepoint joined;

  /** Whether it has written in the caller's transaction, with no savepoint to go back to. */
  private boolean entangled;

  /** Gets a session from a data source, or on the caller's connection. */
  @FunctionalInterface
  public interface Opener {
    Session open() throws SQLException;
  }

  /** Equal to any other of the same data source. */
  public record Pooled(DataSource source) implements Opener {
    @Override
    public Session open() throws SQLException {
      return new Session(source.getConnection(), true);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A proxy may pass equals on to something else.
    public boolean equals(Object other) {
      return other instanceof Pooled pooled && source == pooled.source;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(source);
    }
  }

  public Session(Connection connection, boolean owned) {
    this.connection = connection;
    this.owned = owned;
  }

  boolean isOwned() {
    return owned;
  }

  /** Sets the isolation of the transaction that is about to begin, unless it is {@code NONE}. */
  void isolate(int level) throws SQLException {
    if (level != Connection.TRANSACTION_NONE && connection.getTransactionIsolation() < level) {
      earlierIsolation = connection.getTransactionIsolation();
      connection.setTransactionIsolation(level);
    }
  }

  /** Starts a transaction, or a part of the caller's. */
  void begin() throws SQLException {
    wasAutoCommit = connection.getAutoCommit();
    if (owned || wasAutoCommit) {
      connection.setAutoCommit(false);
      inOwnTransaction = true;
    } else if (Dialect.of(connection).hasSavepoints()) {
      joined = connection.setSavepoint();
    } else {
      entangled = true;
    }
  }

  void commit() throws SQLException {
    if (inOwnTransaction) {
      connection.commit();
    }
    joined = null;
    entangled = false;
  }

  @Override
  public void close() throws SQLException {
    Savepoint start = joined;
    boolean own = inOwnTransaction;
    joined = null;
    inOwnTransaction = false;
    Connection toClose = owned ? connection : null;
    try (toClose) {
      if (entangled) {
        entangled = false;
        connection.rollback();
        throw new SQLException(
            "the database has no savepoints, so the whole of your transaction was rolled back");
      } else if (start != null) {
        connection.rollback(start);
      } else if (own) {
        connection.rollback();
        connection.setAutoCommit(wasAutoCommit);
        if (earlierIsolation != Connection.TRANSACTION_NONE) {
          connection.setTransactionIsolation(earlierIsolation);
        }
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
