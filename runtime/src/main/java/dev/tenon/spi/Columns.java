package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.Source;
import dev.tenon.internal.BatchBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A batch of parsed rows, held as an array for each field of a schema.
 *
 * <p>A required {@code int}, {@code long} or {@code double} field has an array of that type. Any
 * other has an {@code Object[]} of its Java values, boxed, with null for an absent one. A reader
 * fills row {@link #size()} and then calls {@link #add} or {@link #reject}.
 *
 * <p>A reader may save work where the stage allows it: by {@link #unboxed}, {@link #defer} and
 * {@link #skip}.
 */
public final class Columns {
  private final List<SchemaField> fields;
  private final BatchBytes bytes = new BatchBytes();
  private final Object[] arrays;
  private final long[] lines;
  private final List<Notice> notices = new ArrayList<>();
  private final @Nullable UnboxedColumn[] unboxed;
  private final @Nullable DeferredColumn[] deferred;
  private final Stage.@Nullable OnColumns<?, ?> stage;
  private @Nullable SelectedRows selected;
  private int size;
  private boolean hasDeferred;
  private long skipped;

  /** A bad row or a warning, which was found just before the good row of this index. */
  record Notice(int before, List<Problem> problems, boolean warning) {}

  /** Room for {@code capacity} rows of these fields. */
  public Columns(List<SchemaField> fields, int capacity) {
    this(fields, capacity, null);
  }

  /** The same, in the forms that a stage asks for. */
  public Columns(List<SchemaField> fields, int capacity, Stage.@Nullable OnColumns<?, ?> stage) {
    this.fields = fields;
    this.stage = stage;
    arrays = fields.stream().map(field -> arrayFor(field, capacity)).toArray();
    lines = new long[capacity];
    unboxed = new UnboxedColumn[arrays.length];
    deferred = new DeferredColumn[arrays.length];
    for (int field : stage == null ? new int[0] : stage.unboxedFields()) {
      unboxed[field] = new UnboxedColumn(objects(field));
    }
  }

  private static Object arrayFor(SchemaField field, int capacity) {
    if (field.optional() || !(field.type() instanceof FieldType.Scalar scalar)) {
      return new Object[capacity];
    }
    return switch (scalar) {
      case INT -> new int[capacity];
      case LONG -> new long[capacity];
      case DOUBLE -> new double[capacity];
      default -> new Object[capacity];
    };
  }

  /** The array of a required {@code int} field, by its index in the schema. */
  public int[] ints(int field) {
    return (int[]) arrays[field];
  }

  /** The array of a required {@code long} field. */
  public long[] longs(int field) {
    return (long[]) arrays[field];
  }

  /** The array of a required {@code double} field. */
  public double[] doubles(int field) {
    return (double[]) arrays[field];
  }

  /** The array of any other field. */
  public @Nullable Object[] objects(int field) {
    return (Object[]) arrays[field];
  }

  /** The array of a field of any kind. */
  public Object array(int field) {
    return arrays[field];
  }

  /** Whether the stage takes a field from an {@link UnboxedColumn}. */
  public boolean isUnboxed(int field) {
    return unboxed[field] != null;
  }

  /**
   * That column. A reader that stores numbers in it must store this field's objects by {@link
   * #set}.
   */
  public UnboxedColumn unboxed(int field) {
    return requireNonNull(unboxed[field]);
  }

  /** A value of an object column, as the type that the schema gives that field. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated callers know it.
  public <V> @Nullable V get(int field, int row) {
    return (V) objects(field)[row];
  }

  /** Stores a boxed value in a column of any kind. */
  public void set(int field, int row, @Nullable Object value) {
    Object array = arrays[field];
    if (array instanceof Object[] objects) {
      objects[row] = value;
      UnboxedColumn column = unboxed[field];
      if (column != null) {
        column.markBoxed(row);
      }
    } else if (array instanceof int[] ints) {
      ints[row] = (Integer) requireNonNull(value);
    } else if (array instanceof long[] longs) {
      longs[row] = (Long) requireNonNull(value);
    } else {
      doubles(field)[row] = (Double) requireNonNull(value);
    }
  }

  /** Copies a field's value to another row. */
  public void move(int field, int from, int to) {
    copy(field, from, this, to, 1);
  }

  private void copy(int field, int from, Columns target, int to, int count) {
    System.arraycopy(arrays[field], from, target.arrays[field], to, count);
    if (isUnboxed(field)) {
      unboxed(field).copy(from, target.unboxed(field), to, count);
    }
  }

  /** Some rows in a batch of their own, which may go to another thread. */
  public Columns slice(int from, int to) {
    int[] needed =
        stage == null ? IntStream.range(0, arrays.length).toArray() : stage.neededFields();
    Columns slice = new Columns(fields, to - from, stage);
    select(from, to).load(needed);
    for (int field : needed) {
      copy(field, from, slice, 0, to - from);
    }
    slice.addAll(lines, from, to, 0);
    return slice;
  }

  /** Whether a reader may {@link #defer} the fields of the good rows that it adds next. */
  public boolean mayDefer() {
    return size == 0 && stage != null && stage.selectsRows();
  }

  /**
   * Leaves a field to be loaded when the stage asks for it. The batch is full once those rows are
   * added.
   */
  public void defer(int field, DeferredColumn column) {
    deferred[field] = column;
    hasDeferred = true;
  }

  /** Whether the stage groups rows by this field alone, and can do so by a dictionary's codes. */
  public boolean isKey(int field) {
    return stage != null && Arrays.equals(stage.keyFields(), new int[] {field});
  }

  /** Starts a selection with these rows. It is good until the next call. */
  public SelectedRows select(int from, int to) {
    selected = selected == null ? new SelectedRows(deferred, lines.length) : selected;
    return selected.all(from, to);
  }

  /**
   * What the stage asks of single fields. A reader may {@link #skip} good rows that are outside any
   * of these.
   */
  public List<Bound> bounds() {
    return stage == null ? List.of() : stage.bounds();
  }

  /** Counts so many rows as read, and dropped by the stage's first step. */
  public void skip(long rows) {
    skipped += rows;
  }

  /** How many rows have been skipped since the batch was last drained. */
  public long skipped() {
    return skipped;
  }

  /** The number of good rows, which is also the index of the row being filled. */
  public int size() {
    return size;
  }

  /** The line of a good row. */
  public long line(int row) {
    return lines[row];
  }

  /**
   * Whether the reader must stop and hand the batch over. Large rows fill it before its capacity.
   */
  public boolean isFull() {
    return size + notices.size() >= lines.length || bytes.isFull() || hasDeferred;
  }

  /** Accepts the row being filled. */
  public void add(long line) {
    if (bytes.isDue()) {
      bytes.add(sizeOfRow());
    }
    lines[size++] = line;
  }

  /**
   * Accepts some rows that were filled a column at a time, from row {@link #size()} on.
   *
   * @param lines has their lines, from index {@code from} up to {@code to}
   * @param valueBytes about how many bytes their values have
   */
  public void addAll(long[] lines, int from, int to, long valueBytes) {
    System.arraycopy(lines, from, this.lines, size, to - from);
    size += to - from;
    bytes.addKnown(valueBytes);
  }

  private long sizeOfRow() {
    long sum = 0;
    for (int field = 0; field < arrays.length; field++) {
      sum +=
          arrays[field] instanceof Object[] values
              ? ValueSize.of(fields.get(field).type(), values[size])
              : 0;
    }
    return sum;
  }

  /** Reports the row being filled as bad. The next row overwrites it. */
  public void reject(List<Problem> problems) {
    notices.add(new Notice(size, List.copyOf(problems), false));
    if (bytes.isDue()) {
      bytes.add(problems.stream().mapToLong(problem -> problem.value().length()).sum());
    }
  }

  /** Reports a warning at this point of the input. */
  public void warn(Problem problem) {
    notices.add(new Notice(size, List.of(problem), true));
  }

  /**
   * Takes a run of good rows: those from index {@code from} up to, but not including, {@code to}.
   */
  @FunctionalInterface
  public interface RowRange {
    /** Takes the rows, of which there may be none, before the batch is filled again. */
    void accept(int from, int to);
  }

  /**
   * Hands over the good rows and the problems in the order they were found, and empties the batch.
   */
  public void drain(RowRange rows, Source.Output<?> problems) {
    int from = 0;
    for (Notice notice : notices) {
      rows.accept(from, notice.before());
      from = notice.before();
      if (notice.warning()) {
        notice.problems().forEach(problems::warn);
      } else {
        problems.reject(notice.problems());
      }
    }
    rows.accept(from, size);
    notices.clear();
    skipped = 0;
    if (hasDeferred) {
      Arrays.fill(deferred, null);
      hasDeferred = false;
    }
    if (bytes.take() >= BatchBytes.LIMIT) {
      // A shorter batch would leave these large values where they are.
      for (Object array : arrays) {
        if (array instanceof Object[] values) {
          Arrays.fill(values, 0, size, null);
        }
      }
    }
    size = 0;
  }
}
