package dev.tenon.io.internal.json;

import dev.tenon.FieldType;
import dev.tenon.RecordSchema;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.values.NameIndex;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The keys that say which record of a sealed interface an object is.
 *
 * @param chosen the user's, by the interface's name, or by {@link #EVERY}
 */
record VariantTags(Map<String, String> chosen) implements Serializable {
  static final VariantTags USUAL = new VariantTags(Map.of());
  static final String EVERY = "";

  VariantTags with(String sealed, String key) {
    if (key.isBlank()) {
      throw new IllegalArgumentException("a type key cannot be blank");
    }
    Map<String, String> more = new HashMap<>(chosen);
    more.put(sealed, key);
    return new VariantTags(Map.copyOf(more));
  }

  /**
   * Unless one was chosen it is {@code type}, or {@code @type} if some variant has a field that
   * answers to that.
   */
  String keyOf(FieldType.SealedOf sealed) {
    String own = chosen.getOrDefault(sealed.name(), chosen.get(EVERY));
    if (own == null) {
      return isTaken(sealed, "type") ? "@type" : "type";
    } else if (isTaken(sealed, own)) {
      throw new IllegalArgumentException(
          ("the type key "
                  + Quotes.around(own)
                  + " is also a field of a record of "
                  + sealed.name())
              + "; remove that field, as the record's class says the same");
    }
    return own;
  }

  private static boolean isTaken(FieldType.SealedOf sealed, String key) {
    return sealed.variants().stream()
        .flatMap(variant -> variant.fields().stream())
        .flatMap(field -> NameIndex.namesOf(field).stream())
        .anyMatch(name -> Names.loose(name).equals(Names.loose(key)));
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
