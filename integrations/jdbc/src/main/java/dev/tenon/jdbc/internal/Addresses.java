package dev.tenon.jdbc.internal;

import dev.tenon.internal.format.Addressed.Address;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.TableName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where a query or a load is, for lineage. */
public final class Addresses {
  private Addresses() {}

  static List<Address> ofQuery(Session.Opener sessions, String sql) {
    try (Session session = sessions.open()) {
      return List.of(new Address(session.connection.getMetaData().getURL(), List.of(sql), ""));
    } catch (SQLException e) {
      throw SqlErrors.of("cannot reach the database", e);
    }
  }

  /** The table, and those of its children, as the catalogue spells them. */
  public static List<Address> ofLoad(LoadOptions load) {
    try (Session session = load.sessions().open()) {
      List<Address> tables = new ArrayList<>();
      String url = session.connection.getMetaData().getURL();
      add(url, Dialect.of(session.connection), load.shape(), "", tables);
      return tables;
    } catch (SQLException e) {
      throw SqlErrors.of("cannot reach the database", e);
    }
  }

  private static void add(
      String url, Dialect dialect, TableShape shape, String list, List<Address> into)
      throws SQLException {
    TableName table = dialect.find(shape.table()).orElse(new TableName(null, shape.table()));
    List<String> name = Stream.of(table.schema(), table.name()).filter(Objects::nonNull).toList();
    into.add(new Address(url, name, list));
    for (TableShape.Child child : shape.children()) {
      add(url, dialect, child.shape(), (list.isEmpty() ? "" : list + ".") + child.field(), into);
    }
  }
}
