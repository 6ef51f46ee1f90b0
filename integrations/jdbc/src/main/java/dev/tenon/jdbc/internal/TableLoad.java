package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.format.Load;
import dev.tenon.jdbc.internal.PendingRows.Pending;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.Statements;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run's load of a table. Rows are only gathered until it is prepared, so that bad data never
 * opens a transaction.
 */
public final class TableLoad<T> implements Load<T> {
  /** A batch ends early at this many rows of all its tables, times its size. */
  private static final int MOST_ROWS_PER_PARENT = 10;

  private final LoadOptions options;
  private final Session session;
  private final Statements sql;
  private final BoundTable table;
  private @Nullable Run run;
  private @Nullable PendingRows pending;

  private TableLoad(LoadOptions options, Session session) throws SQLException {
    this.options = options;
    this.session = session;
    Dialect dialect = Dialect.of(session.connection);
    if (options.upsert()) {
      dialect.requireKnown("upsert into " + options.shape().table());
    }
    sql = dialect.statements();
    table = BoundTable.of(dialect, options.shape());
    if (options.upsert()) {
      table.requireUniqueKey(dialect);
    }
  }

  /** Connects, and checks the tables against the record. */
  public static <T> TableLoad<T> begin(LoadOptions options) {
    try {
      Session session = options.sessions().open();
      try {
        return new TableLoad<>(options, session);
      } catch (SQLException | RuntimeException e) {
        session.abandon(e);
        throw e;
      }
    } catch (SQLException e) {
      throw SqlErrors.of("cannot load " + options.shape().table(), e);
    }
  }

  @Override
  public void join(Run run) {
    this.run = run;
    pending = new PendingRows(run, table, options.upsert() ? table.shape().key() : List.of());
  }

  @Override
  public List<Problem> problemsOf(T row) {
    List<Problem> problems = new ArrayList<>();
    RowTree unused = table.rowsOf(row, problems);
    return problems;
  }

  @Override
  public Sink.Writer<T> writer(int part) {
    PendingRows rows = pending;
    if (rows == null) {
      throw new TenonException(
          what()
              + ": its sink must be given to an engine, to Sink.all or to Sink.split, and not be wrapped");
    }
    return row -> rows.add(table.rowsOf(row, List.of()));
  }

  @Override
  public void prepare() {
    long rejected = requireNonNull(run).rowsRejected();
    if (rejected > 0
        && options.upsert()
        && !table.children().isEmpty()
        && !options.allowsMissingChildren()) {
      throw new TenonException(
          what()
              + ": onBadRow let "
              + rejected
              + (rejected == 1 ? " row" : " rows")
              + " go, and a stored child could be deleted for that; mend the data, or say allowMissingChildren()");
    }
    Iterator<Pending> rows = requireNonNull(pending).inOrder();
    try {
      session.begin();
      while (rows.hasNext()) {
        Interrupts.throwIfInterrupted();
        apply(nextBatch(rows));
      }
    } catch (SQLException e) {
      throw SqlErrors.of(what(), e);
    }
  }

  private List<Pending> nextBatch(Iterator<Pending> rows) {
    List<Pending> batch = new ArrayList<>();
    for (long size = 0;
        rows.hasNext()
            && batch.size() < options.batchSize()
            && size < (long) MOST_ROWS_PER_PARENT * options.batchSize(); ) {
      batch.add(rows.next());
      size += Changes.rowsIn(batch.get(batch.size() - 1).row());
    }
    return batch;
  }

  private void apply(List<Pending> batch) throws SQLException {
    Savepoint before = session.connection.setSavepoint();
    try {
      Changes changes = changesFor(batch);
      if (!options.dryRun()) {
        changes.clear();
        changes.write();
      }
      requireNonNull(run)
          .changed(
              changes.inserted(),
              changes.updated(),
              batch.size() - changes.inserted() - changes.updated());
    } catch (SQLException e) {
      blameRow(batch, before, e);
      throw e;
    }
    session.connection.releaseSavepoint(before);
  }

  private Changes changesFor(List<Pending> batch) throws SQLException {
    List<RowTree> rows = batch.stream().map(Pending::row).toList();
    return options.upsert()
        ? Changes.toUpsert(table, sql, rows, !options.dryRun())
        : Changes.toInsert(table, sql, rows);
  }

  /**
   * A driver does not say which row of a batch was refused, so the batch is tried again row by row.
   */
  private void blameRow(List<Pending> batch, Savepoint before, SQLException failure) {
    // A lost connection or a deadlock is no row's fault.
    if (options.dryRun() || String.valueOf(failure.getSQLState()).matches("(08|40|57|HYT).*")) {
      return;
    }
    Pending suspect = null;
    try {
      session.connection.rollback(before);
      for (Pending each : batch) {
        suspect = each;
        Changes changes = changesFor(List.of(each));
        changes.clear();
        changes.write();
      }
    } catch (SQLException e) {
      if (suspect != null) {
        String place = requireNonNull(run).place(suspect.origin());
        String key = table.describeKey(suspect.row());
        throw SqlErrors.of(
            (place.isEmpty() ? "" : place + ": ")
                + what()
                + ": the database refused the row"
                + (key.isEmpty() ? "" : " with " + key),
            e);
      }
    }
  }

  @Override
  public void commit() {
    try {
      session.commit();
    } catch (SQLException e) {
      throw SqlErrors.of(what(), e);
    }
    try {
      session.close();
    } catch (SQLException afterTheCommit) {
      System.getLogger("dev.tenon")
          .log(
              System.Logger.Level.WARNING,
              "the load was committed, but its connection did not close",
              SqlErrors.withoutSecrets(afterTheCommit));
    }
  }

  @Override
  public void abort() {
    try {
      session.close();
    } catch (SQLException e) {
      throw SqlErrors.of("cannot roll back the load of " + table.shape().table(), e);
    }
  }

  private String what() {
    return "cannot load " + table.shape().table();
  }
}
