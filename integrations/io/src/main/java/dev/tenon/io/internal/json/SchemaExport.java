package dev.tenon.io.internal.json;

import static dev.tenon.io.internal.json.JsonTrees.object;
import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.internal.values.TimeCount;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A record's JSON Schema. Each record in it is defined once, so that one may hold itself. */
public final class SchemaExport {
  private static final String DRAFT = "https://json-schema.org/draft/2020-12/schema";
  private static final String CLOCK = "\\d{2}:\\d{2}(:\\d{2}(\\.\\d{1,9})?)?";

  private final Map<RecordSchema<?>, String> references = new HashMap<>();
  private final Map<String, Object> definitions = new LinkedHashMap<>();

  /** A place in a field, with what the record says of that field. */
  private record Place(String path, List<Limit> ofRecord, Optional<String> format) {
    Place part(int index) {
      return new Place(path + "/" + index, ofRecord, format);
    }

    List<Limit> limits() {
      return ofRecord.stream().filter(limit -> limit.path().equals(path)).toList();
    }

    boolean has(Limit.Kind kind) {
      return limits().stream().anyMatch(limit -> limit.kind() == kind);
    }
  }

  private SchemaExport() {}

  public static Map<String, Object> of(RecordSchema<?> schema) {
    SchemaExport export = new SchemaExport();
    export.references.put(schema, "#");
    Map<String, Object> root = object("$schema", DRAFT);
    root.putAll(export.record(schema));
    if (!export.definitions.isEmpty()) {
      root.put("$defs", export.definitions);
    }
    return root;
  }

  private Map<String, Object> record(RecordSchema<?> schema) {
    List<Limit> limits = GeneratedSchema.of(schema).limits();
    Map<String, Object> properties = object();
    List<String> required = new ArrayList<>();
    for (SchemaField field : schema.fields()) {
      Place place = new Place(field.name(), limits, field.format());
      properties.put(
          field.externalName(),
          value(
              field.optional() ? new FieldType.OptionalOf(field.type(), false) : field.type(),
              place));
      if (!field.optional() || place.has(Limit.Kind.PRESENT)) {
        required.add(field.externalName());
      }
    }
    return object(
        "title", schema.name(), "type", "object", "properties", properties, "required", required);
  }

  private Map<String, Object> reference(RecordSchema<?> schema) {
    if (!references.containsKey(schema)) {
      String name = schema.name().replaceAll("\\W", "_");
      while (definitions.containsKey(name)) {
        name += "_";
      }
      references.put(schema, "#/$defs/" + name);
      definitions.put(name, object());
      definitions.put(name, record(schema));
    }
    return object("$ref", requireNonNull(references.get(schema)));
  }

  private Map<String, Object> value(FieldType type, Place place) {
    if (place.has(Limit.Kind.ABSENT)) {
      return object("type", "null");
    }
    if (type instanceof FieldType.OptionalOf optional) {
      Map<String, Object> present = value(optional.value(), place);
      return place.has(Limit.Kind.PRESENT)
          ? present
          : object("anyOf", List.of(present, object("type", "null")));
    }
    Map<String, Object> schema = unconstrained(type, place);
    place.limits().forEach(limit -> LimitKeywords.add(limit, schema));
    return schema;
  }

  private Map<String, Object> unconstrained(FieldType type, Place place) {
    if (RawJson.isNamed(place.format)) {
      return object();
    } else if (TimeCount.isNamed(place.format)) {
      return object("type", "number");
    } else if (type instanceof FieldType.RecordOf nested) {
      return reference(nested.schema());
    } else if (type instanceof FieldType.SealedOf sealed) {
      return object(
          "oneOf",
          sealed.variants().stream()
              .map(each -> variant(each, VariantTags.USUAL.keyOf(sealed)))
              .toList());
    } else if (type instanceof FieldType.ListOf list) {
      return object("type", "array", "items", value(list.element(), place.part(0)));
    } else if (type instanceof FieldType.SetOf set) {
      return object(
          "type", "array", "items", value(set.element(), place.part(0)), "uniqueItems", true);
    } else if (type instanceof FieldType.MapOf map) {
      return map(map, place);
    } else if (type instanceof FieldType.EnumOf constants) {
      return object(
          "type", "string", "enum", constants.constants().stream().map(Enum::name).toList());
    } else if (type instanceof FieldType.TextOf choice) {
      return object("type", "string", "enum", choice.values());
    }
    return place.format.isPresent() ? object("type", "string") : scalar((FieldType.Scalar) type);
  }

  private Map<String, Object> variant(RecordSchema<?> variant, String tag) {
    Map<String, Object> schema = reference(variant);
    schema.putAll(
        object(
            "properties", object(tag, object("const", variant.name())), "required", List.of(tag)));
    return schema;
  }

  private Map<String, Object> map(FieldType.MapOf map, Place place) {
    Map<String, Object> key = value(map.key(), place.part(0));
    Map<String, Object> value = value(map.value(), place.part(1));
    if (!ValueParsers.isSingle(map.key())) {
      return object(
          "type",
          "array",
          "items",
          object(
              "type", "array", "prefixItems", List.of(key, value), "minItems", 2, "maxItems", 2));
    }
    Map<String, Object> schema = object("type", "object", "additionalProperties", value);
    if ("string".equals(key.get("type")) && key.size() > 1) {
      schema.put("propertyNames", key);
    }
    return schema;
  }

  private static Map<String, Object> scalar(FieldType.Scalar type) {
    return switch (type) {
      case BOOLEAN -> object("type", "boolean");
      case BYTE -> whole(Byte.MAX_VALUE);
      case SHORT -> whole(Short.MAX_VALUE);
      case INT -> whole(Integer.MAX_VALUE);
      case LONG -> whole(Long.MAX_VALUE);
      case BIG_INTEGER -> object("type", "integer");
      case FLOAT, DOUBLE, DECIMAL -> object("type", "number");
      case STRING -> object("type", "string");
      case CHAR ->
          object("type", "string", "minLength", BigDecimal.ONE, "maxLength", BigDecimal.ONE);
      case UUID -> object("type", "string", "format", "uuid");
      case BYTES -> object("type", "string", "contentEncoding", "base64");
      case DATE -> object("type", "string", "format", "date");
      case INSTANT, OFFSET_DATE_TIME -> object("type", "string", "format", "date-time");
      // The standard formats insist on an offset, and allow no sign or fraction in a duration.
      case TIME -> object("type", "string", "pattern", "^" + CLOCK + "$");
      case DATE_TIME ->
          object("type", "string", "pattern", "^[-+]?\\d{4,}-\\d{2}-\\d{2}T" + CLOCK + "$");
      case DURATION -> object("type", "string", "pattern", "^-?P[-0-9.DTHMS]+$");
    };
  }

  private static Map<String, Object> whole(long max) {
    return object(
        "type",
        "integer",
        "minimum",
        BigDecimal.valueOf(-max - 1),
        "maximum",
        BigDecimal.valueOf(max));
  }
}
