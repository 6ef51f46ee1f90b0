package dev.tenon.mongodb;

import static java.util.Objects.requireNonNull;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.MongoDatabase;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.connector.Address;
import dev.tenon.io.connector.Connectors;
import dev.tenon.io.connector.Part;
import java.util.List;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/**
 * A MongoDB database, to read from and to load. It is immutable: each option returns a changed
 * copy.
 *
 * <pre>{@code
 * RunReport report = orders.writeTo(Mongo.on(client, "shop").upsert(OrderSchema.INSTANCE, "orders"));
 * }</pre>
 */
public final class Mongo {
  private final @Nullable MongoClient client;
  private final MongoDatabase database;
  private final boolean allowsPartialLoads;
  private final Set<String> objectIds;

  private Mongo(
      @Nullable MongoClient client,
      MongoDatabase database,
      boolean allowsPartialLoads,
      Set<String> objectIds) {
    this.client = client;
    this.database = database;
    this.allowsPartialLoads = allowsPartialLoads;
    this.objectIds = objectIds;
  }

  /** A database of a client. A run's loads on that client are one transaction. */
  public static Mongo on(MongoClient client, String database) {
    return new Mongo(client, client.getDatabase(database), false, Set.of());
  }

  /**
   * A database without its client. The driver starts transactions only on a client, so a load needs
   * {@link #allowPartialLoads()}.
   */
  public static Mongo on(MongoDatabase database) {
    return new Mongo(null, requireNonNull(database, "database"), false, Set.of());
  }

  /**
   * Loads without a transaction, as a lone server must. Every row is still read and checked first,
   * but a failure while they are written leaves some of them.
   */
  public Mongo allowPartialLoads() {
    return new Mongo(client, database, true, objectIds);
  }

  /**
   * Writes the {@code String} fields of these stored names as {@code ObjectId}s, at any depth. An
   * {@code _id} of 24 hexadecimal digits is one without this.
   */
  public Mongo objectIds(String... names) {
    return new Mongo(client, database, allowsPartialLoads, Set.copyOf(List.of(names)));
  }

  /** The documents that fit a filter, streamed in the order of {@code _id}. Every run asks anew. */
  public <T> Rows<T> find(RecordSchema<T> schema, String collection, Bson filter) {
    requireNonNull(filter, "filter");
    Target target = target(collection);
    return Connectors.rows(
        schema,
        () -> addressOf(target),
        () -> List.of(new Part(target.name(), needed -> new Found(target, filter, needed))));
  }

  /** All the documents of a collection. */
  public <T> Rows<T> find(RecordSchema<T> schema, String collection) {
    return find(schema, collection, new BsonDocument());
  }

  /**
   * A sink that inserts or updates each row by its {@code @Key}. What a stored document has besides
   * the record's fields stays.
   *
   * @throws dev.tenon.TenonException if the record has no key
   */
  public <T> Sink<T> upsert(RecordSchema<T> schema, String collection) {
    Target target = target(collection);
    return Connectors.upsert(schema, () -> addressOf(target), () -> loader(schema, target, true));
  }

  /** A sink that adds each row. */
  public <T> Sink<T> insert(RecordSchema<T> schema, String collection) {
    Target target = target(collection);
    return Connectors.insert(schema, () -> addressOf(target), () -> loader(schema, target, false));
  }

  private Target target(String collection) {
    return new Target(database, database.getCollection(collection, BsonDocument.class));
  }

  private <T> CollectionLoader<T> loader(RecordSchema<T> schema, Target target, boolean byKey) {
    return new CollectionLoader<>(
        schema,
        target,
        new Documents(objectIds),
        byKey,
        allowsPartialLoads ? null : Transaction.requirePossible(client, target));
  }

  private Address addressOf(Target target) {
    try (MongoCursor<String> names =
        database.listCollectionNames().authorizedCollections(true).cursor()) {
      return new Address("mongodb://" + names.getServerAddress(), target.name());
    }
  }
}
