package dev.tenon.mongodb;

import static java.util.Objects.requireNonNull;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.UpdateOneModel;
import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bson.BsonArray;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import org.bson.BsonNull;
import org.bson.BsonObjectId;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.conversions.Bson;
import org.bson.types.ObjectId;
import org.jspecify.annotations.Nullable;

/** Finds the stored documents of some rows by their key, and says how each must change. */
final class Upserts {
  private final RecordSchema<?> schema;
  private final List<String> keyNames;

  Upserts(RecordSchema<?> schema) {
    this.schema = schema;
    keyNames = Fields.keyOf(schema).stream().map(SchemaField::externalName).toList();
  }

  List<String> keyNames() {
    return keyNames;
  }

  Object keyOf(BsonDocument document) {
    return keyNames.stream().map(name -> BsonValues.canonical(document.get(name))).toList();
  }

  Bson filterFor(List<BsonDocument> given) {
    if (keyNames.size() == 1) {
      return among(keyNames.get(0), given);
    }
    return Filters.or(
        given.stream()
            .map(
                row ->
                    Filters.and(keyNames.stream().map(name -> among(name, List.of(row))).toList()))
            .toList());
  }

  /** An {@code ObjectId} and its digits read alike, so both are looked for. */
  private static Bson among(String name, List<BsonDocument> given) {
    BsonArray values = new BsonArray();
    for (BsonDocument document : given) {
      BsonValue value = document.get(name, BsonNull.VALUE);
      values.add(value);
      if (value.isObjectId()) {
        values.add(new BsonString(value.asObjectId().getValue().toHexString()));
      } else if (value.isString() && ObjectId.isValid(value.asString().getValue())) {
        values.add(new BsonObjectId(new ObjectId(value.asString().getValue())));
      }
    }
    return new BsonDocument(name, new BsonDocument("$in", values));
  }

  Bson projection() {
    return Projections.include(
        schema.fields().stream()
            .flatMap(field -> Spellings.of(field).stream())
            .distinct()
            .toList());
  }

  Map<Object, List<BsonDocument>> byKey(Iterable<BsonDocument> stored) {
    Map<Object, List<BsonDocument>> byKey = new HashMap<>();
    stored.forEach(
        each -> byKey.computeIfAbsent(keyOf(each), unused -> new ArrayList<>()).add(each));
    return byKey;
  }

  Problem ambiguous(BsonDocument given, int count) {
    BsonDocument key = new BsonDocument();
    keyNames.forEach(name -> key.put(name, given.get(name, BsonNull.VALUE)));
    return Problem.of(
        "duplicate-key",
        "",
        key.toJson(),
        count + " stored documents have the key " + key.toJson());
  }

  /** Null if the stored document is already as given. */
  @Nullable UpdateOneModel<BsonDocument> update(BsonDocument stored, BsonDocument given) {
    BsonDocument set = new BsonDocument();
    BsonDocument unset = new BsonDocument();
    for (SchemaField field : schema.fields()) {
      String name = Spellings.in(stored, schema, field);
      BsonValue old = stored.get(name);
      BsonValue value = merged(field.type(), old, given.get(field.externalName()));
      if (value == null && old != null && !old.isNull() && !name.equals(Documents.ID)) {
        unset.put(name, BsonBoolean.TRUE);
      } else if (value != null && !value.equals(old)) {
        set.put(name, value);
      }
    }
    BsonDocument update = new BsonDocument("$set", set).append("$unset", unset);
    update.values().removeIf(changes -> changes.asDocument().isEmpty());
    return update.isEmpty()
        ? null
        : new UpdateOneModel<>(Filters.eq(requireNonNull(stored.get(Documents.ID))), update);
  }

  /**
   * What is to be stored: the old value where that reads alike, and in a nested record, also what
   * the record does not name.
   */
  private static @Nullable BsonValue merged(
      FieldType type, @Nullable BsonValue old, @Nullable BsonValue given) {
    if (old == null || given == null) {
      return old != null && old.isNull() ? old : given;
    } else if (type instanceof FieldType.RecordOf nested && old.isDocument()) {
      BsonDocument merged = old.asDocument().clone();
      for (SchemaField field : nested.schema().fields()) {
        String name = Spellings.in(merged, nested.schema(), field);
        BsonValue value =
            merged(field.type(), merged.get(name), given.asDocument().get(field.externalName()));
        BsonValue unusedOld = value == null ? merged.remove(name) : merged.put(name, value);
      }
      return merged;
    }
    return comparable(type, old).equals(comparable(type, given)) ? old : given;
  }

  /** A set's order differs from one JVM to the next. */
  private static Object comparable(FieldType type, BsonValue value) {
    if (type instanceof FieldType.SetOf && value.isArray()) {
      return value.asArray().stream().map(BsonValues::canonical).collect(Collectors.toSet());
    }
    return BsonValues.canonical(value);
  }
}
