package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.internal.format.Batches;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.Columns;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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

    public FieldType type() {
      return bound.field().type();
    }

    /** Whether the column's values are the field's as they are. */
    public boolean takesAsStored() {
      return bound.bound().convert() == Conversions.NONE;
    }

    /** Its array in the batch: of {@code int}, {@code long}, {@code double} or objects. */
    public Object array() {
      SchemaField field = bound.field();
      if (field.optional() || !(field.type() instanceof FieldType.Scalar scalar)) {
        return batch.objects(bound.index());
      }
      return switch (scalar) {
        case INT -> batch.ints(bound.index());
        case LONG -> batch.longs(bound.index());
        case DOUBLE -> batch.doubles(bound.index());
        default -> batch.objects(bound.index());
      };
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
   * @param bytes about the size of their values, if the source knows that
   */
  public void endRows(int count, long firstLine, OptionalLong bytes) {
    int first = batch.size();
    if (faults.isEmpty() && bytes.isPresent()) {
      for (int i = 0; i < count; i++) {
        lines[i] = firstLine + i;
      }
      batch.addAll(lines, 0, count, bytes.getAsLong());
      return;
    }
    for (int i = 0; i < count; i++) {
      Rejected rejected = faults.remove(first + i);
      if (rejected == null) {
        for (int index = 0; first + i > batch.size() && index < fields.size(); index++) {
          Object array = fields.get(index).array();
          System.arraycopy(array, first + i, array, batch.size(), 1);
        }
        batch.add(firstLine + i);
      } else {
        batch.reject(placed(rejected, firstLine + i));
      }
    }
  }

  private List<Problem> placed(Rejected rejected, long line) {
    return rejected.problems().stream().map(problem -> problem.at(source, line)).toList();
  }
}
