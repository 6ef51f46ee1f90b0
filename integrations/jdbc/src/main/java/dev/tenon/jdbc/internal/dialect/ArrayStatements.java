package dev.tenon.jdbc.internal.dialect;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends PostgreSQL a batch as one statement, with an array of text for each column. No limit on
 * parameters applies.
 */
final class ArrayStatements extends Statements {
  private long statements;

  ArrayStatements(Dialect dialect) {
    super(dialect);
  }

  @Override
  public List<List<List<@Nullable Object>>> select(
      Target target, List<List<@Nullable Object>> keys, boolean lock) throws SQLException {
    String columns = each(target, target.all(), ", ", (name, index) -> "t." + name);
    String given = arrays(target, target.foundBy());
    String stored = dialect.quote(target.table()) + " t" + matching(target);
    String locking = lock ? " FOR UPDATE OF t" : "";
    // OFFSET makes it use the index for each key. Else it may hash the whole table for each batch.
    String sql =
        target.isIndexed()
            ? "SELECT t.*, v.place FROM %s, LATERAL (SELECT %s FROM %s OFFSET 0%s) t"
                .formatted(given, columns, stored, locking)
            : "SELECT %s, v.place FROM %s, %s%s".formatted(columns, given, stored, locking);
    List<List<List<@Nullable Object>>> found = new ArrayList<>();
    keys.forEach(key -> found.add(new ArrayList<>(1)));
    try (PreparedStatement query = prepare(sql, keys);
        ResultSet row = query.executeQuery()) {
      while (row.next()) {
        found.get(row.getInt(target.columns().size() + 1) - 1).add(read(target, row));
      }
    }
    return found;
  }

  @Override
  public void insert(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    run(
        insertInto(target)
            + " SELECT "
            + each(target, target.all(), ", ", (name, index) -> given(target, index))
            + " FROM "
            + arrays(target, target.all()),
        rows);
  }

  @Override
  public void update(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    run(
        "UPDATE "
            + dialect.quote(target.table())
            + " t SET "
            + each(
                target, target.others(), ", ", (name, index) -> name + " = " + given(target, index))
            + " FROM "
            + arrays(target, target.all())
            + matching(target),
        rows);
  }

  @Override
  public void delete(Target target, List<List<@Nullable Object>> keys) throws SQLException {
    run(
        "DELETE FROM "
            + dialect.quote(target.table())
            + " t USING "
            + arrays(target, target.foundBy())
            + matching(target),
        keys);
  }

  private String arrays(Target target, List<Integer> columns) throws SQLException {
    return "unnest("
        + each(target, columns, ", ", (name, index) -> "CAST(? AS text[])")
        + ") WITH ORDINALITY v("
        + each(target, columns, ", ", (name, index) -> "c" + index)
        + ", place)";
  }

  private String matching(Target target) throws SQLException {
    // A text of its own, so that no plan is kept from when the table was still small.
    return " WHERE "
        + each(
            target,
            target.foundBy(),
            " AND ",
            (name, index) -> "t." + name + " = " + given(target, index))
        + " /* "
        + ++statements
        + " */";
  }

  private static String given(Target target, int index) {
    return "CAST(v.c" + index + " AS " + target.columns().get(index).typeName() + ")";
  }

  private void run(String sql, List<List<@Nullable Object>> rows) throws SQLException {
    try (PreparedStatement statement = prepare(sql, rows)) {
      statement.executeUpdate();
    }
  }

  private PreparedStatement prepare(String sql, List<List<@Nullable Object>> rows)
      throws SQLException {
    PreparedStatement statement = dialect.connection.prepareStatement(sql);
    for (int column = 0; column < rows.get(0).size(); column++) {
      @Nullable String[] texts = new String[rows.size()];
      for (int row = 0; row < texts.length; row++) {
        texts[row] = text(rows.get(row).get(column));
      }
      statement.setArray(column + 1, dialect.connection.createArrayOf("text", texts));
    }
    return statement;
  }

  private static @Nullable String text(@Nullable Object value) {
    if (value instanceof byte[] bytes) {
      return "\\x" + HexFormat.of().formatHex(bytes);
    }
    return value == null
        ? null
        : value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
  }
}
