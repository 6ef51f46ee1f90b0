package dev.tenon.mongodb;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.Fields;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.connector.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.bson.BsonArray;
import org.bson.BsonBinary;
import org.bson.BsonBoolean;
import org.bson.BsonDateTime;
import org.bson.BsonDecimal128;
import org.bson.BsonDocument;
import org.bson.BsonDouble;
import org.bson.BsonInt32;
import org.bson.BsonInt64;
import org.bson.BsonNull;
import org.bson.BsonObjectId;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.types.Decimal128;
import org.bson.types.ObjectId;

/**
 * Records as documents. An absent field is left out.
 *
 * @param objectIds the names of the fields whose texts must be {@code ObjectId}s
 */
record Documents(Set<String> objectIds) {
  static final String ID = "_id";

  /** Capitals would come back as small letters. */
  private static final Pattern OBJECT_ID = Pattern.compile("[0-9a-f]{24}");

  /** Whether a filter or an update takes it for a name, and not for a path or an operator. */
  static boolean isPlainName(String name) {
    return !name.isEmpty() && !name.startsWith("$") && !name.contains(".");
  }

  BsonDocument of(RecordSchema<?> schema, Object record) {
    return addTo(new BsonDocument(), schema, record);
  }

  private BsonDocument addTo(BsonDocument document, RecordSchema<?> schema, Object record) {
    List<SchemaField> fields = schema.fields();
    List<?> values =
        Values.ofFields(
            schema, record, (i, value) -> of(fields.get(i).type(), fields.get(i), value));
    for (int i = 0; i < fields.size(); i++) {
      if (values.get(i) instanceof BsonValue value) {
        document.put(fields.get(i).externalName(), value);
      }
    }
    return document;
  }

  private BsonValue of(FieldType type, SchemaField field, Object value) {
    if (type instanceof FieldType.Scalar scalar) {
      return single(scalar, field, value);
    } else if (type instanceof FieldType.RecordOf nested) {
      return of(nested.schema(), value);
    } else if (type instanceof FieldType.SealedOf sealed) {
      RecordSchema<?> variant = Values.variantOf(sealed, value);
      String key = Fields.find(variant, "type").isPresent() ? DocumentReader.TYPE_KEY : "type";
      return addTo(new BsonDocument(key, new BsonString(variant.name())), variant, value);
    } else if (type instanceof FieldType.ListOf list) {
      return array(list.element(), field, (Collection<?>) value);
    } else if (type instanceof FieldType.SetOf set) {
      return array(set.element(), field, (Collection<?>) value);
    } else if (type instanceof FieldType.MapOf map) {
      return entries(map, field, (Map<?, ?>) value);
    }
    return type instanceof FieldType.OptionalOf maybe
        ? of(maybe.value(), field, value)
        : new BsonString(Values.text(value, field));
  }

  private BsonArray array(FieldType element, SchemaField field, Collection<?> elements) {
    return new BsonArray(
        Values.ofElements(elements, (index, value) -> of(element, field, value)).stream()
            .map(value -> requireNonNullElse((BsonValue) value, BsonNull.VALUE))
            .toList());
  }

  /** A map whose keys have no text is an array of entries. */
  private BsonValue entries(FieldType.MapOf type, SchemaField field, Map<?, ?> map) {
    BsonArray values = array(type.value(), field, map.values());
    if (Values.isSingle(type.key())) {
      List<?> names = Values.ofElements(map.keySet(), (index, key) -> nameOf(key, field));
      BsonDocument document = new BsonDocument();
      for (int i = 0; i < names.size(); i++) {
        document.put((String) names.get(i), values.get(i));
      }
      return document;
    }
    BsonArray keys = array(type.key(), field, map.keySet());
    BsonArray entries = new BsonArray();
    for (int i = 0; i < keys.size(); i++) {
      entries.add(new BsonDocument("key", keys.get(i)).append("value", values.get(i)));
    }
    return entries;
  }

  private static String nameOf(Object key, SchemaField field) {
    String name = Values.text(key, field);
    if (name.indexOf(0) >= 0) {
      throw new UnfitValueException(name, "has a NUL character, which a name in BSON cannot");
    }
    return name;
  }

  private BsonValue single(FieldType.Scalar type, SchemaField field, Object value) {
    return switch (type) {
      case BOOLEAN -> BsonBoolean.valueOf((Boolean) value);
      case BYTE, SHORT, INT -> new BsonInt32(((Number) value).intValue());
      case LONG -> new BsonInt64((Long) value);
      // By its digits, so that 0.1f is stored as 0.1.
      case FLOAT -> new BsonDouble(Double.parseDouble(value.toString()));
      case DOUBLE -> new BsonDouble((Double) value);
      case DECIMAL -> decimal((BigDecimal) value);
      case BIG_INTEGER -> decimal(new BigDecimal((BigInteger) value));
      case STRING -> text((String) value, field.externalName());
      case UUID -> new BsonBinary((UUID) value);
      case BYTES -> new BsonBinary((byte[]) value);
      case DATE, DATE_TIME, INSTANT -> new BsonDateTime(Values.epochMillis(value));
      case CHAR, TIME, OFFSET_DATE_TIME, DURATION -> new BsonString(Values.text(value, field));
    };
  }

  private BsonValue text(String text, String name) {
    boolean mustBeId = objectIds.contains(name);
    if ((mustBeId || name.equals(ID)) && OBJECT_ID.matcher(text).matches()) {
      return new BsonObjectId(new ObjectId(text));
    } else if (mustBeId) {
      throw new UnfitValueException(text, "is not an ObjectId, which has 24 of 0-9 and a-f");
    }
    return new BsonString(text);
  }

  private static BsonValue decimal(BigDecimal number) {
    try {
      return new BsonDecimal128(new Decimal128(number));
    } catch (NumberFormatException e) {
      throw new UnfitValueException(number, "does not fit the 34 digits of a Decimal128; round it");
    }
  }
}
