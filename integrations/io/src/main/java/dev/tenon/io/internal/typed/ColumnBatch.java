package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.Columns;
import dev.tenon.spi.DeferredColumn;
import dev.tenon.spi.UnboxedColumn;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fills a batch a column at a time. Rows with a fault in any column are taken out at the end. */
public final class ColumnBatch {
  private final String source;
  private final Columns batch;
  private final List<Field> fields;
  private final long[] lines = new long[Batches.ROWS];
  private final Map<Integer, Rejected> faults = new TreeMap<>();

  ColumnBatch(String source, ColumnMatcher.BoundRecord record, Columns batch) {
    this.source = source;
    this.batch = batch;
    fields = record.fields().stream().map(Field::new).toList();
  }

  /** Those that are to be read, in the order in which they should be. */
  public List<Field> fields() {
    return fields;
  }

  /** Whether any row that has been given since the last {@link #endRows} is bad. */
  public boolean hasFaults() {
    return !faults.isEmpty();
  }

  /** Where one column's values go. A row is an index in the batch. */
  public final class Field {
    private final ColumnMatcher.BoundField bound;

    private Field(ColumnMatcher.BoundField bound) {
      this.bound = bound;
    }

    /** The index of its column among those of the source. */
    public int column() {
      return bound.column();
    }

    /** Its index in the schema. */
    public int index() {
      return bound.index();
    }

    public boolean isOptional() {
      return bound.field().optional();
    }

    public FieldType type() {
      return bound.field().type();
    }

    /** Whether the column's values are the field's as they are. */
    public boolean takesAsStored() {
      return bound.bound().convert() == Conversions.NONE;
    }

    /** Whether those that the field takes are in the same order as they are stored. */
    public boolean keepsOrder() {
      return takesAll()
          || (bound.bound().read() instanceof ColumnType.Single stored
              && Conversions.keepsOrder(stored, type()));
    }

    /** Whether none of them can be refused, or needs more than a wider type. */
    public boolean takesAll() {
      return takesAsStored() || bound.bound().convert() == Conversions.WIDEN;
    }

    /** Its array in the batch: of {@code int}, {@code long}, {@code double} or objects. */
    public Object array() {
      return batch.array(bound.index());
    }

    /** Its column of numbers, if the stage takes it so. */
    public @Nullable UnboxedColumn unboxed() {
      return batch.isUnboxed(bound.index()) ? batch.unboxed(bound.index()) : null;
    }

    public void defer(DeferredColumn values) {
      batch.defer(bound.index(), values);
    }

    /** The field's value for a stored one, or a {@link Rejected} that says why it has none. */
    public @Nullable Object convert(@Nullable Object stored) {
      try {
        return bound.bound().value(stored, bound.field().optional());
      } catch (Rejected rejected) {
        return rejected;
      }
    }

    /** Takes what {@link #convert} gave. */
    public void set(int row, @Nullable Object converted) {
      if (converted instanceof Rejected rejected) {
        faults.put(row, rejected.under(bound.field().name(), faults.get(row)));
      } else {
        batch.set(bound.index(), row, converted);
      }
    }
  }

  /**
   * Adds or rejects the rows that every field has been given, from the batch's open one on.
   *
   * @param knownBytes about the size of those of their values that the source can measure
   * @param isAllKnown whether that is all of them; if not, the batch samples the rows as well
   */
  public void endRows(int count, long firstLine, long knownBytes, boolean isAllKnown) {
    int first = batch.size();
    if (faults.isEmpty() && isAllKnown) {
      for (int i = 0; i < count; i++) {
        lines[i] = firstLine + i;
      }
      batch.addAll(lines, 0, count, knownBytes);
      return;
    }
    // Sampling alone would notice the first large rows only after dozens of them.
    batch.addAll(lines, 0, 0, knownBytes);
    for (int i = 0; i < count; i++) {
      Rejected rejected = faults.remove(first + i);
      if (rejected == null) {
        for (int index = 0; first + i > batch.size() && index < fields.size(); index++) {
          batch.move(fields.get(index).index(), first + i, batch.size());
        }
        batch.add(firstLine + i);
      } else {
        batch.reject(rejected.problemsAt(source, firstLine + i));
      }
    }
  }
}
