package dev.tenon.io.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.spi.GeneratedSchema;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Builds the readers of a record and of everything that it holds. */
final class ValueReaders {
  private final Map<RecordSchema<?>, ObjectReader> records = new HashMap<>();

  private final VariantTags tags;

  /** The names of the sealed interfaces that have been met. */
  final Set<String> sealedNames = new TreeSet<>();

  ValueReaders(VariantTags tags) {
    this.tags = tags;
  }

  ObjectReader ofRecord(RecordSchema<?> schema) {
    ObjectReader reader = records.get(schema);
    if (reader == null) {
      reader = new ObjectReader(GeneratedSchema.of(schema));
      // Known before its fields are, which may lead back to it.
      records.put(schema, reader);
      for (SchemaField field : schema.fields()) {
        reader.addField(ofField(field));
      }
    }
    return reader;
  }

  /**
   * Converters of XML write one element without its array. Among lists of lists that would have
   * several readings.
   */
  private ValueReader ofField(SchemaField field) {
    if (RawJson.isNamed(field.format())) {
      return in -> RawJson.read(in.parser());
    }
    ValueReader whole = of(field.type(), field.format());
    FieldType each =
        field.type() instanceof FieldType.ListOf list
            ? list.element()
            : field.type() instanceof FieldType.SetOf set ? set.element() : null;
    FieldType present = each instanceof FieldType.OptionalOf optional ? optional.value() : each;
    if (each == null || present instanceof FieldType.ListOf || present instanceof FieldType.SetOf) {
      return whole;
    }
    ValueReader lone =
        CollectionReaders.lone(
            element(each, field.format()), field.type() instanceof FieldType.SetOf);
    return in -> (in.parser().hasToken(JsonToken.START_ARRAY) ? whole : lone).readPresent(in);
  }

  private ValueReader of(FieldType type, Optional<String> format) {
    if (type instanceof FieldType.RecordOf nested) {
      return ofRecord(nested.schema());
    }
    if (type instanceof FieldType.SealedOf sealed) {
      sealedNames.add(sealed.name());
      return new VariantReader(
          sealed, sealed.variants().stream().map(this::ofRecord).toList(), tags.keyOf(sealed));
    }
    if (type instanceof FieldType.ListOf list) {
      return CollectionReaders.list(element(list.element(), format));
    }
    if (type instanceof FieldType.SetOf set) {
      return CollectionReaders.set(element(set.element(), format));
    }
    if (type instanceof FieldType.MapOf map) {
      CollectionReaders.Element value = element(map.value(), format);
      return ValueParsers.isSingle(map.key())
          ? CollectionReaders.map(ValueParsers.of(map.key(), format, ValueStyle.FIXED), value)
          : CollectionReaders.pairs(element(map.key(), format), value);
    }
    if (type instanceof FieldType.OptionalOf) {
      return element(type, format)::read;
    }
    return new ScalarReader(type, format);
  }

  private CollectionReaders.Element element(FieldType type, Optional<String> format) {
    if (type instanceof FieldType.OptionalOf optional) {
      ValueReader value = of(optional.value(), format);
      return optional.wrapped()
          ? in -> Optional.ofNullable(value.readOptional(in))
          : value::readOptional;
    }
    return of(type, format)::readRequired;
  }
}
