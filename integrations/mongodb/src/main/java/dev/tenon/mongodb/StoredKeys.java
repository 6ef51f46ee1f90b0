package dev.tenon.mongodb;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.Filters;
import dev.tenon.FieldType;
import dev.tenon.FieldType.Scalar;
import dev.tenon.SchemaField;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonType;
import org.bson.conversions.Bson;

/**
 * Finds a key that reads like a row's, but is stored in another form. An upsert would not match it,
 * and would store the row a second time. The key's index serves these queries.
 */
final class StoredKeys {
  private static final Set<FieldType> STORED_AS_TEXT =
      Set.of(Scalar.STRING, Scalar.CHAR, Scalar.TIME, Scalar.OFFSET_DATE_TIME, Scalar.DURATION);

  private StoredKeys() {}

  /** Why the collection cannot be loaded by this field of the key, if it cannot. */
  static Optional<String> faultOf(SchemaField key, MongoCollection<BsonDocument> collection) {
    String name = key.externalName();
    List<String> others = Spellings.of(key).stream().filter(each -> !each.equals(name)).toList();
    Bson misnamed =
        Filters.and(
            Filters.eq(name, null), Filters.or(others.stream().map(Filters::exists).toList()));
    BsonDocument found = others.isEmpty() ? null : collection.find(misnamed).first();
    if (found != null) {
      return others.stream()
          .filter(found::containsKey)
          .findFirst()
          .map(other -> misnamed(key, other));
    }
    return otherText(key)
        .map(filter -> collection.find(filter).first())
        .map(document -> document.get(name))
        .map(
            stored ->
                "the key `%s` is stored as the text \"%s\", which an upsert would not match; make the field a String, or convert the stored keys"
                    .formatted(
                        key.name(), stored.isString() ? stored.asString().getValue() : stored));
  }

  static String misnamed(SchemaField field, String stored) {
    return "`%s` is written as \"%s\", but the collection has \"%s\"; say @Field(\"%3$s\")"
        .formatted(field.name(), field.externalName(), stored);
  }

  private static Optional<Bson> otherText(SchemaField key) {
    String name = key.externalName();
    if (key.type() instanceof FieldType.EnumOf choice) {
      List<String> constants = choice.constants().stream().map(Enum::name).toList();
      String anyCase =
          constants.stream()
              .map(
                  each ->
                      Stream.of(each.split("_", -1))
                          .map(word -> "\\Q" + word + "\\E")
                          .collect(Collectors.joining("[ _-]?")))
              .collect(Collectors.joining("|", "^\\s*(", ")\\s*$"));
      return Optional.of(
          Filters.and(Filters.nin(name, constants), Filters.regex(name, anyCase, "i")));
    }
    return key.type() instanceof Scalar && !STORED_AS_TEXT.contains(key.type())
        ? Optional.of(Filters.type(name, BsonType.STRING))
        : Optional.empty();
  }
}
