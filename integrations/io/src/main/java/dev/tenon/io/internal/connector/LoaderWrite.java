package dev.tenon.io.internal.connector;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.BatchBytes;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.format.Load;
import dev.tenon.internal.format.PendingRows;
import dev.tenon.internal.format.PendingRows.Pending;
import dev.tenon.io.connector.Loader;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers one run's rows, and then gives them to a connector's loader. */
final class LoaderWrite<T> implements Load<T> {
  /** A driver holds several copies of a batch. */
  private static final long MOST_BYTES = 4 * BatchBytes.LIMIT;

  private final GeneratedSchema<T> schema;
  private final boolean byKey;
  private final Loader<T> loader;
  private @Nullable Run run;
  private @Nullable PendingRows<T> pending;

  LoaderWrite(GeneratedSchema<T> schema, boolean byKey, Loader<T> loader) {
    this.schema = schema;
    this.byKey = byKey;
    this.loader = loader;
  }

  static <T> List<Problem> problemsOf(T row, Consumer<T> check) {
    try {
      check.accept(row);
      return List.of();
    } catch (UnfitValueException e) {
      return e.problems();
    }
  }

  @Override
  public void join(Run run) {
    this.run = run;
    pending = new PendingRows<>(run, schema.codec(), byKey ? new RecordKeys(schema)::of : null);
  }

  @Override
  public List<Problem> problemsOf(T row) {
    return problemsOf(row, loader::check);
  }

  @Override
  public Sink.Writer<T> writer(int part) {
    PendingRows<T> rows = pending;
    if (rows == null) {
      throw new TenonException(
          ("cannot load " + schema.name() + ": its sink must be given to an engine,")
              + " to Sink.all or to Sink.split, and not be wrapped");
    }
    return row -> {
      loader.admit(row);
      rows.add(row);
    };
  }

  @Override
  public void prepare() throws IOException {
    loader.stage(new Staging(requireNonNull(run), requireNonNull(pending).inOrder()));
    run.settle();
  }

  @Override
  public void commit() throws IOException {
    loader.commit();
  }

  @Override
  public void abort() throws IOException {
    loader.abort();
  }

  private final class Staging implements dev.tenon.io.connector.Load<T> {
    private final Run run;
    private final Iterator<Pending<T>> rows;
    private final Weigher weigher = new Weigher();

    Staging(Run run, Iterator<Pending<T>> rows) {
      this.run = run;
      this.rows = rows;
    }

    @Override
    public List<Row<T>> next(int most) {
      Interrupts.throwIfInterrupted();
      List<Row<T>> batch = new ArrayList<>();
      for (long bytes = 0; batch.size() < most && bytes < MOST_BYTES && rows.hasNext(); ) {
        Pending<T> next = rows.next();
        schema.codec().write(next.row(), weigher);
        bytes += weigher.take();
        batch.add(new Placed<>(next.row(), next.origin(), run));
      }
      return batch;
    }

    @Override
    public void count(long inserted, long updated, long unchanged) {
      run.changed(inserted, updated, unchanged);
    }

    @Override
    public <V> V shared(Object key, Supplier<V> make) {
      return run.shared(key, make);
    }
  }

  private record Placed<T>(T value, long origin, Run run)
      implements dev.tenon.io.connector.Load.Row<T> {
    @Override
    public String place() {
      return run.place(origin);
    }

    @Override
    public void reject(List<Problem> problems) {
      run.reject(origin, problems);
    }
  }
}
