package dev.tenon.parquet.internal;

import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import dev.tenon.spi.FieldWriter;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a row's values apart, and gives each to its column with the levels that say where it stood.
 */
final class Shredder implements FieldWriter {
  private final Part[] fields;

  /** For each field that is a required single value, its column. */
  private final Stretch[] required;

  /** About how many it has given since this was last reset. */
  long bytes;

  private interface Part {
    /** A null stands for the lack of whatever holds this part, or of the part itself. */
    void write(@Nullable Object value, int repetition, int definition);
  }

  /** The columns are those of the type's single values, in their order. */
  Shredder(ColumnType.Struct type, List<Stretch> columns) {
    Iterator<Stretch> rest = columns.iterator();
    fields = type.columns().stream().map(column -> part(column, 0, rest)).toArray(Part[]::new);
    required = new Stretch[fields.length];
    for (int field = 0; field < fields.length; field++) {
      if (fields[field] instanceof Single single) {
        required[field] = single.column;
      }
    }
  }

  private final class Single implements Part {
    private final Stretch column;

    Single(Stretch column) {
      this.column = column;
    }

    @Override
    public void write(@Nullable Object value, int repetition, int definition) {
      bytes += column.add(value, repetition, definition);
    }
  }

  private Part part(Column column, int depth, Iterator<Stretch> columns) {
    Part present = part(column.type(), depth, columns);
    return column.optional()
        ? (value, repetition, definition) ->
            present.write(value, repetition, value == null ? definition : definition + 1)
        : present;
  }

  private Part part(ColumnType type, int depth, Iterator<Stretch> columns) {
    if (type instanceof ColumnType.ListOf list) {
      return repeated(part(list.element(), depth + 1, columns), depth + 1);
    } else if (type instanceof ColumnType.MapOf map) {
      return repeated(
          part(new ColumnType.Struct(List.of(map.key(), map.value())), depth + 1, columns),
          depth + 1);
    } else if (type instanceof ColumnType.Struct struct) {
      Part[] parts =
          struct.columns().stream()
              .map(column -> part(column, depth, columns))
              .toArray(Part[]::new);
      return (value, repetition, definition) -> {
        for (int i = 0; i < parts.length; i++) {
          parts[i].write(value == null ? null : ((Object[]) value)[i], repetition, definition);
        }
      };
    }
    return new Single(columns.next());
  }

  private static Part repeated(Part element, int depth) {
    return (value, repetition, definition) -> {
      List<?> elements = value == null ? List.of() : (List<?>) value;
      if (elements.isEmpty()) {
        element.write(null, repetition, definition);
      }
      int level = repetition;
      for (Object each : elements) {
        element.write(each, level, definition + 1);
        level = depth;
      }
    };
  }

  @Override
  public void putInt(int field, int value) {
    required[field].addInt(value);
    bytes += Integer.BYTES;
  }

  @Override
  public void putLong(int field, long value) {
    required[field].addLong(value);
    bytes += Long.BYTES;
  }

  @Override
  public void putDouble(int field, double value) {
    putLong(field, Double.doubleToRawLongBits(value));
  }

  @Override
  public void put(int field, @Nullable Object value) {
    fields[field].write(value, 0, 0);
  }
}
