package dev.tenon.datomic;

import datomic.Connection;
import datomic.Peer;
import datomic.Util;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A database of its own for each test. */
final class InMemory implements BeforeEachCallback, AfterEachCallback {
  private final String uri = "datomic:mem://" + UUID.randomUUID();
  final List<Problem> problems = new ArrayList<>();
  Connection connection;
  Datomic datomic;

  @Override
  public void beforeEach(ExtensionContext context) {
    Peer.createDatabase(uri);
    connection = Peer.connect(uri);
    datomic = Datomic.on(connection);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    Peer.deleteDatabase(uri);
  }

  /** Each is an ident and a type, and perhaps {@code many}, {@code unique} or {@code component}. */
  void attributes(String... definitions) {
    for (String definition : definitions) {
      String[] words = definition.split(" ", -1);
      transact(
          "{:db/ident %s :db/valueType :db.type/%s :db/cardinality :db.cardinality/%s %s %s}"
              .formatted(
                  words[0],
                  words[1],
                  definition.contains(" many") ? "many" : "one",
                  definition.contains(" unique") ? ":db/unique :db.unique/identity" : "",
                  definition.contains(" component") ? ":db/isComponent true" : ""));
    }
  }

  void transact(String edn) {
    try {
      connection.transact((List<?>) Util.read("[" + edn + "]")).get();
    } catch (ExecutionException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Each result as Clojure prints it. */
  List<String> ask(String datalog) {
    return Peer.<Collection<?>>query(datalog, connection.db()).stream()
        .map(Object::toString)
        .sorted()
        .toList();
  }

  long basis() {
    return connection.db().basisT();
  }

  /** Gives how many were inserted, updated and unchanged. */
  <T> List<Long> upsert(RecordSchema<T> schema, String namespace, List<T> rows) {
    RunReport report =
        Engine.local()
            .onBadRow(problems::add)
            .run(Rows.of(rows), datomic.upsert(schema, namespace));
    return List.of(report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
  }
}
