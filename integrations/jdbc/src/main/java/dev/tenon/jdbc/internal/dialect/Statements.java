package dev.tenon.jdbc.internal.dialect;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes batches of rows with one plain statement for each, as suits an embedded
 * database.
 */
public class Statements {
  final Dialect dialect;

  Statements(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Whether a select that does not lock may miss what others have committed since the first. */
  public boolean readsASnapshot() {
    return false;
  }

  /** For each key, which is a value for each column in {@code foundBy}, the rows that have it. */
  public List<List<List<@Nullable Object>>> select(
      Target target, List<List<@Nullable Object>> keys, boolean lock, ReadBudget budget)
      throws SQLException {
    String sql =
        "SELECT "
            + each(target, target.all(), ", ", (name, index) -> name)
            + " FROM "
            + dialect.quote(target.table())
            + where(target)
            + (lock ? dialect.locking() : "");
    try (PreparedStatement query = dialect.connection.prepareStatement(sql)) {
      List<List<List<@Nullable Object>>> found = new ArrayList<>();
      for (List<@Nullable Object> key : keys) {
        bind(query, key);
        found.add(Dialect.rows(query.executeQuery(), row -> budget.charge(read(target, row))));
      }
      return found;
    }
  }

  public void insert(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    run(
        insertInto(target)
            + " VALUES ("
            + each(target, target.all(), ", ", (name, index) -> parameter(target, index))
            + ")",
        rows);
  }

  public void update(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    List<Integer> order =
        Stream.concat(target.others().stream(), target.foundBy().stream()).toList();
    run(
        "UPDATE "
            + dialect.quote(target.table())
            + " SET "
            + each(
                target,
                target.others(),
                ", ",
                (name, index) -> name + " = " + parameter(target, index))
            + where(target),
        rows.stream().map(row -> order.stream().<@Nullable Object>map(row::get).toList()).toList());
  }

  /**
   * A quicker way than batches to upsert many rows of a table with no children, if there is one.
   */
  public @Nullable BulkUpsert bulkUpsert(Target target) throws SQLException {
    return null;
  }

  public void delete(Target target, List<List<@Nullable Object>> keys) throws SQLException {
    run("DELETE FROM " + dialect.quote(target.table()) + where(target), keys);
  }

  private String where(Target target) throws SQLException {
    return " WHERE " + hasKey(target);
  }

  /** The condition that a row has one key, with a parameter for each of its columns. */
  final String hasKey(Target target) throws SQLException {
    return each(
        target,
        target.foundBy(),
        " AND ",
        (name, index) -> name + " = " + parameter(target, index));
  }

  private static String parameter(Target target, int index) {
    return target.columns().get(index).traits().contains(Column.Trait.FORMAT_JSON)
        ? "? FORMAT JSON"
        : "?";
  }

  final String insertInto(Target target) throws SQLException {
    return "INSERT INTO "
        + dialect.quote(target.table())
        + " ("
        + each(target, target.all(), ", ", (name, index) -> name)
        + ")";
  }

  /** A piece of SQL for each of some columns, given its quoted name and its index. */
  final String each(
      Target target,
      List<Integer> columns,
      String separator,
      BiFunction<String, Integer, String> piece)
      throws SQLException {
    StringJoiner sql = new StringJoiner(separator);
    for (int index : columns) {
      sql.add(piece.apply(dialect.quote(target.columns().get(index).name()), index));
    }
    return sql.toString();
  }

  final List<@Nullable Object> read(Target target, ResultSet row) throws SQLException {
    List<@Nullable Object> values = new ArrayList<>(target.columns().size());
    for (Column column : target.columns()) {
      values.add(dialect.stored(column.kind(), row, values.size() + 1));
    }
    return values;
  }

  private void run(String sql, List<List<@Nullable Object>> rows) throws SQLException {
    try (PreparedStatement statement = dialect.connection.prepareStatement(sql)) {
      for (List<@Nullable Object> row : rows) {
        bind(statement, row);
        statement.addBatch();
      }
      statement.executeBatch();
      dialect.requireUnchanged(statement);
    }
  }

  final void bind(PreparedStatement statement, List<@Nullable Object> values) throws SQLException {
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      statement.setObject(i + 1, value == null ? null : dialect.bound(value));
    }
  }
}
