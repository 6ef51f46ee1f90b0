package dev.tenon.mongodb;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoException;
import com.mongodb.ReadPreference;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.FindIterable;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.WriteModel;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.Fields;
import dev.tenon.io.connector.Load;
import dev.tenon.io.connector.Loader;
import dev.tenon.io.connector.UnfitValueException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** One run's load of a collection. */
final class CollectionLoader<T> implements Loader<T> {
  private static final int BATCH = 1000;
  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_LEVELS = 100;

  private final RecordSchema<T> schema;
  private final Target target;
  private final MongoCollection<BsonDocument> collection;
  private final Documents documents;
  private final @Nullable Upserts upserts;
  private final @Nullable MongoClient client;
  private @Nullable Transaction transaction;

  /** Without a client, it has no transaction. */
  CollectionLoader(
      RecordSchema<T> schema,
      Target target,
      Documents documents,
      boolean byKey,
      @Nullable MongoClient client) {
    this.schema = schema;
    this.target = target;
    this.documents = documents;
    this.client = client;
    collection = target.collection().withReadPreference(ReadPreference.primary());
    upserts = byKey ? new Upserts(schema) : null;
    try {
      checkNames(byKey ? collection.find().first() : null);
      for (SchemaField key : byKey ? Fields.keyOf(schema) : List.<SchemaField>of()) {
        StoredKeys.faultOf(key, collection)
            .ifPresent(
                fault -> {
                  throw target.unloadable(fault, null);
                });
      }
    } catch (MongoException e) {
      throw failed(e);
    }
  }

  /** New documents should have the names that the collection's own have. */
  private void checkNames(@Nullable BsonDocument sample) {
    for (SchemaField field : schema.fields()) {
      if (!Documents.isPlainName(field.externalName())) {
        throw target.unloadable(
            "`%s` is named \"%s\", but a name has no dot and does not start with $"
                .formatted(field.name(), field.externalName()),
            null);
      }
    }
    if (sample == null) {
      return;
    }
    for (String stored : sample.keySet()) {
      SchemaField field = Fields.find(schema, stored).orElse(null);
      if (field != null
          && !sample.containsKey(field.externalName())
          && !(stored.equals(Documents.ID) && field.optional())) {
        throw target.unloadable(StoredKeys.misnamed(field, stored), null);
      }
    }
  }

  @Override
  public void check(T row) {
    BsonDocument document = documents.of(schema, row);
    if (levelsOf(document) > MOST_LEVELS) {
      throw unfit("the row has more than the " + MOST_LEVELS + " levels that a document can");
    }
    int bytes = new RawBsonDocument(document, new BsonDocumentCodec()).getByteBuffer().remaining();
    if (bytes > MOST_BYTES) {
      throw unfit("the row has " + bytes + " bytes, and a document at most 16 MiB");
    }
  }

  private static UnfitValueException unfit(String reason) {
    return new UnfitValueException(List.of(Problem.of("does-not-fit", "", "", reason)));
  }

  private static int levelsOf(BsonValue value) {
    if (!value.isDocument() && !value.isArray()) {
      return 0;
    }
    Collection<BsonValue> parts = value.isArray() ? value.asArray() : value.asDocument().values();
    return 1 + parts.stream().mapToInt(CollectionLoader::levelsOf).max().orElse(0);
  }

  @Override
  public void stage(Load<T> load) {
    try {
      MongoClient own = client;
      transaction = own == null ? null : load.shared(own, () -> new Transaction(own));
      boolean isFirst = transaction == null || transaction.isFirstFor(target);
      if (upserts != null && isFirst && !target.exists()) {
        createIndex(upserts.keyNames());
      }
      for (List<Load.Row<T>> rows = load.next(BATCH); !rows.isEmpty(); rows = load.next(BATCH)) {
        write(rows, load);
      }
    } catch (MongoException e) {
      throw failed(e);
    }
  }

  private void createIndex(List<String> key) {
    if (key.equals(List.of(Documents.ID))) {
      return;
    }
    IndexOptions unique = new IndexOptions().unique(true);
    String unusedName =
        transaction == null
            ? collection.createIndex(Indexes.ascending(key), unique)
            : collection.createIndex(transaction.session, Indexes.ascending(key), unique);
  }

  private void write(List<Load.Row<T>> rows, Load<T> load) {
    List<BsonDocument> given = rows.stream().map(row -> documents.of(schema, row.value())).toList();
    Map<Object, List<BsonDocument>> stored =
        upserts == null
            ? Map.of()
            : upserts.byKey(find(upserts.filterFor(given)).projection(upserts.projection()));
    List<WriteModel<BsonDocument>> writes = new ArrayList<>();
    List<Load.Row<T>> written = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      List<BsonDocument> matches =
          upserts == null ? List.of() : stored.getOrDefault(upserts.keyOf(given.get(i)), List.of());
      if (upserts != null && matches.size() > 1) {
        rows.get(i).reject(List.of(upserts.ambiguous(given.get(i), matches.size())));
        continue;
      }
      WriteModel<BsonDocument> write =
          upserts == null || matches.isEmpty()
              ? new InsertOneModel<>(given.get(i))
              : upserts.update(matches.get(0), given.get(i));
      if (write == null) {
        load.count(0, 0, 1);
      } else {
        load.count(matches.isEmpty() ? 1 : 0, matches.size(), 0);
        writes.add(write);
        written.add(rows.get(i));
      }
    }
    send(writes, written);
  }

  private FindIterable<BsonDocument> find(Bson filter) {
    return transaction == null
        ? collection.find(filter)
        : collection.find(transaction.session, filter);
  }

  private void send(List<WriteModel<BsonDocument>> writes, List<Load.Row<T>> rows) {
    try {
      if (!writes.isEmpty()) {
        Object unusedResult =
            transaction == null
                ? collection.bulkWrite(writes)
                : collection.bulkWrite(transaction.session, writes);
      }
    } catch (MongoBulkWriteException e) {
      if (e.getWriteErrors().isEmpty()) {
        throw e;
      }
      BulkWriteError first = e.getWriteErrors().get(0);
      String place = rows.get(first.getIndex()).place();
      throw target.unloadable(
          ("the server refused " + (place.isEmpty() ? "a row" : "the row at " + place))
              + (": " + first.getMessage())
              + (first.getDetails().isEmpty() ? "" : " " + first.getDetails().toJson())
              + (client == null ? "; the rows before it stay" : ""),
          e);
    }
  }

  @Override
  public void commit() {
    try {
      if (transaction != null) {
        transaction.commit();
      }
    } catch (MongoException e) {
      throw failed(e);
    }
  }

  @Override
  public void abort() {
    if (transaction != null) {
      transaction.close();
    }
  }

  private RuntimeException failed(MongoException e) {
    String advice = "";
    if (e.hasErrorLabel(MongoException.UNKNOWN_TRANSACTION_COMMIT_RESULT_LABEL)) {
      advice = "it is not known whether the load was committed: ";
    } else if (e.hasErrorLabel(MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL)) {
      advice =
          "nothing was written, and it can be run again; another writer was in its way, or it"
              + " passed the server's limits on a transaction: ";
    }
    return target.unloadable(advice + e.getMessage(), e);
  }
}
