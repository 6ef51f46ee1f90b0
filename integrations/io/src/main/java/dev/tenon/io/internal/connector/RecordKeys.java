package dev.tenon.io.internal.connector;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.Fields;
import dev.tenon.io.connector.Values;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's {@code @Key} in canonical form, in which 1.0 equals 1.00. */
final class RecordKeys {
  private final RecordSchema<?> schema;
  private final List<Integer> indexes;

  RecordKeys(RecordSchema<?> schema) {
    this.schema = schema;
    indexes = Fields.keyOf(schema).stream().map(schema.fields()::indexOf).toList();
  }

  Object of(Object record) {
    List<@Nullable Object> values = Values.ofFields(schema, record, (index, value) -> value);
    return indexes.stream()
        .<@Nullable Object>map(index -> canonical(values.get(index), schema.fields().get(index)))
        .toList();
  }

  private static @Nullable Object canonical(@Nullable Object value, SchemaField field) {
    return value == null ? null : canonical(value, field.type());
  }

  private static Object canonical(Object value, FieldType type) {
    if (type instanceof FieldType.RecordOf nested) {
      List<SchemaField> fields = nested.schema().fields();
      return Values.ofFields(
          nested.schema(), value, (index, own) -> canonical(own, fields.get(index).type()));
    } else if (value instanceof BigDecimal number) {
      return number.stripTrailingZeros();
    } else if (value instanceof Double || value instanceof Float) {
      return dev.tenon.spi.Values.key(((Number) value).doubleValue());
    } else if (value instanceof byte[] bytes) {
      return ByteBuffer.wrap(bytes);
    }
    return value instanceof OffsetDateTime ? value.toString() : value;
  }
}
