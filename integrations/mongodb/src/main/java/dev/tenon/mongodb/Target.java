package dev.tenon.mongodb;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Filters;
import dev.tenon.TenonException;
import org.bson.BsonDocument;
import org.jspecify.annotations.Nullable;

/** A collection that is read or loaded. */
record Target(MongoDatabase database, MongoCollection<BsonDocument> collection) {
  String name() {
    return collection.getNamespace().getFullName();
  }

  boolean exists() {
    return database
            .listCollectionNames()
            .authorizedCollections(true)
            .filter(Filters.eq("name", collection.getNamespace().getCollectionName()))
            .first()
        != null;
  }

  TenonException unloadable(String reason, @Nullable Throwable cause) {
    return new TenonException("cannot load " + name() + ": " + reason, cause);
  }
}
