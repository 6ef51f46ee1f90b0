package dev.tenon.jdbc.internal;

import dev.tenon.internal.format.Addressed.Address;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.TableName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where a query or a load is, for lineage. */
public final class Addresses {
  private Addresses() {}

  /** The query, and the tables of the children that it fills. */
  static List<Address> ofQuery(
      Session.Opener sessions, String sql, List<TableShape.Child> children) {
    try (Session session = sessions.open()) {
      List<Address> all = new ArrayList<>();
      all.add(new Address(session.connection.getMetaData().getURL(), List.of(sql), ""));
      for (TableShape.Child child : children) {
        add(Dialect.of(session.connection), child.shape(), child.field(), all);
      }
      return all;
    } catch (SQLException e) {
      throw SqlErrors.of("cannot reach the database", e);
    }
  }

  /** The table, and those of its children, as the catalogue spells them. */
  public static List<Address> ofLoad(LoadOptions load) {
    try (Session session = load.sessions().open()) {
      List<Address> tables = new ArrayList<>();
      Dialect dialect = Dialect.of(session.connection);
      add(dialect, ChildTables.ofLoad(dialect, load.shape()), "", tables);
      return tables;
    } catch (SQLException e) {
      throw SqlErrors.of("cannot reach the database", e);
    }
  }

  private static void add(Dialect dialect, TableShape shape, String list, List<Address> into)
      throws SQLException {
    TableName table = dialect.find(shape.table()).orElse(new TableName(null, shape.table()));
    Map.Entry<String, List<String>> address = dialect.addressOf(table);
    into.add(new Address(address.getKey(), address.getValue(), list));
    for (TableShape.Child child : shape.children()) {
      add(dialect, child.shape(), (list.isEmpty() ? "" : list + ".") + child.field(), into);
    }
  }
}
