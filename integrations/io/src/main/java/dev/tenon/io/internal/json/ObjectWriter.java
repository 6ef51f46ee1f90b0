package dev.tenon.io.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a record as an object, leaving out what is absent. */
final class ObjectWriter<R> implements ValueWriters.ValueWriter, FieldWriter {
  private final GeneratedSchema<R> schema;
  private final JsonGenerator out;
  private final SerializedString[] keys;
  private final List<ValueWriters.ValueWriter> writers = new ArrayList<>();

  ObjectWriter(GeneratedSchema<R> schema, JsonGenerator out) {
    this.schema = schema;
    this.out = out;
    keys =
        schema.fields().stream()
            .map(field -> new SerializedString(field.externalName()))
            .toArray(SerializedString[]::new);
  }

  /** Gives the writer of the next field. Every field has one before anything is written. */
  void addField(ValueWriters.ValueWriter writer) {
    writers.add(writer);
  }

  @Override
  public void write(Object value) throws IOException {
    out.writeStartObject();
    schema.write(requireNonNull(schema.match(value)), this);
    out.writeEndObject();
  }

  /** Writes the value with a tag that names its record, if it is of this one. */
  boolean writeIfVariant(Object value, SerializedString tag) throws IOException {
    R variant = schema.match(value);
    if (variant == null) {
      return false;
    }
    out.writeStartObject();
    out.writeFieldName(tag);
    out.writeString(schema.name());
    schema.write(variant, this);
    out.writeEndObject();
    return true;
  }

  @Override
  public void putInt(int field, int value) throws IOException {
    out.writeFieldName(keys[field]);
    out.writeNumber(value);
  }

  @Override
  public void putLong(int field, long value) throws IOException {
    out.writeFieldName(keys[field]);
    out.writeNumber(value);
  }

  @Override
  public void putDouble(int field, double value) throws IOException {
    out.writeFieldName(keys[field]);
    out.writeNumber(value);
  }

  @Override
  public void put(int field, @Nullable Object value) throws IOException {
    if (value != null) {
      out.writeFieldName(keys[field]);
      writers.get(field).write(value);
    }
  }
}
