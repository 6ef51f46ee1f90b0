package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.Target;
import dev.tenon.spi.Limit;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Makes the tables that a record needs. */
public final class TableMaker {
  private final Connection connection;
  private final Dialect dialect;

  private TableMaker(Connection connection) throws SQLException {
    this.connection = connection;
    dialect = Dialect.of(connection);
  }

  public static void make(Session.Opener sessions, TableShape shape) {
    try (Session session = sessions.open()) {
      TableMaker maker = new TableMaker(session.connection);
      maker.dialect.requireKnown("create " + shape.table());
      // H2 commits with each statement, which would leave no savepoint in the caller's transaction.
      if (session.isOwned()) {
        session.begin();
      }
      maker.make(shape, "");
      session.commit();
    } catch (SQLException e) {
      throw SqlErrors.of("cannot create " + shape.table(), e);
    }
  }

  private void make(TableShape shape, String references) throws SQLException {
    if (dialect.find(shape.table()).isEmpty()) {
      create(shape, references);
    }
    Target made =
        BoundTable.of(
                dialect,
                new TableShape(
                    shape.table(),
                    shape.schema(),
                    shape.layout(),
                    shape.slots(),
                    shape.key(),
                    shape.parentColumns(),
                    List.of()))
            .target();
    for (TableShape.Child child : shape.children()) {
      List<String> key = new ArrayList<>();
      for (int index : child.referred()) {
        key.add(dialect.quote(made.columns().get(index).name()));
      }
      make(child.shape(), dialect.quote(made.table()) + " (" + String.join(", ", key) + ")");
    }
  }

  private void create(TableShape shape, String references) throws SQLException {
    List<String> names = new ArrayList<>();
    StringJoiner parts = new StringJoiner(", ");
    for (TableShape.Slot slot : shape.slots()) {
      names.add(newName(slot.names().get(0)));
      parts.add(
          names.get(names.size() - 1) + " " + typeOf(slot) + (slot.optional() ? "" : " NOT NULL"));
    }
    if (!shape.key().isEmpty()) {
      parts.add(
          shape.key().stream()
              .map(names::get)
              .collect(Collectors.joining(", ", "PRIMARY KEY (", ")")));
    }
    String foreignKey = String.join(", ", names.subList(0, shape.parentColumns()));
    if (!references.isEmpty()) {
      parts.add("FOREIGN KEY (" + foreignKey + ") REFERENCES " + references);
    }
    int dot = shape.table().indexOf('.');
    String plain = shape.table().substring(dot + 1);
    String table = (dot < 0 ? "" : newName(shape.table().substring(0, dot)) + ".") + newName(plain);
    run("CREATE TABLE " + table + " (" + parts + ")");
    boolean indexedByKey = !shape.key().isEmpty() && shape.key().get(0) == 0;
    if (!references.isEmpty() && !indexedByKey) {
      run("CREATE INDEX " + newName(plain + "_parent") + " ON " + table + " (" + foreignKey + ")");
    }
  }

  private String newName(String name) throws SQLException {
    return dialect.quote(dialect.folded(name));
  }

  private String typeOf(TableShape.Slot slot) {
    FieldType.Scalar type =
        slot.type() instanceof FieldType.Scalar scalar ? scalar : FieldType.Scalar.STRING;
    if (type == FieldType.Scalar.STRING) {
      return dialect.typeFor(type, limit(slot, Limit.Kind.MAX_SIZE), 0);
    }
    int fraction = limit(slot, Limit.Kind.FRACTION_DIGITS);
    return dialect.typeFor(type, limit(slot, Limit.Kind.INTEGER_DIGITS) + fraction, fraction);
  }

  private static int limit(TableShape.Slot slot, Limit.Kind kind) {
    return slot.limits().stream()
        .filter(limit -> limit.kind() == kind)
        .mapToInt(limit -> Integer.parseInt(limit.value()))
        .filter(value -> value < Integer.MAX_VALUE)
        .min()
        .orElse(0);
  }

  private void run(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
