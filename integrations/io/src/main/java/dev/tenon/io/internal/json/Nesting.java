package dev.tenon.io.internal.json;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the rows whose JSON would be nested too deeply to be read back. */
final class Nesting implements FieldWriter {
  private final List<SchemaField> fields;
  private final int room;
  private boolean fits = true;

  private Nesting(List<SchemaField> fields, int room) {
    this.fields = fields;
    this.room = room;
  }

  /**
   * A check for such rows, or null if the record does not hold itself, and so has none.
   *
   * @param around how many arrays and objects stand around each row
   */
  static <T> @Nullable Function<T, List<Problem>> limitOf(GeneratedSchema<T> schema, int around) {
    FieldType type = new FieldType.RecordOf(schema);
    if (!isRecursive(type, new HashSet<>(), new HashSet<>())) {
      return null;
    }
    String message =
        "the row is nested more than "
            + Jackson.MAX_DEPTH
            + " levels deep, so its JSON could not be read back";
    return row ->
        fits(type, row, Jackson.MAX_DEPTH - around)
            ? List.of()
            : List.of(Problem.of("too-deep", "", "", message));
  }

  private static boolean isRecursive(
      FieldType type, Set<RecordSchema<?>> enclosing, Set<RecordSchema<?>> seen) {
    if (!(type instanceof FieldType.RecordOf record)) {
      return partsOf(type).stream().anyMatch(part -> isRecursive(part, enclosing, seen));
    } else if (!seen.add(record.schema())) {
      return enclosing.contains(record.schema());
    }
    enclosing.add(record.schema());
    boolean found =
        record.schema().fields().stream()
            .anyMatch(field -> isRecursive(field.type(), enclosing, seen));
    enclosing.remove(record.schema());
    return found;
  }

  private static List<FieldType> partsOf(FieldType type) {
    if (type instanceof FieldType.SealedOf sealed) {
      return sealed.variants().stream().<FieldType>map(FieldType.RecordOf::new).toList();
    } else if (type instanceof FieldType.MapOf map) {
      return List.of(map.key(), map.value());
    } else if (type instanceof FieldType.ListOf list) {
      return List.of(list.element());
    } else if (type instanceof FieldType.SetOf set) {
      return List.of(set.element());
    }
    return type instanceof FieldType.OptionalOf maybe ? List.of(maybe.value()) : List.of();
  }

  private static boolean fits(FieldType type, @Nullable Object held, int room) {
    Object value = held instanceof Optional<?> optional ? optional.orElse(null) : held;
    if (value == null || ValueParsers.isSingle(type)) {
      return true;
    } else if (type instanceof FieldType.RecordOf record) {
      return room > 0 && fits(GeneratedSchema.of(record.schema()), value, room - 1);
    }
    boolean fits = true;
    if (type instanceof FieldType.MapOf map) {
      // An entry whose key is no single value is an array of its own.
      int inner = room - (ValueParsers.isSingle(map.key()) ? 1 : 2);
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        fits =
            fits
                && inner >= 0
                && fits(map.key(), entry.getKey(), inner)
                && fits(map.value(), entry.getValue(), inner);
      }
      return fits && room > 0;
    } else if (type instanceof FieldType.ListOf || type instanceof FieldType.SetOf) {
      for (Object element : (Collection<?>) value) {
        fits = fits && fits(partsOf(type).get(0), element, room - 1);
      }
      return fits && room > 0;
    }
    for (FieldType part : partsOf(type)) {
      fits = fits && fits(part, value, room);
    }
    return fits;
  }

  private static <R> boolean fits(GeneratedSchema<R> schema, Object value, int room) {
    R record = schema.match(value);
    Nesting nesting = new Nesting(schema.fields(), room);
    try {
      if (record != null) {
        schema.write(record, nesting);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return nesting.fits;
  }

  @Override
  public void putInt(int field, int value) {}

  @Override
  public void putLong(int field, long value) {}

  @Override
  public void putDouble(int field, double value) {}

  @Override
  public void put(int field, @Nullable Object value) {
    fits = fits && fits(fields.get(field).type(), value, room);
  }
}
