package dev.tenon.avro;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.connector.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.JsonProperties;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.jspecify.annotations.Nullable;

/** Makes the schema of a record, and the way from its values to that schema's. */
final class Encodings {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

  private final DecimalType decimals;

  /** By a record's schema, or by an enum's constants. A file defines each just once. */
  private final Map<Object, Encoding> named = new HashMap<>();

  private final Map<String, Integer> namesTaken = new HashMap<>();

  /**
   * Where a value stands in the nearest record.
   *
   * @param path as a {@code Limit} has it
   */
  record Place(RecordSchema<?> record, SchemaField field, String path) {
    Place inside(int part) {
      return new Place(record, field, path + "/" + part);
    }
  }

  Encodings(DecimalType decimals) {
    this.decimals = decimals;
  }

  Encoding ofRecord(RecordSchema<?> record) {
    Encoding known = named.get(record);
    if (known != null) {
      return known;
    }
    try {
      Schema schema = Schema.createRecord(record.name(), null, namespaceFor(record.name()), false);
      List<Encoding> members = new ArrayList<>();
      Encoding encoding =
          new Encoding(
              schema,
              value ->
                  datumOf(
                      schema,
                      Values.ofFields(
                          record, value, (i, own) -> members.get(i).datum().apply(own))));
      // Noted before it is filled, as the record may hold itself.
      named.put(record, encoding);
      List<Schema.Field> fields = new ArrayList<>();
      for (SchemaField field : record.fields()) {
        Encoding present = of(field.type(), new Place(record, field, field.name()));
        members.add(present);
        fields.add(
            field.optional()
                ? new Schema.Field(
                    nameOf(field), orNull(present.schema()), null, JsonProperties.NULL_VALUE)
                : new Schema.Field(nameOf(field), present.schema()));
      }
      schema.setFields(fields);
      return encoding;
    } catch (AvroRuntimeException e) {
      throw new TenonException(record.name() + " cannot be written as Avro: " + e.getMessage(), e);
    }
  }

  private static GenericData.Record datumOf(Schema schema, List<@Nullable Object> values) {
    GenericData.Record datum = new GenericData.Record(schema);
    for (int i = 0; i < values.size(); i++) {
      datum.put(i, values.get(i));
    }
    return datum;
  }

  /** A field is read by its Java name too. */
  private static String nameOf(SchemaField field) {
    return NAME.matcher(field.externalName()).matches() ? field.externalName() : field.name();
  }

  /** Two types of one simple name need two namespaces. */
  private String namespaceFor(String name) {
    int count = namesTaken.merge(name, 1, Integer::sum);
    return count == 1 ? "tenon" : "tenon" + count;
  }

  private static Schema orNull(Schema present) {
    return Schema.createUnion(
        Stream.concat(
                Stream.of(Schema.create(Schema.Type.NULL)),
                present.isUnion() ? present.getTypes().stream() : Stream.of(present))
            .toList());
  }

  private Encoding of(FieldType type, Place place) {
    if (type instanceof FieldType.Scalar scalar) {
      return SingleEncodings.of(scalar, place, decimals);
    } else if (type instanceof FieldType.EnumOf constants) {
      return named.computeIfAbsent(constants.constants(), unused -> ofEnum(constants));
    } else if (type instanceof FieldType.RecordOf nested) {
      return ofRecord(nested.schema());
    } else if (type instanceof FieldType.SealedOf sealed) {
      return ofVariants(sealed);
    } else if (type instanceof FieldType.ListOf list) {
      return ofArray(of(list.element(), place.inside(0)));
    } else if (type instanceof FieldType.SetOf set) {
      return ofArray(of(set.element(), place.inside(0)));
    } else if (type instanceof FieldType.MapOf map) {
      return ofMap(map, place);
    } else if (type instanceof FieldType.OptionalOf maybe) {
      Encoding present = of(maybe.value(), place);
      return new Encoding(orNull(present.schema()), present.datum());
    }
    return Encoding.of(Schema.Type.STRING, value -> value);
  }

  private Encoding ofEnum(FieldType.EnumOf type) {
    Schema schema =
        Schema.createEnum(
            type.name(),
            null,
            namespaceFor(type.name()),
            type.constants().stream().map(Enum::name).toList());
    return new Encoding(
        schema, value -> new GenericData.EnumSymbol(schema, ((Enum<?>) value).name()));
  }

  private Encoding ofVariants(FieldType.SealedOf sealed) {
    Map<RecordSchema<?>, Encoding> variants = new LinkedHashMap<>();
    sealed.variants().forEach(variant -> variants.put(variant, ofRecord(variant)));
    return new Encoding(
        Schema.createUnion(variants.values().stream().map(Encoding::schema).toList()),
        value ->
            requireNonNull(variants.get(Values.variantOf(sealed, value))).datum().apply(value));
  }

  private static Encoding ofArray(Encoding element) {
    return new Encoding(
        Schema.createArray(element.schema()), value -> data((Collection<?>) value, element));
  }

  private static List<@Nullable Object> data(Collection<?> values, Encoding encoding) {
    return Values.ofElements(values, (index, value) -> encoding.datum().apply(value));
  }

  /** Avro's maps have text for keys. One whose keys have no text is an array of entries. */
  private Encoding ofMap(FieldType.MapOf type, Place place) {
    Encoding values = of(type.value(), place.inside(1));
    if (Values.isSingle(type.key())) {
      Encoding keys = Encoding.of(Schema.Type.STRING, key -> Values.text(key, place.field));
      return new Encoding(
          Schema.createMap(values.schema()),
          value -> {
            Map<@Nullable Object, @Nullable Object> datum = new LinkedHashMap<>();
            List<?> unused = entries((Map<?, ?>) value, keys, values, datum::put);
            return datum;
          });
    }
    Encoding keys = of(type.key(), place.inside(0));
    Schema entry =
        Schema.createRecord(
            "Entry",
            null,
            namespaceFor("Entry"),
            false,
            List.of(
                new Schema.Field("key", keys.schema()),
                new Schema.Field("value", values.schema())));
    return new Encoding(
        Schema.createArray(entry),
        map ->
            entries(
                (Map<?, ?>) map,
                keys,
                values,
                (key, value) -> datumOf(entry, Arrays.asList(key, value))));
  }

  private static List<@Nullable Object> entries(
      Map<?, ?> map,
      Encoding keys,
      Encoding values,
      BiFunction<@Nullable Object, @Nullable Object, @Nullable Object> entry) {
    List<@Nullable Object> keyData = data(map.keySet(), keys);
    List<@Nullable Object> valueData = data(map.values(), values);
    List<@Nullable Object> entries = new ArrayList<>();
    for (int i = 0; i < keyData.size(); i++) {
      entries.add(entry.apply(keyData.get(i), valueData.get(i)));
    }
    return entries;
  }
}
