package dev.tenon.openlineage;

import dev.tenon.FieldType;
import dev.tenon.Outline;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** A field at any depth, as an {@link Outline.Field} describes it. */
record Column(String path, String externalPath, String type) {
  static List<Column> allOf(Outline.Step step) {
    return step.fields().stream()
        .map(field -> new Column(field.path(), field.externalPath(), field.type()))
        .toList();
  }

  /** The same for rows that go through no method, and so have no outline. */
  static List<Column> allOf(RecordSchema<?> schema) {
    List<Column> all = new ArrayList<>();
    add(schema, "", "", new HashSet<>(), all);
    return all;
  }

  private static void add(
      RecordSchema<?> schema,
      String path,
      String external,
      Set<RecordSchema<?>> enclosing,
      List<Column> all) {
    if (!enclosing.add(schema)) {
      return;
    }
    for (SchemaField field : schema.fields()) {
      Column column =
          new Column(
              path + field.name(),
              external + field.externalName(),
              nameOf(field.type()) + (field.optional() ? "?" : ""));
      all.add(column);
      if (innermost(field.type()) instanceof FieldType.RecordOf nested) {
        add(nested.schema(), column.path + ".", column.externalPath + ".", enclosing, all);
      }
    }
    enclosing.remove(schema);
  }

  private static FieldType innermost(FieldType type) {
    if (type instanceof FieldType.ListOf list) {
      return innermost(list.element());
    } else if (type instanceof FieldType.SetOf set) {
      return innermost(set.element());
    }
    return type instanceof FieldType.OptionalOf maybe ? innermost(maybe.value()) : type;
  }

  private static String nameOf(FieldType type) {
    if (type instanceof FieldType.Scalar scalar) {
      return nameOf(scalar);
    } else if (type instanceof FieldType.ListOf list) {
      return "List<" + nameOf(list.element()) + ">";
    } else if (type instanceof FieldType.SetOf set) {
      return "Set<" + nameOf(set.element()) + ">";
    } else if (type instanceof FieldType.MapOf map) {
      return "Map<" + nameOf(map.key()) + ", " + nameOf(map.value()) + ">";
    } else if (type instanceof FieldType.OptionalOf maybe) {
      return nameOf(maybe.value()) + "?";
    } else if (type instanceof FieldType.EnumOf constants) {
      return constants.name();
    } else if (type instanceof FieldType.SealedOf sealed) {
      return sealed.name();
    }
    return type instanceof FieldType.TextOf ? "String" : "record";
  }

  private static String nameOf(FieldType.Scalar type) {
    return switch (type) {
      case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, CHAR ->
          type.name().toLowerCase(Locale.ROOT);
      case STRING -> "String";
      case DECIMAL -> "BigDecimal";
      case BIG_INTEGER -> "BigInteger";
      case UUID -> "UUID";
      case BYTES -> "byte[]";
      case DATE -> "LocalDate";
      case TIME -> "LocalTime";
      case DATE_TIME -> "LocalDateTime";
      case INSTANT -> "Instant";
      case OFFSET_DATE_TIME -> "OffsetDateTime";
      case DURATION -> "Duration";
    };
  }
}
