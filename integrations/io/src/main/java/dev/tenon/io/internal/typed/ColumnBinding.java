package dev.tenon.io.internal.typed;

import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.TableSplit;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads rows of typed columns as the fields of a record that they bind to. For one thread. */
public final class ColumnBinding {
  private final String source;
  private final List<Problem> warnings;
  private final ColumnMatcher.BoundRecord root;

  /**
   * Binds every field, and is to read those whose index is needed.
   *
   * @throws TenonException with every required field that has no column, or one of another type
   */
  public ColumnBinding(
      String source, GeneratedSchema<?> schema, ColumnType.Struct columns, IntPredicate needed) {
    this(source, schema, columns, needed, any -> false);
  }

  /** The same, but for the fields whose values are given from elsewhere. */
  public ColumnBinding(
      String source,
      GeneratedSchema<?> schema,
      ColumnType.Struct columns,
      IntPredicate needed,
      IntPredicate given) {
    this.source = source;
    ColumnMatcher matcher = new ColumnMatcher(source);
    root = matcher.match(schema, columns, needed, given);
    warnings = matcher.warnings();
  }

  /** The same columns, with {@link ColumnType.Empty#SKIPPED} for each that need not be read. */
  public ColumnType.Struct read() {
    return root.read();
  }

  /** For a source that gives a batch's values a column at a time. */
  public ColumnBatch byColumn(Columns batch) {
    return new ColumnBatch(source, root, batch);
  }

  /** Adds the next rows to a batch, by {@link #add} or {@link #byColumn}. */
  public interface NextRow {
    /** False if there was none. */
    boolean addTo(Columns batch) throws IOException;
  }

  /**
   * A reader of rows.
   *
   * @param warns whether it starts with a warning for each optional field that has no column
   */
  public TableSplit.TableReader reader(boolean warns, NextRow next, Closeable resource) {
    Queue<Problem> untold = new ArrayDeque<>(warns ? warnings : List.of());
    return new TableSplit.TableReader() {
      @Override
      public boolean fill(Columns batch) throws IOException {
        while (!untold.isEmpty()) {
          batch.warn(untold.remove());
        }
        while (!batch.isFull()) {
          if (!next.addTo(batch)) {
            return false;
          }
        }
        return true;
      }

      @Override
      public void close() throws IOException {
        resource.close();
      }
    };
  }

  /** Adds a row's values to a batch, or reports the row as bad. */
  public void add(@Nullable Object[] values, Columns batch, long line) {
    try {
      root.fill(values, batch, batch.size());
      batch.add(line);
    } catch (Rejected rejected) {
      batch.reject(rejected.problemsAt(source, line));
    }
  }
}
