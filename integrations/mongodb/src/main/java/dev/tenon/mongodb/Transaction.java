package dev.tenon.mongodb;

import com.mongodb.MongoException;
import com.mongodb.ReadConcern;
import com.mongodb.ReadPreference;
import com.mongodb.TransactionOptions;
import com.mongodb.WriteConcern;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoClient;
import java.util.HashSet;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.jspecify.annotations.Nullable;

/** What all of a run's loads on one client write in. */
final class Transaction {
  /** Only with the local read concern may a transaction make a collection. */
  private static final TransactionOptions OPTIONS =
      TransactionOptions.builder()
          .readPreference(ReadPreference.primary())
          .readConcern(ReadConcern.LOCAL)
          .writeConcern(WriteConcern.MAJORITY)
          .build();

  final ClientSession session;
  private final Set<String> loaded = new HashSet<>();
  private boolean ended;

  Transaction(MongoClient client) {
    session = client.startSession();
    session.startTransaction(OPTIONS);
  }

  /** The client, once it is known that a load on it can be all or nothing. */
  static MongoClient requirePossible(@Nullable MongoClient client, Target target) {
    String less = "say allowPartialLoads() to accept that a failed load may leave some rows";
    BsonDocument server;
    try {
      server =
          target
              .database()
              .runCommand(new BsonDocument("hello", new BsonInt32(1)), BsonDocument.class);
    } catch (MongoException e) {
      throw target.unloadable(String.valueOf(e.getMessage()), e);
    }
    boolean isRouter =
        server.isString("msg") && server.getString("msg").getValue().equals("isdbgrid");
    if (!server.containsKey("setName") && !isRouter) {
      throw target.unloadable(
          "a lone server has no transactions; make it a replica set, which may have one member, or "
              + less,
          null);
    } else if (client == null) {
      throw target.unloadable(
          "the driver starts a transaction only on a client; use Mongo.on(client, \"%s\"), or %s"
              .formatted(target.database().getName(), less),
          null);
    }
    return client;
  }

  /** Whether no earlier load in it has had this collection. */
  boolean isFirstFor(Target target) {
    return loaded.add(target.name());
  }

  /** Does nothing if another load has ended it. */
  void commit() {
    if (!ended) {
      session.commitTransaction();
      close();
    }
  }

  /** Undoes what was not committed. */
  void close() {
    if (!ended) {
      ended = true;
      session.close();
    }
  }
}
