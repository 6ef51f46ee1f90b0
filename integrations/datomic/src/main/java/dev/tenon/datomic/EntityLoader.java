package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import datomic.Connection;
import dev.tenon.TenonException;
import dev.tenon.io.connector.Load;
import dev.tenon.io.connector.Loader;
import dev.tenon.io.connector.UnfitValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One run's load of a namespace. */
final class EntityLoader<T> implements Loader<T> {
  /** A transaction is in the memory of the peer and of the transactor, and holds up all others. */
  static final int MOST_VALUES = 1_000_000;

  private static final int BATCH = 1000;

  private final Connection connection;
  private final Shape shape;
  private long values;
  private @Nullable Transaction transaction;

  EntityLoader(Connection connection, Shape shape) {
    this.connection = connection;
    this.shape = shape;
  }

  @Override
  public void check(T row) {
    Shape.Node node = shape.nodeOf(row);
    for (Member member : shape.key) {
      if (node.get(member.ident()).isEmpty()) {
        throw new UnfitValueException(row, "has no " + member.javaName() + ", which its key needs");
      }
    }
  }

  @Override
  public void admit(T row) {
    values += shape.nodeOf(row).size();
    if (values > MOST_VALUES) {
      throw new TenonException(
          String.format(
              Locale.ROOT,
              "cannot load %s: its rows have more than %,d values, the limit of one transaction;"
                  + " filter them into several runs",
              shape.namespace,
              MOST_VALUES));
    }
  }

  @Override
  public void stage(Load<T> load) {
    List<Load.Row<?>> rows = new ArrayList<>();
    for (List<Load.Row<T>> batch = load.next(BATCH); !batch.isEmpty(); batch = load.next(BATCH)) {
      rows.addAll(batch);
    }
    transaction = load.shared(connection, () -> new Transaction(connection));
    transaction.stage(
        shape.namespace, rows.stream().map(row -> shape.nodeOf(row.value())).toList(), rows, load);
  }

  @Override
  public void commit() {
    requireNonNull(transaction).commit();
  }

  /** Nothing has left this peer before the commit. */
  @Override
  public void abort() {}
}
