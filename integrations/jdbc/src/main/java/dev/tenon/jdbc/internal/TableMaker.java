package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.NewColumn;
import dev.tenon.jdbc.internal.dialect.TableName;
import dev.tenon.jdbc.internal.dialect.Target;
import dev.tenon.spi.Limit;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the tables that a record needs. */
public final class TableMaker {
  private final Dialect dialect;

  /** The columns that a child table refers to. */
  private record Referred(TableName table, List<String> columns) {}

  private TableMaker(Connection connection) throws SQLException {

    dialect = Dialect.of(connection);
  }

  public static void make(Session.Opener sessions, TableShape shape) {
    try (Session session = sessions.open()) {
      TableMaker maker = new TableMaker(session.connection);
      maker.dialect.requireKnown("create " + shape.table());
      // Some commit with each statement, which would leave no savepoint in the caller's
      // transaction.
      if (session.isOwned()) {
        session.begin();
      }
      maker.make(ChildTables.toMake(maker.dialect, shape), null);
      session.commit();
    } catch (SQLException e) {
      throw SqlErrors.of("cannot create " + shape.table(), e);
    }
  }

  private void make(TableShape shape, @Nullable Referred parent) throws SQLException {
    if (dialect.find(shape.table()).isEmpty()) {
      create(shape, parent);
    }
    Target made = TableBinder.forInsert(dialect).bind(shape.withChildren(List.of())).target();
    for (TableShape.Child child : shape.children()) {
      make(
          child.shape(),
          new Referred(
              made.table(),
              child.referred().stream().map(index -> made.columns().get(index).name()).toList()));
    }
  }

  private void create(TableShape shape, @Nullable Referred parent) throws SQLException {
    List<String> names = new ArrayList<>();
    StringJoiner parts = new StringJoiner(", ");
    for (TableShape.Slot slot : shape.slots()) {
      int index = names.size();
      boolean refers = parent != null && index < shape.parentColumns();
      Optional<String> parents =
          parent != null && refers
              ? dialect.typeToReferTo(parent.table(), parent.columns().get(index))
              : Optional.empty();
      NewColumn column = columnFor(slot, refers || shape.key().contains(index));
      names.add(newName(slot.names().get(0)));
      parts.add(
          names.get(index)
              + " "
              + parents.map(type -> type + " NOT NULL").orElse(dialect.definitionOf(column)));
    }
    if (!shape.key().isEmpty()) {
      parts.add(
          shape.key().stream()
              .map(names::get)
              .collect(Collectors.joining(", ", "PRIMARY KEY (", ")")));
    }
    String foreignKey = String.join(", ", names.subList(0, shape.parentColumns()));
    if (parent != null) {
      StringJoiner referred = new StringJoiner(", ", " (", ")");
      for (String column : parent.columns()) {
        referred.add(dialect.quote(column));
      }
      parts.add(
          "FOREIGN KEY ("
              + foreignKey
              + ") REFERENCES "
              + dialect.quote(parent.table())
              + referred);
    }
    int dot = shape.table().indexOf('.');
    String plain = shape.table().substring(dot + 1);
    String table = (dot < 0 ? "" : newName(shape.table().substring(0, dot)) + ".") + newName(plain);
    dialect.execute("CREATE TABLE " + table + " (" + parts + ")" + dialect.tableOptions());
    boolean indexedByKey = !shape.key().isEmpty() && shape.key().get(0) == 0;
    if (parent != null && !indexedByKey) {
      dialect.execute(
          "CREATE INDEX " + newName(plain + "_parent") + " ON " + table + " (" + foreignKey + ")");
    }
  }

  private String newName(String name) throws SQLException {
    return dialect.quote(dialect.folded(name));
  }

  private static NewColumn columnFor(TableShape.Slot slot, boolean isKey) {
    FieldType.Scalar type =
        slot.type() instanceof FieldType.Scalar scalar ? scalar : FieldType.Scalar.STRING;
    int fraction = limit(slot, Limit.Kind.FRACTION_DIGITS);
    boolean isText = type == FieldType.Scalar.STRING;
    return new NewColumn(
        type,
        isText
            ? limit(slot, Limit.Kind.MAX_SIZE)
            : limit(slot, Limit.Kind.INTEGER_DIGITS) + fraction,
        isText ? 0 : fraction,
        slot.optional(),
        isKey,
        slot.type() instanceof FieldType.EnumOf || !isText);
  }

  private static int limit(TableShape.Slot slot, Limit.Kind kind) {
    return slot.limits().stream()
        .filter(limit -> limit.kind() == kind)
        .mapToInt(limit -> Integer.parseInt(limit.value()))
        .filter(value -> value < Integer.MAX_VALUE)
        .min()
        .orElse(0);
  }
}
