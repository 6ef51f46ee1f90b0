package dev.tenon.io.internal.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.BadDataException;
import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.internal.files.FieldValues;
import dev.tenon.io.internal.typed.ColumnType.Column;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The columns in which a record is written, and its values in them. Thread-safe.
 *
 * <p>A sealed interface is a struct with a column for each of its records, of which one is set. A
 * record with no fields is {@code true}, as a struct cannot be empty.
 */
public final class RecordColumns<T> {
  private final GeneratedSchema<T> schema;
  private final List<Slot> slots;
  private final DecimalColumns decimals;
  private final boolean inUtf8;
  private boolean limited;

  private record Form(ColumnType type, UnaryOperator<Object> convert) {}

  private record Slot(Column column, Form form, boolean wrapped) {
    @Nullable Object convert(@Nullable Object value) {
      Object present = wrapped && value != null ? ((Optional<?>) value).orElse(null) : value;
      return present == null ? null : form.convert.apply(present);
    }
  }

  /**
   * Lays a record out.
   *
   * @throws TenonException if it has no fields, or holds itself
   */
  public RecordColumns(GeneratedSchema<T> schema) {
    this(schema, DecimalColumns.USUAL, false);
  }

  /** The same, with the value of each {@code String} field as its bytes in UTF-8. */
  public static <T> RecordColumns<T> inUtf8(GeneratedSchema<T> schema, DecimalColumns decimals) {
    return new RecordColumns<>(schema, decimals, true);
  }

  private RecordColumns(GeneratedSchema<T> schema, DecimalColumns decimals, boolean inUtf8) {
    this.inUtf8 = inUtf8;
    this.decimals = decimals;
    if (schema.fields().isEmpty()) {
      throw new TenonException(schema.name() + " does not fit in a table: it has no fields");
    }
    this.schema = schema;
    slots = slots(schema, FieldPlace.TOP);
  }

  public ColumnType.Struct type() {
    return structOf(slots);
  }

  /** The values of a valid record that is within the {@link #limits()}. */
  public @Nullable Object[] valuesOf(T row) {
    FieldValues values = new FieldValues(slots.size());
    write(row, values);
    return values.array;
  }

  /** Hands the same values over one by one, with required numbers unboxed. */
  public void write(T row, FieldWriter out) {
    try {
      new Converting(schema.fields(), slots, out).write(schema, row);
    } catch (Rejected rejected) {
      throw new BadDataException(rejected.problems(), rejected.problems().size(), null);
    }
  }

  /** A check for values that their columns would round, or null if there can be none. */
  public @Nullable Function<T, List<Problem>> limits() {
    return limited ? this::problemsOf : null;
  }

  private List<Problem> problemsOf(T row) {
    try {
      new Converting(schema.fields(), slots, null).write(schema, row);
      return List.of();
    } catch (Rejected rejected) {
      return rejected.problems();
    }
  }

  private Form form(FieldType type, FieldPlace place) {
    if (type instanceof FieldType.RecordOf nested) {
      return record(GeneratedSchema.of(nested.schema()), place);
    } else if (type instanceof FieldType.SealedOf sealed) {
      return variants(sealed, place);
    } else if (type instanceof FieldType.ListOf list) {
      return list(list.element(), place);
    } else if (type instanceof FieldType.SetOf set) {
      return list(set.element(), place);
    } else if (type instanceof FieldType.MapOf map) {
      return map(map, place);
    }
    Stored stored = Stored.of(type, place.limits(), place.decimals(decimals));
    limited |= stored.isLimited();
    return new Form(
        stored.type(), inUtf8 && type == FieldType.Scalar.STRING ? Stored::utf8 : stored.convert());
  }

  private Slot slot(String name, FieldType type, boolean optional, FieldPlace place) {
    boolean wrapped = type instanceof FieldType.OptionalOf maybe && maybe.wrapped();
    Form form = form(type instanceof FieldType.OptionalOf maybe ? maybe.value() : type, place);
    return new Slot(
        new Column(name, form.type, optional || type instanceof FieldType.OptionalOf),
        form,
        wrapped);
  }

