package dev.tenon.jdbc.internal;

import dev.tenon.internal.format.Load;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * What loads write in. It takes its connection only once all rows have been read, and a run's loads
 * on one data source share it, so that a pool of one connection is enough.
 */
final class Transaction {
  private final Session.Opener sessions;
  private @Nullable Session session;

  private Transaction(Session.Opener sessions) {
    this.sessions = sessions;
  }

  static Transaction of(Session.Opener sessions, Load.Run run) {
    return sessions instanceof Session.Pooled
        ? run.shared(sessions, () -> new Transaction(sessions))
        : new Transaction(sessions);
  }

  /** Its connection, on which it has begun. */
  Connection join() throws SQLException {
    if (session == null) {
      session = sessions.open();
      session.begin();
    }
    return session.connection;
  }

  /** Does nothing if another load has ended it. */
  void commit() throws SQLException {
    if (session == null) {
      return;
    }
    session.commit();
    try {
      close();
    } catch (SQLException afterTheCommit) {
      System.getLogger("dev.tenon")
          .log(
              System.Logger.Level.WARNING,
              "the load was committed, but its connection did not close",
              SqlErrors.withoutSecrets(afterTheCommit));
    }
  }

  /** Undoes what was not committed. */
  void close() throws SQLException {
    Session open = session;
    session = null;
    if (open != null) {
      open.close();
    }
  }
}
