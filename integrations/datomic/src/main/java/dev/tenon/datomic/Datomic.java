package dev.tenon.datomic;

import static java.util.Objects.requireNonNull;

import clojure.lang.Keyword;
import datomic.Connection;
import datomic.Database;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.connector.Address;
import dev.tenon.io.connector.Connectors;
import dev.tenon.io.connector.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A Datomic database, to read from and to load. A record's fields are the attributes of one
 * namespace, such as {@code :order/product-id}. It is immutable: each option returns a changed
 * copy.
 *
 * <pre>{@code
 * RunReport report = orders.writeTo(Datomic.on(connection).upsert(OrderSchema.INSTANCE, "order"));
 * }</pre>
 */
public final class Datomic {
  private final Connection connection;
  private final Map<Keyword, Keyword> lookUps;

  private Datomic(Connection connection, Map<Keyword, Keyword> lookUps) {
    this.connection = connection;
    this.lookUps = lookUps;
  }

  /** The database of a peer's connection, which is left open. */
  public static Datomic on(Connection connection) {
    return new Datomic(requireNonNull(connection, "connection"), Map.of());
  }

  /**
   * Makes an attribute refer to the entity that has the field's value in another attribute, as in
   * {@code lookUp(":order/customer", ":customer/tax-id")}. Reading gives that value back.
   */
  public Datomic lookUp(String reference, String attribute) {
    Map<Keyword, Keyword> more = new HashMap<>(lookUps);
    more.put(Idents.parse(reference), Idents.parse(attribute));
    return new Datomic(connection, Map.copyOf(more));
  }

  /**
   * Installs those of a record's attributes, and of its enums' idents, that are not there yet.
   *
   * @throws dev.tenon.TenonException if one that is there does not fit its field
   */
  public void createAttributes(RecordSchema<?> schema, String namespace) {
    Database db = Transactor.latest(connection);
    Catalogue catalogue = new Catalogue(db);
    Shape unused = new Shapes(catalogue, lookUps, Shapes.Purpose.CREATE).ofRoot(schema, namespace);
    String what = "cannot create the attributes of " + namespace;
    List<Object> missing = new ArrayList<>(catalogue.missing(what));
    missing.addAll(LoadGuard.missing(db, namespace));
    if (!missing.isEmpty()) {
      Transactor.transact(connection, missing, what);
    }
  }

  /**
   * A sink that inserts or updates an entity for each row, by its {@code @Key}, in one transaction.
   *
   * @throws dev.tenon.TenonException if the record has no key
   */
  public <T> Sink<T> upsert(RecordSchema<T> schema, String namespace) {
    return Connectors.upsert(
        schema,
        () -> addressOf(namespace),
        () ->
            new EntityLoader<>(
                connection, shapeOf(Transactor.latest(connection), schema, namespace, true)));
  }

  /**
   * The entities that have any of a record's attributes, in the order of their ids. Every run reads
   * the database as it then is.
   */
  public <T> Rows<T> entities(RecordSchema<T> schema, String namespace) {
    return rows(
        schema,
        namespace,
        db -> needed -> new Entities(db, shapeOf(db, schema, namespace, false), needed));
  }

  /**
   * The results of a Datalog query, sorted. Its variables, its {@code :keys} or its pulled
   * attributes bind to fields by name. Every run asks anew.
   *
   * @param inputs a value for each of {@code :in} after the database, which is {@code $}
   */
  public <T> Rows<T> query(RecordSchema<T> schema, String datalog, Object... inputs) {
    requireNonNull(datalog, "datalog");
    List<Object> given = List.of(inputs);
    return rows(
        schema, "query", db -> needed -> new QueryResults(db, schema, needed, datalog, given));
  }

  private interface Reading {
    Part.Opener of(Database db);
  }

  private <T> Rows<T> rows(RecordSchema<T> schema, String name, Reading reading) {
    return Connectors.rows(
        schema, () -> addressOf(name), () -> List.of(new Part(name, reading.of(connection.db()))));
  }

  private Shape shapeOf(Database db, RecordSchema<?> schema, String namespace, boolean writes) {
    Catalogue catalogue = new Catalogue(db);
    Shape shape =
        new Shapes(catalogue, lookUps, writes ? Shapes.Purpose.WRITE : Shapes.Purpose.READ)
            .ofRoot(schema, namespace);
    catalogue.requireComplete("cannot " + (writes ? "load " : "read ") + namespace);
    return shape;
  }

  private Address addressOf(String name) {
    return new Address("datomic://" + connection.db().id(), name);
  }
}
