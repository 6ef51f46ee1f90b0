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

  /** For each field that is a required number, its column. */
  private final NumberWriter[] numbers;

  private interface Part {
    /** A null stands for the lack of whatever holds this part, or of the part itself. */
    void write(@Nullable Object value, int repetition, int definition);
  }

  /** The columns are those of the type's single values, in their order. */
  Shredder(ColumnType.Struct type, List<ColumnWriter> columns) {
    Iterator<ColumnWriter> rest = columns.iterator();
    fields = type.columns().stream().map(column -> part(column, 0, rest)).toArray(Part[]::new);
    numbers = new NumberWriter[fields.length];
    for (int field = 0; field < fields.length; field++) {
      if (fields[field] instanceof Single single && single.column instanceof NumberWriter column) {
        numbers[field] = column;
      }
    }
  }

  private record Single(ColumnWriter column) implements Part {
    @Override
    public void write(@Nullable Object value, int repetition, int definition) {
      column.write(value, repetition, definition);
    }
  }

  private static Part part(Column column, int depth, Iterator<ColumnWriter> columns) {
    Part present = part(column.type(), depth, columns);
    return column.optional()
        ? (value, repetition, definition) ->
            present.write(value, repetition, value == null ? definition : definition + 1)
        : present;
  }

  private static Part part(ColumnType type, int depth, Iterator<ColumnWriter> columns) {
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
    numbers[field].writeRequired(value);
  }

  @Override
  public void putLong(int field, long value) {
    numbers[field].writeRequired(value);
  }

  @Override
  public void putDouble(int field, double value) {
    numbers[field].writeRequired(Double.doubleToRawLongBits(value));
  }

  @Override
  public void put(int field, @Nullable Object value) {
    fields[field].write(value, 0, 0);
  }
}
