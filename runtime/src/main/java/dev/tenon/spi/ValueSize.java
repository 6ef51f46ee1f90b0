package dev.tenon.spi;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Estimates the heap that the values in {@link Columns} take, from their texts and elements. */
final class ValueSize implements FieldWriter {
  private static final int VALUE_BYTES = 16;

  /** Records that hold themselves are followed no deeper. */
  private static final int MOST_DEPTH = 32;

  private final List<SchemaField> fields;
  private final int depth;
  private long bytes;

  private ValueSize(List<SchemaField> fields, int depth) {
    this.fields = fields;
    this.depth = depth;
  }

  static long of(FieldType type, @Nullable Object value) {
    return of(type, value, 0);
  }

  private static long of(FieldType type, @Nullable Object value, int depth) {
    long bytes = VALUE_BYTES;
    if (value == null || depth == MOST_DEPTH) {
      return 0;
    } else if (value instanceof String text) {
      bytes += text.length();
    } else if (value instanceof byte[] array) {
      bytes += array.length;
    } else if (type instanceof FieldType.OptionalOf maybe) {
      bytes +=
          of(maybe.value(), value instanceof Optional<?> held ? held.orElse(null) : value, depth);
    } else if (type instanceof FieldType.RecordOf record) {
      bytes += ofRecord(GeneratedSchema.of(record.schema()), value, depth);
    } else if (type instanceof FieldType.SealedOf sealed) {
      for (RecordSchema<?> variant : sealed.variants()) {
        bytes += ofRecord(GeneratedSchema.of(variant), value, depth);
      }
    } else if (type instanceof FieldType.MapOf map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        bytes +=
            of(map.key(), entry.getKey(), depth + 1) + of(map.value(), entry.getValue(), depth + 1);
      }
    } else if (value instanceof Collection<?> elements) {
      FieldType element =
          type instanceof FieldType.ListOf list
              ? list.element()
              : ((FieldType.SetOf) type).element();
      for (Object each : elements) {
        bytes += of(element, each, depth + 1);
      }
    }
    return bytes;
  }

  private static <R> long ofRecord(GeneratedSchema<R> schema, Object value, int depth) {
    ValueSize size = new ValueSize(schema.fields(), depth + 1);
    R record = schema.match(value);
    try {
      if (record != null) {
        schema.write(record, size);
      }
    } catch (IOException | RuntimeException foundWhenTheRowIsChecked) {
      // What was counted so far will do.
    }
    return size.bytes;
  }

  @Override
  public void putInt(int field, int value) {
    bytes += Integer.BYTES;
  }

  @Override
  public void putLong(int field, long value) {
    bytes += Long.BYTES;
  }

  @Override
  public void putDouble(int field, double value) {
    bytes += Double.BYTES;
  }

  @Override
  public void put(int field, @Nullable Object value) {
    bytes += of(fields.get(field).type(), value, depth);
  }
}
