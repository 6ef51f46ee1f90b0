package dev.tenon.jdbc.internal.dialect;

import dev.tenon.internal.Quotes;
import dev.tenon.jdbc.internal.dialect.PostgresColumns.Typed;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Sends PostgreSQL a batch as one statement, with an array of text for each column. No limit on
 * parameters applies.
 */
final class ArrayStatements extends Statements {
  private static final AtomicLong STATEMENTS = new AtomicLong();
  private static final int FEWEST_FETCHED = 100;
  private static final int SHORT_VALUE = 255;

  private final PostgresColumns catalogue;

  ArrayStatements(Dialect dialect, PostgresColumns catalogue) {
    super(dialect);
    this.catalogue = catalogue;
  }

  @Override
  public List<List<List<@Nullable Object>>> select(
      Target target, List<List<@Nullable Object>> keys, boolean lock, ReadBudget budget)
      throws SQLException {
    List<Typed> types = typesOf(target);
    // The driver holds a whole block of rows, so the server must leave out what is too long.
    String tooLong = isLongerThan(target, budget.left() / keys.size());
    String columns =
        each(
                target,
                target.all(),
                ", ",
                (name, index) ->
                    types.get(index).isMoney()
                        ? "CAST(t." + name + " AS numeric)"
                        : isOfAnyLength(target, index)
                            ? "CASE WHEN NOT (" + tooLong + ") THEN t." + name + " END"
                            : "t." + name)
            + ", "
            + tooLong;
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
    try (PreparedStatement query = prepare(sql, keys)) {
      query.setFetchSize(Math.max(FEWEST_FETCHED, keys.size() + 1));
      try (ResultSet row = query.executeQuery()) {
        while (row.next()) {
          if (row.getBoolean(target.columns().size() + 1)) {
            throw new ReadBudget.Exceeded();
          }
          found
              .get(row.getInt(target.columns().size() + 2) - 1)
              .add(budget.charge(read(target, row)));
        }
      }
    }
    return found;
  }

  private static boolean isOfAnyLength(Target target, int index) {
    Column column = target.columns().get(index);
    return (column.kind().isText() || column.kind() == SqlKind.BYTES)
        && (column.size() == 0 || column.size() > SHORT_VALUE);
  }

  /** SQL for whether the stored row {@code t} has more bytes than that. */
  private String isLongerThan(Target target, long bytes) throws SQLException {
    List<Integer> columns =
        target.all().stream().filter(index -> isOfAnyLength(target, index)).toList();
    String lengths =
        each(
            target,
            columns,
            "",
            (name, index) ->
                " + coalesce(octet_length(CAST(t."
                    + name
                    + (target.columns().get(index).kind() == SqlKind.BYTES
                        ? " AS bytea"
                        : " AS text")
                    + ")), 0)");
    return "CAST(0 AS bigint)" + lengths + " > " + bytes;
  }

  @Override
  public void insert(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    List<Typed> types = typesOf(target);
    requireUnrounded(types, rows);
    run(
        insertInto(target)
            + " SELECT "
            + each(target, target.all(), ", ", (name, index) -> given(types, index))
            + " FROM "
            + arrays(target, target.all()),
        rows);
  }

  @Override
  public void update(Target target, List<List<@Nullable Object>> rows) throws SQLException {
    List<Typed> types = typesOf(target);
    requireUnrounded(types, rows);
    run(
        "UPDATE "
            + dialect.quote(target.table())
            + " t SET "
            + each(
                target, target.others(), ", ", (name, index) -> name + " = " + given(types, index))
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

  @Override
  public @Nullable BulkUpsert bulkUpsert(Target target) throws SQLException {
    return CopiedUpsert.of(this, target, typesOf(target));
  }

  private String arrays(Target target, List<Integer> columns) throws SQLException {
    return "unnest("
        + each(target, columns, ", ", (name, index) -> "CAST(? AS text[])")
        + ") WITH ORDINALITY v("
        + each(target, columns, ", ", (name, index) -> "c" + index)
        + ", place)";
  }

  private String matching(Target target) throws SQLException {
    List<Typed> types = typesOf(target);
    // A text of its own, so that no plan is kept from when the table was still small, or had other
    // types.
    return " WHERE "
        + each(
            target,
            target.foundBy(),
            " AND ",
            (name, index) -> "t." + name + " = " + given(types, index))
        + " /* "
        + STATEMENTS.incrementAndGet()
        + " */";
  }

  private static String given(List<Typed> types, int index) {
    Typed type = types.get(index);
    // As text, money would be read by the server's locale.
    return type.isMoney()
        ? "CAST(CAST(v.c" + index + " AS numeric) AS money)"
        : "CAST(v.c" + index + " AS " + type.unlimited() + ")";
  }

  private List<Typed> typesOf(Target target) throws SQLException {
    Map<String, Typed> byName = new HashMap<>();
    catalogue.of(target.table()).forEach(each -> byName.put(each.column().name(), each));
    List<Typed> types = new ArrayList<>();
    for (Column column : target.columns()) {
      Typed type = byName.get(column.name());
      if (type == null
          || type.column().kind() != column.kind()
          || type.column().size() != column.size()
          || type.column().scale() != column.scale()) {
        throw new SQLException(
            "the column " + column.name() + " changed while the rows were being read", "40001");
      }
      types.add(type);
    }
    return types;
  }

  private void requireUnrounded(List<Typed> types, List<List<@Nullable Object>> rows)
      throws SQLException {
    for (int i = 0; i < types.size(); i++) {
      Typed type = types.get(i);
      if (!type.mayRound()) {
        continue;
      }
      String sql =
          "SELECT v FROM unnest(CAST(? AS text[])) v WHERE CAST(CAST(v AS %s) AS text) <> CAST(CAST(v AS %s) AS text) LIMIT 1"
              .formatted(type.limited(), type.unlimited());
      List<List<@Nullable Object>> values = new ArrayList<>();
      for (List<@Nullable Object> row : rows) {
        values.add(row.subList(i, i + 1));
      }
      try (PreparedStatement query = prepare(sql, values);
          ResultSet changed = query.executeQuery()) {
        if (changed.next()) {
          throw new SQLDataException(
              Quotes.around(changed.getString(1))
                  + " would be changed by the column "
                  + type.column().name()
                  + ", "
                  + type.limited(),
              "22000");
        }
      }
    }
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
        Object value = rows.get(row).get(column);
        texts[row] = value == null ? null : PostgresText.of(value);
      }
      statement.setArray(column + 1, dialect.connection.createArrayOf("text", texts));
    }
    return statement;
  }
}
