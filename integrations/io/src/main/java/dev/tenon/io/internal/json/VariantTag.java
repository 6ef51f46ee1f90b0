package dev.tenon.io.internal.json;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.TenonException;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.io.internal.values.Names;
import java.util.List;
import java.util.Set;

/** The key that says which record of a sealed interface an object is. */
final class VariantTag {
  private VariantTag() {}

  /** {@code type}, unless some variant has a field that answers to that name. */
  static String keyOf(FieldType.SealedOf sealed) {
    boolean taken =
        sealed.variants().stream()
            .flatMap(variant -> variant.fields().stream())
            .flatMap(field -> NameIndex.namesOf(field).stream())
            .anyMatch(name -> Names.loose(name).equals("type"));
    return taken ? "@type" : "type";
  }

  /** The key's value for each variant. */
  static List<String> valuesOf(FieldType.SealedOf sealed) {
    List<String> names = sealed.variants().stream().map(RecordSchema::name).toList();
    if (Set.copyOf(names).size() < names.size()) {
      throw new TenonException(
          "JSON cannot tell the records of %s apart, as two have the same simple name: %s"
              .formatted(sealed.name(), String.join(", ", names)));
    }
    return names;
  }
}
