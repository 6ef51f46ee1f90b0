package dev.tenon.mongodb;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.event.CommandListener;
import com.mongodb.event.CommandStartedEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bson.BsonDocument;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A database of its own for each test, on the server that an environment variable names. */
final class Server implements BeforeEachCallback, AfterEachCallback, CommandListener {
  private final String variable;
  private final List<BsonDocument> commands = new CopyOnWriteArrayList<>();
  MongoClient client;
  MongoDatabase database;

  private Server(String variable) {
    this.variable = variable;
  }

  static Server replicaSet() {
    return new Server("TENON_MONGODB_URL");
  }

  static Server lone() {
    return new Server("TENON_MONGODB_LONE_URL");
  }

  @Override
  public void beforeEach(ExtensionContext context) throws InterruptedException {
    String url = System.getenv(variable);
    assumeTrue(url != null, variable + " is not set");
    client =
        MongoClients.create(
            MongoClientSettings.builder()
                .applyConnectionString(new ConnectionString(url))
                .addCommandListener(this)
                .build());
    database = client.getDatabase("tenon-" + UUID.randomUUID());
    // The server's package has no shell by which a script could start the set.
    if (admin("{hello: 1}").containsKey("isreplicaset")) {
      admin("{replSetInitiate: {}}");
    }
    for (int i = 0;
        i < 600 && !admin("{hello: 1}").getBoolean("isWritablePrimary").getValue();
        i++) {
      Thread.sleep(50);
    }
  }

  private BsonDocument admin(String command) {
    return client.getDatabase("admin").runCommand(BsonDocument.parse(command), BsonDocument.class);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (client != null) {
      database.drop();
      client.close();
    }
  }

  @Override
  public void commandStarted(CommandStartedEvent event) {
    commands.add(event.getCommand().clone());
  }

  Mongo mongo() {
    return Mongo.on(client, database.getName());
  }

  MongoCollection<BsonDocument> collection(String name) {
    return database.getCollection(name, BsonDocument.class);
  }

  void store(String collection, String... documents) {
    collection(collection).insertMany(parsed(documents));
  }

  List<BsonDocument> stored(String collection) {
    return collection(collection).find().into(new ArrayList<>());
  }

  static List<BsonDocument> parsed(String... documents) {
    return List.of(documents).stream().map(BsonDocument::parse).toList();
  }

  /** The commands of one name that were sent. */
  List<BsonDocument> sent(String name) {
    return commands.stream().filter(command -> command.getFirstKey().equals(name)).toList();
  }
}
