package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.TimeCount;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.spi.Casts;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds the writers of a record and of everything that it holds, for one generator. */
final class ValueWriters {
  private final JsonGenerator out;
  private final ScalarWriter scalars;
  private final VariantTags tags;
  private final Map<RecordSchema<?>, ObjectWriter<?>> records = new HashMap<>();

  /** Writes a value that is present. */
  interface ValueWriter {
    void write(Object value) throws IOException;
  }

  private interface ElementWriter {
    void write(@Nullable Object value) throws IOException;
  }

  ValueWriters(JsonGenerator out, VariantTags tags) {
    this.tags = tags;
    this.out = out;
    scalars = new ScalarWriter(out);
  }

  ObjectWriter<?> ofRecord(RecordSchema<?> schema) {
    ObjectWriter<?> writer = records.get(schema);
    if (writer == null) {
      writer = new ObjectWriter<>(GeneratedSchema.of(schema), out, scalars);
      // Known before its fields are, which may lead back to it.
      records.put(schema, writer);
      for (SchemaField field : schema.fields()) {
        writer.addField(of(field.type(), field.format()));
      }
    }
    return writer;
  }

  private ValueWriter of(FieldType type, Optional<String> format) {
    if (type instanceof FieldType.RecordOf nested) {
      return ofRecord(nested.schema());
    }
    if (type instanceof FieldType.SealedOf sealed) {
      return ofSealed(sealed);
    }
    if (type instanceof FieldType.ListOf list) {
      return ofCollection(element(list.element(), format));
    }
    if (type instanceof FieldType.SetOf set) {
      return ofCollection(element(set.element(), format));
    }
    if (type instanceof FieldType.MapOf map) {
      ElementWriter value = element(map.value(), format);
      return ValueParsers.isSingle(map.key())
          ? ofMap(ValuePrinters.of(map.key(), format, ValueStyle.FIXED), value)
          : ofPairs(element(map.key(), format), value);
    }
    if (type instanceof FieldType.OptionalOf) {
      return element(type, format)::write;
    }
    Function<Object, String> printer = ValuePrinters.of(type, format, ValueStyle.FIXED);
    if (RawJson.isNamed(format)) {
      return value -> RawJson.write((String) value, out);
    } else if (TimeCount.isNamed(format)) {
      return value -> out.writeNumber(printer.apply(value));
    }
    ValueWriter asText = value -> out.writeString(printer.apply(value));
    return type instanceof FieldType.Scalar scalar ? ofScalar(scalar, asText) : asText;
  }

  private ValueWriter ofScalar(FieldType.Scalar type, ValueWriter asText) {
    return switch (type) {
      case STRING -> value -> scalars.write((String) value);
      case BOOLEAN -> value -> out.writeBoolean((boolean) value);
      case BYTE, SHORT, INT, LONG -> value -> out.writeNumber(((Number) value).longValue());
      case FLOAT -> value -> out.writeNumber((float) value);
      case DOUBLE -> value -> scalars.write((double) value);
      case DECIMAL, BIG_INTEGER -> value -> out.writeNumber(Casts.toText(value));
      default -> asText;
    };
  }

  private ElementWriter element(FieldType type, Optional<String> format) {
    ValueWriter present =
        of(type instanceof FieldType.OptionalOf optional ? optional.value() : type, format);
    return held -> {
      Object value = held instanceof Optional<?> optional ? optional.orElse(null) : held;
      if (value == null) {
        out.writeNull();
      } else {
        present.write(value);
      }
    };
  }

  private ValueWriter ofSealed(FieldType.SealedOf sealed) {
    String tag = Jackson.quoted(tags.keyOf(sealed));
    List<ObjectWriter<?>> variants = new ArrayList<>();
    sealed.variants().forEach(variant -> variants.add(ofRecord(variant)));
    return value -> {
      for (ObjectWriter<?> variant : variants) {
        if (variant.writeIfVariant(value, tag)) {
          return;
        }
      }
      throw new TenonException(value.getClass() + " is not a known record of " + sealed.name());
    };
  }

  private ValueWriter ofCollection(ElementWriter elements) {
    return value -> enclose('[', (Collection<?>) value, elements::write, ']');
  }

  private ValueWriter ofMap(Function<Object, String> keys, ElementWriter values) {
    Part<Map.Entry<?, ?>> pair =
        entry -> {
          out.writeString(keys.apply(entry.getKey()));
          out.writeRaw(':');
          values.write(entry.getValue());
        };
    return value -> enclose('{', ((Map<?, ?>) value).entrySet(), pair, '}');
  }

  private ValueWriter ofPairs(ElementWriter keys, ElementWriter values) {
    Part<Map.Entry<?, ?>> pair =
        entry -> {
          out.writeRaw('[');
          keys.write(entry.getKey());
          out.writeRaw(',');
          values.write(entry.getValue());
          out.writeRaw(']');
        };
    return value -> enclose('[', ((Map<?, ?>) value).entrySet(), pair, ']');
  }

  private interface Part<E> {
    void write(E part) throws IOException;
  }

  /** Raw, like a record's punctuation: to the generator, every value stands alone. */
  private <E> void enclose(char open, Collection<? extends E> parts, Part<E> writer, char close)
      throws IOException {
    out.writeRaw(open);
    boolean first = true;
    for (E part : parts) {
      if (!first) {
        out.writeRaw(',');
      }
      first = false;
      writer.write(part);
    }
    out.writeRaw(close);
  }
}
