package dev.tenon.io.internal.typed;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.typed.ColumnType.Column;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import dev.tenon.spi.GeneratedSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of some typed columns holds each field of a record, and how its values convert. They
 * bind by name, as a header's do.
 */
final class ColumnMatcher {
  private static final Bound UNREAD = new Bound(ColumnType.Empty.SKIPPED, value -> value);

  private final String source;
  private final List<String> errors = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  /** A column with only the parts of it that are read, and what makes a field's value of it. */
  record Bound(ColumnType read, UnaryOperator<Object> convert) {
    @Nullable Object value(@Nullable Object stored, boolean optional) {
      if (stored == null && !optional) {
        throw new Rejected("missing-value", "", "is null, but a value is required");
      }
      return stored == null ? null : convert.apply(stored);
    }
  }

  record BoundField(int index, SchemaField field, int column, Bound bound) {}

  record BoundRecord(ColumnType.Struct read, List<BoundField> fields) {
    void fill(@Nullable Object[] values, Columns batch, int row) {
      Rejected found = null;
      for (BoundField each : fields) {
        try {
          batch.set(each.index, row, each.bound.value(values[each.column], each.field.optional()));
        } catch (Rejected rejected) {
          found = rejected.under(each.field.name(), found);
        }
      }
      Rejected.raise(found);
    }
  }

  ColumnMatcher(String source) {
    this.source = source;
  }

  BoundRecord match(
      GeneratedSchema<?> schema,
      ColumnType.Struct columns,
      IntPredicate needed,
      IntPredicate given) {
    BoundRecord root = record(schema, columns, FieldPlace.TOP, needed, given);
    if (errors.isEmpty()
        && warnings.size() >= schema.fields().size()
        && !bindsAny(schema, columns)) {
      errors.add("no field has a column; the columns here are " + names(columns));
    }
    if (!errors.isEmpty()) {
      throw new TenonException(
          source + " cannot be read as " + schema.name() + ":\n  " + String.join("\n  ", errors));
    }
    return root;
  }

  /** One for each optional field that has no column. */
  List<Problem> warnings() {
    return warnings;
  }

  private static NameIndex indexOf(GeneratedSchema<?> schema) {
    return NameIndex.ofFields(schema.fields());
  }

  private static boolean bindsAny(GeneratedSchema<?> schema, ColumnType.Struct struct) {
    NameIndex names = indexOf(schema);
    return struct.columns().stream().anyMatch(column -> names.find(column.name()) != null);
  }

  private static String names(ColumnType.Struct struct) {
    return Names.listed(struct.columns().stream().map(Column::name).toList());
  }

  private BoundRecord record(
      GeneratedSchema<?> schema,
      ColumnType.Struct struct,
      FieldPlace place,
      IntPredicate needed,
      IntPredicate given) {
    NameIndex names = indexOf(schema);
    List<Column> read = skipped(struct);
    List<BoundField> fields = new ArrayList<>();
    for (int index = 0; index < schema.fields().size(); index++) {
      if (given.test(index)) {
        continue;
      }
      SchemaField field = schema.fields().get(index);
      FieldPlace own = place.field(schema, field);
      int column = columnOf(index, names, struct, own);
      if (column < 0) {
        lack(field, own, names, struct);
        continue;
      }
      Bound bound = bind(field.type(), struct.columns().get(column), own);
      if (needed.test(index)) {
        read.set(column, read.get(column).with(bound.read));
        fields.add(new BoundField(index, field, column, bound));
      }
    }
    return new BoundRecord(new ColumnType.Struct(read), fields);
  }

  private static List<Column> skipped(ColumnType.Struct struct) {
    return new ArrayList<>(struct.columns().stream().map(each -> each.with(UNREAD.read)).toList());
  }

  /** The column whose name fits best, or -1. */
  private int columnOf(int index, NameIndex names, ColumnType.Struct struct, FieldPlace place) {
    List<Integer> best = names.best(index, struct.columns().stream().map(Column::name).toList());
    if (best.size() > 1) {
      errors.add(
          "`%s` stands twice, as %s; rename one"
              .formatted(
                  place.path(),
                  Names.listed(best.stream().map(i -> struct.columns().get(i).name()).toList())));
    }
    return best.isEmpty() ? -1 : best.get(0);
  }

  private void lack(
      SchemaField field, FieldPlace place, NameIndex names, ColumnType.Struct struct) {
    List<String> strangers =
        struct.columns().stream()
            .map(Column::name)
            .filter(name -> names.find(name) == null)
            .toList();
    String message =
        "no column for `"
            + place.path()
            + "`"
            + Names.suggestion(NameIndex.namesOf(field), strangers);
    if (field.optional()) {
      warnings.add(
          Problem.of("missing-column", place.path(), "", message + ", so it is absent in every row")
              .at(source, 0));
    } else {
      errors.add(message + "; the columns there are " + names(struct));
    }
  }

