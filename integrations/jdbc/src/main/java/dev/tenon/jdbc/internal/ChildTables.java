package dev.tenon.jdbc.internal;

import static dev.tenon.jdbc.internal.dialect.TableName.schemaIn;

import dev.tenon.jdbc.internal.dialect.Dialect;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Says which schema a child table is in, where its name leaves that open. */
final class ChildTables {
  private ChildTables() {}

  /** A record's tables for a load, whose own may be named as {@code schema.table}. */
  static TableShape ofLoad(Dialect dialect, TableShape shape) throws SQLException {
    return beside(dialect, shape, schemaIn(shape.table()), dialect.keepsChildrenBesideParent());
  }

  /**
   * The same for tables that are to be made. A new parent takes over no children of another schema.
   */
  static TableShape toMake(Dialect dialect, TableShape shape) throws SQLException {
    boolean namesAreTaken = false;
    for (TableShape.Child child : shape.children()) {
      namesAreTaken |= dialect.find(child.shape().table()).isPresent();
    }
    return namesAreTaken && dialect.find(shape.table()).isEmpty()
        ? beside(dialect, shape, schemaIn(shape.table()), true)
        : ofLoad(dialect, shape);
  }

  /** The same for parents that a query has found in a schema, which may be the empty string. */
  static TableShape ofQuery(Dialect dialect, TableShape shape, String schema) throws SQLException {
    return beside(dialect, shape, schema, false);
  }

  private static TableShape beside(
      Dialect dialect, TableShape parent, String schema, boolean always) throws SQLException {
    List<TableShape.Child> children = new ArrayList<>();
    for (TableShape.Child child : parent.children()) {
      TableShape shape = child.shape();
      String sibling = schema + "." + shape.table();
      if (!schema.isEmpty()
          && schemaIn(shape.table()).isEmpty()
          && (always || dialect.find(sibling).isPresent())) {
        shape = shape.withTable(sibling);
      }
      children.add(
          new TableShape.Child(
              child.field(),
              child.leaf(),
              child.referred(),
              beside(dialect, shape, schemaIn(shape.table()), always)));
    }
    return parent.withChildren(children);
  }
}
