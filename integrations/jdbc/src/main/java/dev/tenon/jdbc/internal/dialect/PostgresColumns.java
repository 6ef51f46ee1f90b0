package dev.tenon.jdbc.internal.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A PostgreSQL table's columns, with each domain taken for the type and the limits that it is made
 * of.
 */
final class PostgresColumns {
  private static final String COLUMNS =
      """
      SELECT attname, format_type(own, -1), typname, modifier, required, format_type(type, -1), format_type(type, modifier),
        CASE typtype WHEN 'e' THEN ARRAY(SELECT CAST(enumlabel AS text) FROM pg_enum WHERE enumtypid = c.type) END
      FROM (
        WITH RECURSIVE c AS (
          SELECT attnum, attname, atttypid AS own, atttypid AS type, atttypmod AS modifier, attnotnull AS required
          FROM pg_attribute WHERE attrelid = CAST(? AS regclass) AND attnum > 0 AND NOT attisdropped
          UNION ALL
          SELECT attnum, attname, own, typbasetype, greatest(modifier, typtypmod), required OR typnotnull
          FROM c, pg_type t WHERE t.oid = c.type AND typtype = 'd')
        SELECT * FROM c) c, pg_type t
      WHERE t.oid = c.type AND typtype <> 'd' ORDER BY attnum
      """;

  /** A modifier counts the header of a value of varying length. */
  private static final int HEADER_BYTES = 4;

  private static final int MICROSECOND_DIGITS = 6;
  private static final int NAME_BYTES = 63;
  private static final int MONEY_DIGITS = 19;

  private final Dialect dialect;
  private final Map<TableName, List<Typed>> known = new HashMap<>();

  /**
   * A column, and its type in SQL.
   *
   * @param unlimited what values are cast to. A cast to the column's own type would cut them in
   *     silence.
   * @param limited the same with the column's limits
   */
  record Typed(Column column, String unlimited, String limited) {
    boolean isMoney() {
      return unlimited.equals("money");
    }

    /**
     * Whether only the server can tell what the limits would do to a value, as for {@code
     * interval(0)}.
     */
    boolean mayRound() {
      return column.kind() == SqlKind.OTHER && !unlimited.equals(limited);
    }
  }

  PostgresColumns(Dialect dialect) {
    this.dialect = dialect;
  }

  int moneyScale() throws SQLException {
    return dialect
        .ask("SELECT scale(CAST(CAST(0 AS money) AS numeric))", row -> row.getInt(1))
        .get(0);
  }

  List<Typed> of(TableName table) throws SQLException {
    List<Typed> columns = known.get(table);
    if (columns == null) {
      columns =
          dialect.ask(
              COLUMNS,
              row -> new Typed(column(row), row.getString(6), row.getString(7)),
              dialect.quote(table));
      known.put(table, columns);
    }
    return columns;
  }

  private Column column(ResultSet row) throws SQLException {
    Column column =
        new Column(
                row.getString(1),
                row.getString(2),
                SqlKind.OTHER,
                0,
                Column.ANY_SCALE,
                !row.getBoolean(5))
            .refusingLoneSurrogates()
            .refusing(
                String.class,
                text -> text.indexOf('\0') >= 0,
                "has the character NUL, which cannot go in");
    Array labels = row.getArray(8);
    if (labels != null) {
      Set<String> allowed = Set.of((String[]) labels.getArray());
      return column.refusing(String.class, text -> !allowed.contains(text), "is no label of");
    }
    int modifier = row.getInt(4);
    int length = modifier < 0 ? 0 : modifier - HEADER_BYTES;
    int seconds = modifier < 0 ? MICROSECOND_DIGITS : modifier;
    return switch (row.getString(3)) {
      case "bool" -> column.holding(SqlKind.BOOLEAN, 0, 0);
      case "int2" -> column.holding(SqlKind.WHOLE, Short.SIZE, 0);
      case "int4" -> column.holding(SqlKind.WHOLE, Integer.SIZE, 0);
      case "int8" -> column.holding(SqlKind.WHOLE, Long.SIZE, 0);
      case "oid" ->
          column
              .holding(SqlKind.WHOLE, Integer.SIZE + 1, 0)
              .refusing(Long.class, id -> id < 0, "does not fit in");
      // The scale is the low 11 bits, with a sign.
      case "numeric" ->
          column.holding(
              SqlKind.DECIMAL, length >> 16, modifier < 0 ? Column.ANY_SCALE : length << 21 >> 21);
      case "money" -> column.holding(SqlKind.DECIMAL, MONEY_DIGITS, moneyScale());
      case "float4" -> column.holding(SqlKind.REAL, 0, 0);
      case "float8" -> column.holding(SqlKind.DOUBLE, 0, 0);
      case "text", "varchar" -> column.holding(SqlKind.TEXT, length, 0);
      case "bpchar" -> column.holding(SqlKind.PADDED, length, 0);
      case "name" -> inBytes(column, NAME_BYTES);
      case "char" -> inBytes(column, 1);
      case "citext" ->
          ignoresCase(row.getString(6)) ? column.with(Column.Trait.IGNORES_CASE) : column;
      case "bytea" -> column.holding(SqlKind.BYTES, 0, 0);
      case "uuid" -> column.holding(SqlKind.UUID, 0, 0);
      case "time", "timetz" -> column.holding(SqlKind.TIME, 0, seconds);
      case "date" -> inYears(column.holding(SqlKind.DATE, 0, 0), 5_874_897);
      case "timestamp" ->
          inYears(column.holding(SqlKind.TIMESTAMP, 0, seconds), 294_276)
              .with(Column.Trait.HAS_INFINITY);
      case "timestamptz" ->
          inYears(column.holding(SqlKind.MOMENT, 0, seconds), 294_276)
              .with(Column.Trait.HAS_INFINITY);
      default -> column;
    };
  }

  /** In a Turkish locale it does not. */
  private boolean ignoresCase(String citext) throws SQLException {
    return dialect
        .ask(
            "SELECT CAST('I' AS %1$s) = CAST('i' AS %1$s)".formatted(citext),
            row -> row.getBoolean(1))
        .get(0);
  }

  private static Column inBytes(Column column, int most) {
    return column
        .holding(SqlKind.TEXT, 0, 0)
        .refusing(String.class, text -> text.getBytes(UTF_8).length > most, "is too long for");
  }

  private static Column inYears(Column column, int last) {
    return column.refusingYearsOutside(-4712, last, PostgresText::isInfinite);
  }
}
