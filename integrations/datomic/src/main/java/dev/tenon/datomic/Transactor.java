package dev.tenon.datomic;

import datomic.Connection;
import datomic.Database;
import dev.tenon.TenonException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Waits for the transactor. */
final class Transactor {
  private Transactor() {}

  /** With all that any peer has transacted. */
  static Database latest(Connection connection) {
    return await(connection.sync(), "cannot reach the transactor");
  }

  /** With no time-out, after which nobody would know how it ended. */
  static void transact(Connection connection, List<Object> data, String what) {
    Object unusedReport = await(connection.transactAsync(data), what);
  }

  private static <V> V await(Future<V> future, String what) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new TenonException(what + ": " + cause.getMessage(), cause);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TenonException(
          what + ": the wait was interrupted, and a transaction may still go through", e);
    }
  }
}
