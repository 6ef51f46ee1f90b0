package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.format.PendingRows;
import dev.tenon.internal.format.PendingRows.Pending;
import dev.tenon.jdbc.internal.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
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

  /** Or at this many bytes, as the driver holds several copies. */
  private static final long MOST_BYTES = 1 << 20;

  private final LoadOptions options;
  private final BoundTable table;
  private @Nullable Run run;
  private @Nullable PendingRows<RowTree> pending;
  private @Nullable Transaction transaction;

  private TableLoad(LoadOptions options, BoundTable table) {
    this.options = options;
    this.table = table;
  }

  /**
   * Checks the tables against the record, and gives the connection back, as a source may need it.
   */
  public static <T> TableLoad<T> begin(LoadOptions options) {
    try (Session session = options.sessions().open()) {
      Dialect dialect = Dialect.of(session.connection);
      if (options.upsert()) {
        dialect.requireKnown("upsert into " + options.shape().table());
      }
      TableBinder binder =
          options.upsert() ? TableBinder.forUpsert(dialect) : TableBinder.forInsert(dialect);
      return new TableLoad<>(options, binder.bind(ChildTables.ofLoad(dialect, options.shape())));
    } catch (SQLException e) {
      throw SqlErrors.of("cannot load " + options.shape().table(), e);
    }
  }

  @Override
  public void join(Run run) {
    this.run = run;
    pending = new PendingRows<>(run, RowTree.codec(table), options.upsert() ? table::keyOf : null);
    transaction = Transaction.of(options.sessions(), run);
  }

  @Override
  public List<Problem> problemsOf(T row) {
    List<Problem> problems = new ArrayList<>();
    RowTree unused = table.rowsOf(row, problems);
    return problems;
  }

  @Override
  public Sink.Writer<T> writer(int part) {
    PendingRows<RowTree> rows = pending;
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
    Iterator<Pending<RowTree>> rows = requireNonNull(pending).inOrder();
    try {
      Connection connection = requireNonNull(transaction).join();
      BatchWriter batches = new BatchWriter(options, table, run, connection);
      boolean inBulk =
          options.upsert()
              && !options.dryRun()
              && table.children().isEmpty()
              && pending.count() >= BulkWriter.FEWEST_ROWS;
      while (inBulk && rows.hasNext()) {
        SortedBuffer<Pending<RowTree>> taken = pending.newBuffer();
        inBulk = new BulkWriter(table, run, connection).write(rows, taken);
        if (!inBulk) {
          write(taken.sorted(), batches);
        }
        taken.close();
      }
      write(rows, batches);
    } catch (SQLException e) {
      throw SqlErrors.of(what(), e);
    }
    run.settle();
  }

  private void write(Iterator<Pending<RowTree>> rows, BatchWriter batches) throws SQLException {
    while (rows.hasNext()) {
      Interrupts.throwIfInterrupted();
      batches.write(nextBatch(rows));
    }
  }

  private List<Pending<RowTree>> nextBatch(Iterator<Pending<RowTree>> rows) {
    List<Pending<RowTree>> batch = new ArrayList<>();
    for (long size = 0, bytes = 0;
        rows.hasNext()
            && bytes < MOST_BYTES
            && batch.size() < options.batchSize()
            && size < (long) MOST_ROWS_PER_PARENT * options.batchSize(); ) {
      batch.add(rows.next());
      size += Changes.rowsIn(batch.get(batch.size() - 1).row());
      bytes += batch.get(batch.size() - 1).row().bytes();
    }
    return batch;
  }

  @Override
  public void commit() {
    try {
      requireNonNull(transaction).commit();
    } catch (SQLException e) {
      throw SqlErrors.of(what(), e);
    }
  }

  @Override
  public void abort() {
    try {
      if (transaction != null) {
        transaction.close();
      }
    } catch (SQLException e) {
      throw SqlErrors.of("cannot roll back the load of " + table.shape().table(), e);
    }
  }

  private String what() {
    return "cannot load " + table.shape().table();
  }
}
