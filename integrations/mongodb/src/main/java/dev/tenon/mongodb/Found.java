package dev.tenon.mongodb;

import com.mongodb.client.MongoCursor;
import com.mongodb.client.model.Sorts;
import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.DocumentReader;
import java.util.List;
import java.util.Map;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.BsonValue;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** The documents of a query, with just the fields that are needed. */
final class Found implements DocumentReader {
  private final Target target;
  private final MongoCursor<BsonDocument> cursor;
  private final boolean hidesId;
  private @Nullable BsonValue id;

  Found(Target target, Bson filter, List<SchemaField> needed) {
    this.target = target;
    BsonDocument projection = new BsonDocument(Documents.ID, new BsonInt32(1));
    needed.forEach(
        field -> Spellings.of(field).forEach(name -> projection.put(name, new BsonInt32(1))));
    // Where a document lacks an optional `id`, the server's own must not stand in for it.
    hidesId =
        needed.stream()
            .anyMatch(field -> field.optional() && field.externalName().equalsIgnoreCase("id"));
    cursor =
        target
            .collection()
            .find(filter)
            .projection(projection)
            .sort(Sorts.ascending(Documents.ID))
            .allowDiskUse(true)
            .cursor();
  }

  @Override
  public List<Problem> warnings() {
    return cursor.hasNext() || target.exists()
        ? List.of()
        : List.of(
            Problem.of(
                "missing-collection", "", "", "there is no such collection, so it has no rows"));
  }

  @Override
  public @Nullable Map<String, ?> next() {
    if (!cursor.hasNext()) {
      return null;
    }
    BsonDocument document = cursor.next();
    id = hidesId ? document.remove(Documents.ID) : document.get(Documents.ID);
    return document;
  }

  @Override
  public @Nullable Object plain(Object stored, FieldType wanted) {
    return stored instanceof BsonValue value ? BsonValues.plain(value, wanted) : stored;
  }

  @Override
  public String identify() {
    return id == null ? "" : "in " + new BsonDocument(Documents.ID, id).toJson();
  }

  @Override
  public void close() {
    cursor.close();
  }
}
