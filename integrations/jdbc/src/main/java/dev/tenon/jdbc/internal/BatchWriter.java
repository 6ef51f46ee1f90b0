package dev.tenon.jdbc.internal;

import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.format.PendingRows.Pending;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.Statements;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.Savepoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a load's batches, and finds the rows of one that the database refuses. */
final class BatchWriter {
  private final LoadOptions options;
  private final BoundTable table;
  private final Load.Run run;
  private final Connection connection;
  private final Dialect dialect;
  private final Statements sql;

  BatchWriter(LoadOptions options, BoundTable table, Load.Run run, Connection connection)
      throws SQLException {
    this.options = options;
    this.table = table;
    this.run = run;
    this.connection = connection;
    dialect = Dialect.of(connection);
    sql = dialect.statements();
  }

  void write(List<Pending<RowTree>> batch) throws SQLException {
    SQLException failure = attempt(batch, ChildChanges.Mode.IN_PLACE);
    if (failure == null) {
      return;
    } else if (batch.size() == 1) {
      // Children that swap unique values, for one, cannot be changed one by one.
      if (!mayPassIfReplaced(failure) || attempt(batch, ChildChanges.Mode.REPLACING) != null) {
        blame(batch.get(0), failure);
      }
      return;
    }
    // A driver does not say which row was refused. Rows that only clash within a batch now pass.
    write(batch.subList(0, batch.size() / 2));
    write(batch.subList(batch.size() / 2, batch.size()));
  }

  private boolean mayPassIfReplaced(SQLException failure) {
    return options.upsert()
        && !table.children().isEmpty()
        && (failure instanceof SQLIntegrityConstraintViolationException
            || dialect.isAboutAConstraint(SqlErrors.causeOf(failure)));
  }

  /** Null if all were written; otherwise none was. */
  private @Nullable SQLException attempt(List<Pending<RowTree>> batch, ChildChanges.Mode mode)
      throws SQLException {
    Savepoint before = dialect.hasSavepoints() ? connection.setSavepoint() : null;
    SQLException failure = null;
    try {
      apply(batch.stream().map(Pending::row).toList(), mode);
    } catch (SQLException e) {
      if (dialect.isNoRowsFault(e)) {
        throw e;
      } else if (before == null) {
        throw refused(batch, e);
      }
      rollBack(before, e);
      failure = e;
    }
    if (before != null) {
      connection.releaseSavepoint(before);
    }
    return failure;
  }

  private void rollBack(Savepoint before, SQLException failure) throws SQLException {
    try {
      connection.rollback(before);
    } catch (SQLException wholeTransactionIsLost) {
      throw failure;
    }
  }

  private void apply(List<RowTree> rows, ChildChanges.Mode mode) throws SQLException {
    Changes changes =
        options.upsert()
            ? Changes.toUpsert(table, sql, rows, !options.dryRun(), mode)
            : Changes.toInsert(table, sql, rows);
    if (!options.dryRun()) {

      changes.write();
    }
    run.changed(
        changes.inserted(),
        changes.updated(),
        rows.size() - changes.inserted() - changes.updated());
  }

  private void blame(Pending<RowTree> row, SQLException failure) {
    if (!dialect.isAboutAValue(SqlErrors.causeOf(failure))) {
      throw refused(List.of(row), failure);
    }
    String key = table.describeKey(row.row());
    String message =
        table.shape().table()
            + " cannot hold the row"
            + (key.isEmpty() ? "" : " with " + key)
            + ": "
            + SqlErrors.reasonOf(failure);
    run.reject(row.origin(), List.of(Problem.of("does-not-fit", "", "", message)));
  }

  private TenonException refused(List<Pending<RowTree>> rows, SQLException failure) {
    String place = run.place(rows.get(0).origin());
    String key = table.describeKey(rows.get(0).row());
    return SqlErrors.of(
        (place.isEmpty() ? "" : place + ": ")
            + ("cannot load " + table.shape().table() + ": the database refused the row")
            + (key.isEmpty() ? "" : " with " + key)
            + (rows.size() == 1 ? "" : ", or one of the " + (rows.size() - 1) + " after it"),
        failure);
  }
}
