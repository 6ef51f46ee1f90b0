package dev.tenon.mongodb;

import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.Fields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.bson.BsonDocument;

/** The names under which documents may hold a field. */
final class Spellings {
  private Spellings() {}

  /** The server matches names exactly, so it is asked for each usual way to join their words. */
  static Set<String> of(SchemaField field) {
    List<String> names = new ArrayList<>(List.of(field.externalName(), field.name()));
    names.addAll(field.aliases());
    Set<String> spellings = new LinkedHashSet<>(names);
    for (String name : names) {
      List<String> words = List.of(name.split("[\\s_.-]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})"));
      for (String joint : List.of("", "_", "-", " ")) {
        String lower = String.join(joint, words).toLowerCase(Locale.ROOT);
        String title =
            words.stream().map(Spellings::capitalised).collect(Collectors.joining(joint));
        spellings.addAll(List.of(lower, lower.toUpperCase(Locale.ROOT), title, capitalised(lower)));
        spellings.add(title.isEmpty() ? "" : lower.charAt(0) + title.substring(1));
      }
    }
    spellings.removeIf(name -> !Documents.isPlainName(name));
    return spellings;
  }

  private static String capitalised(String word) {
    return word.isEmpty()
        ? word
        : word.substring(0, 1).toUpperCase(Locale.ROOT)
            + word.substring(1).toLowerCase(Locale.ROOT);
  }

  /** The name that a stored document has for a field, or the field's own if it has none. */
  static String in(BsonDocument stored, RecordSchema<?> schema, SchemaField field) {
    return stored.containsKey(field.externalName())
        ? field.externalName()
        : stored.keySet().stream()
            .filter(name -> !name.equals(Documents.ID))
            .filter(
                name -> schema.fields().stream().noneMatch(own -> own.externalName().equals(name)))
            .filter(name -> Fields.find(schema, name).filter(field::equals).isPresent())
            .findFirst()
            .orElse(field.externalName());
  }
}