  private <R> Form record(GeneratedSchema<R> schema, FieldPlace place) {
    if (schema.fields().isEmpty()) {
      return new Form(ColumnType.Single.of(FieldType.Scalar.BOOLEAN), unused -> true);
    }
    List<Slot> own = slots(schema, place);
    return new Form(
        structOf(own),
        value -> {
          FieldValues values = new FieldValues(own.size());
          new Converting(schema.fields(), own, values)
              .write(schema, requireNonNull(schema.match(value)));
          return values.array;
        });
  }

  private List<Slot> slots(GeneratedSchema<?> schema, FieldPlace place) {
    return schema.fields().stream()
        .map(
            field ->
                slot(
                    field.externalName(),
                    field.type(),
                    field.optional(),
                    place.field(schema, field)))
        .toList();
  }

  private static ColumnType.Struct structOf(List<Slot> slots) {
    return new ColumnType.Struct(slots.stream().map(Slot::column).toList());
  }

  /** Converts a record's fields, and passes them on if there is anyone to take them. */
  private static final class Converting implements FieldWriter {
    private final List<SchemaField> fields;
    private final List<Slot> slots;
    private final @Nullable FieldWriter out;
    private @Nullable Rejected found;

    Converting(List<SchemaField> fields, List<Slot> slots, @Nullable FieldWriter out) {
      this.fields = fields;
      this.slots = slots;
      this.out = out;
    }

    <R> void write(GeneratedSchema<R> schema, R record) {
      try {
        schema.write(record, this);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      Rejected.raise(found);
    }

    @Override
    public void putInt(int field, int value) throws IOException {
      if (out != null) {
        out.putInt(field, value);
      }
    }

    @Override
    public void putLong(int field, long value) throws IOException {
      if (out != null) {
        out.putLong(field, value);
      }
    }

    @Override
    public void putDouble(int field, double value) throws IOException {
      if (out != null) {
        out.putDouble(field, value);
      }
    }

    @Override
    public void put(int field, @Nullable Object value) throws IOException {
      try {
        Object converted = slots.get(field).convert(value);
        if (out != null) {
          out.put(field, converted);
        }
      } catch (Rejected rejected) {
        found = rejected.under(fields.get(field).name(), found);
      }
    }
  }

  private Form variants(FieldType.SealedOf sealed, FieldPlace place) {
    List<GeneratedSchema<?>> schemas =
        sealed.variants().stream().<GeneratedSchema<?>>map(GeneratedSchema::of).toList();
    List<Form> forms = schemas.stream().map(variant -> record(variant, place)).toList();
    return new Form(
        new ColumnType.Struct(
            IntStream.range(0, forms.size())
                .mapToObj(i -> new Column(schemas.get(i).name(), forms.get(i).type, true))
                .toList()),
        value -> {
          Object[] values = new Object[forms.size()];
          for (int i = 0; i < values.length; i++) {
            if (schemas.get(i).match(value) != null) {
              values[i] = forms.get(i).convert.apply(value);
            }
          }
          return values;
        });
  }

  private Form list(FieldType type, FieldPlace place) {
    Slot element = slot("element", type, false, place.inside(0));
    return new Form(
        new ColumnType.ListOf(element.column),
        value -> Elements.map((Collection<?>) value, element::convert));
  }

  private Form map(FieldType.MapOf map, FieldPlace place) {
    if (map.key() instanceof FieldType.OptionalOf) {
      throw new TenonException(
          "`" + place.path() + "` has optional keys, which a map column cannot hold; use Json");
    }
    Slot key = slot("key", map.key(), false, place.inside(0));
    Slot value = slot("value", map.value(), false, place.inside(1));
    return new Form(
        new ColumnType.MapOf(key.column, value.column),
        given ->
            Elements.map(
                ((Map<?, ?>) given).entrySet(),
                entry ->
                    new Object[] {key.convert(entry.getKey()), value.convert(entry.getValue())}));
  }
}
