package dev.tenon.io.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.tenon.spi.FieldWriter;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record as an object, leaving out what is absent.
 *
 * <p>Keys and punctuation are encoded once and written raw, which takes a third less time than
 * having the generator keep track of where it is.
 */
final class ObjectWriter<R> implements ValueWriters.ValueWriter, FieldWriter {
  private final GeneratedSchema<R> schema;
  private final JsonGenerator out;
  private final ScalarWriter scalars;
  private final SerializedString[] firstKeys;
  private final SerializedString[] laterKeys;
  private final boolean[] isRaw;
  private final ValueWriters.ValueWriter[] writers;
  private int fields;
  private boolean empty;

  ObjectWriter(GeneratedSchema<R> schema, JsonGenerator out, ScalarWriter scalars) {
    this.scalars = scalars;
    this.schema = schema;
    this.out = out;
    firstKeys = keys(schema, "{");
    isRaw = new boolean[schema.fields().size()];
    for (int field = 0; field < isRaw.length; field++) {
      isRaw[field] = RawJson.isNamed(schema.fields().get(field).format());
    }
    laterKeys = keys(schema, ",");
    writers = new ValueWriters.ValueWriter[firstKeys.length];
  }

  private static SerializedString[] keys(GeneratedSchema<?> schema, String before) {
    return schema.fields().stream()
        .map(field -> new SerializedString(before + Jackson.quoted(field.externalName()) + ":"))
        .toArray(SerializedString[]::new);
  }

  /** Gives the writer of the next field. Every field has one before anything is written. */
  void addField(ValueWriters.ValueWriter writer) {
    writers[fields++] = writer;
  }

  @Override
  public void write(Object value) throws IOException {
    empty = true;
    writeRest(requireNonNull(schema.match(value)));
  }

  /** Writes the value with a tag that names its record, if it is of this one. */
  boolean writeIfVariant(Object value, String quotedTag) throws IOException {
    R variant = schema.match(value);
    if (variant == null) {
      return false;
    }
    out.writeRaw("{" + quotedTag + ":");
    out.writeString(schema.name());
    empty = false;
    writeRest(variant);
    return true;
  }

  private void writeRest(R value) throws IOException {
    schema.write(value, this);
    if (empty) {
      out.writeRaw('{');
    }
    out.writeRaw('}');
    // A record that holds itself goes on in the object around this one, which has a key by now.
    empty = false;
  }

  private void key(int field) throws IOException {
    out.writeRaw(empty ? firstKeys[field] : laterKeys[field]);
    empty = false;
  }

  @Override
  public void putInt(int field, int value) throws IOException {
    key(field);
    out.writeNumber(value);
  }

  @Override
  public void putLong(int field, long value) throws IOException {
    key(field);
    out.writeNumber(value);
  }

  @Override
  public void putDouble(int field, double value) throws IOException {
    key(field);
    scalars.write(value);
  }

  @Override
  public void put(int field, @Nullable Object value) throws IOException {
    if (value instanceof String text && !isRaw[field]) {
      key(field);
      scalars.write(text);
    } else if (value != null) {
      key(field);
      writers[field].write(value);
    }
  }
}