  private Bound bind(FieldType type, Column column, FieldPlace place) {
    ColumnType given = column.type();
    Bound bound = null;
    if (given == ColumnType.Empty.NULL) {
      bound = UNREAD;
    } else if (given instanceof ColumnType.Single single && ValueParsers.isSingle(type)) {
      UnaryOperator<Object> convert = Conversions.of(single, type, place);
      bound = convert == null ? null : new Bound(given, convert);
    } else if (type instanceof FieldType.RecordOf nested) {
      bound = nested(GeneratedSchema.of(nested.schema()), given, place);
    } else if (type instanceof FieldType.SealedOf sealed
        && given instanceof ColumnType.Struct struct) {
      bound = variants(sealed, struct, place);
    } else if (type instanceof FieldType.ListOf list && given instanceof ColumnType.ListOf stored) {
      bound = list(list.element(), stored, place, Collections::unmodifiableList);
    } else if (type instanceof FieldType.SetOf set && given instanceof ColumnType.ListOf stored) {
      bound =
          list(
              set.element(),
              stored,
              place,
              all -> Collections.unmodifiableSet(new LinkedHashSet<>(all)));
    } else if (type instanceof FieldType.MapOf map && given instanceof ColumnType.MapOf stored) {
      bound = map(map, stored, place);
    }
    if (bound == null) {
      errors.add(
          "`%s` is %s, but its column %s is %s"
              .formatted(
                  place.path(),
                  FieldTypeNames.describe(type),
                  Quotes.around(column.name()),
                  given.describe()));
    }
    return bound == null ? UNREAD : bound;
  }

  private @Nullable Bound nested(GeneratedSchema<?> schema, ColumnType given, FieldPlace place) {
    if (schema.fields().isEmpty() && !(given instanceof ColumnType.Foreign)) {
      return new Bound(given, unused -> build(schema, new Columns(List.of(), 1)));
    }
    if (!(given instanceof ColumnType.Struct struct)) {
      return null;
    }
    BoundRecord record = record(schema, struct, place, any -> true, any -> false);
    Columns one = new Columns(schema.fields(), 1);
    return new Bound(
        record.read,
        values -> {
          record.fill((Object[]) values, one, 0);
          return build(schema, one);
        });
  }

  private static Object build(GeneratedSchema<?> schema, Columns one) {
    try {
      return schema.read(one, 0);
    } catch (RuntimeException e) {
      throw new Rejected(BadValue.from(e, "", "").problemsAt("", 0));
    }
  }

  private Bound variants(FieldType.SealedOf sealed, ColumnType.Struct struct, FieldPlace place) {
    List<String> known = sealed.variants().stream().map(RecordSchema::name).toList();
    NameIndex names = NameIndex.of(known);
    List<Column> read = skipped(struct);
    Map<Integer, Bound> byColumn = new LinkedHashMap<>();
    for (int i = 0; i < known.size(); i++) {
      int column = columnOf(i, names, struct, place);
      if (column >= 0) {
        Bound bound =
            bind(
                new FieldType.RecordOf(sealed.variants().get(i)),
                struct.columns().get(column),
                place);
        read.set(column, read.get(column).with(bound.read));
        byColumn.put(column, bound);
      }
    }
    if (byColumn.isEmpty()) {
      errors.add(
          "`%s` needs a column for one of %s; the columns there are %s"
              .formatted(place.path(), String.join(", ", known), names(struct)));
    }
    return new Bound(
        new ColumnType.Struct(read),
        given -> {
          Object[] values = (Object[]) given;
          List<Map.Entry<Integer, Bound>> set =
              byColumn.entrySet().stream().filter(each -> values[each.getKey()] != null).toList();
          if (set.size() != 1) {
            throw new Rejected(
                "not-one-of",
                "",
                "has " + set.size() + " of " + String.join(", ", known) + ", and needs just one");
          }
          return set.get(0).getValue().convert.apply(values[set.get(0).getKey()]);
        });
  }

  /** An element, a key or a value, as Java holds it. */
  private record Element(Column read, UnaryOperator<@Nullable Object> convert) {}

  private Element element(FieldType type, Column column, FieldPlace place) {
    if (!(type instanceof FieldType.OptionalOf maybe)) {
      Bound bound = bind(type, column, place);
      return new Element(column.with(bound.read), stored -> bound.value(stored, false));
    }
    Bound bound = bind(maybe.value(), column, place);
    return new Element(
        column.with(bound.read),
        stored ->
            maybe.wrapped()
                ? Optional.ofNullable(bound.value(stored, true))
                : bound.value(stored, true));
  }

  private Bound list(
      FieldType type,
      ColumnType.ListOf stored,
      FieldPlace place,
      Function<List<@Nullable Object>, Object> finish) {
    Element element = element(type, stored.element(), place.inside(0));
    return new Bound(
        new ColumnType.ListOf(element.read),
        values -> finish.apply(Elements.map((List<?>) values, element.convert)));
  }

  private Bound map(FieldType.MapOf type, ColumnType.MapOf stored, FieldPlace place) {
    Element key = element(type.key(), stored.key(), place.inside(0));
    Element value = element(type.value(), stored.value(), place.inside(1));
    return new Bound(
        new ColumnType.MapOf(key.read, value.read),
        entries -> {
          Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
          List<?> unused =
              Elements.map((List<?>) entries, entry -> put(map, (Object[]) entry, key, value));
          return Collections.unmodifiableMap(map);
        });
  }

  private static @Nullable Object put(
      Map<@Nullable Object, @Nullable Object> map, Object[] entry, Element keys, Element values) {
    Object key = keys.convert.apply(entry[0]);
    if (map.containsKey(key)) {
      String text = String.valueOf(key);
      throw new Rejected("duplicate-key", text, "the key " + Quotes.around(text) + " stands twice");
    }
    return map.put(key, values.convert.apply(entry[1]));
  }
}
