package dev.tenon.jdbc.internal.dialect;

import dev.tenon.jdbc.internal.dialect.PostgresColumns.Typed;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies rows into a temporary table of PostgreSQL, and then updates and inserts from that with one
 * statement each.
 */
record CopiedUpsert(Statements sql, Target target, List<Typed> types) implements BulkUpsert {
  private static final String GIVEN = "pg_temp.tenon_given_rows";

  /** The types whose values the server takes to be equal just where Tenon does. */
  private static final Set<String> PLAIN_TYPES =
      Set.of(
          "boolean",
          "smallint",
          "integer",
          "bigint",
          "numeric",
          "real",
          "double precision",
          "text",
          "character varying",
          "bytea",
          "uuid",
          "date",
          "time without time zone",
          "timestamp without time zone",
          "timestamp with time zone");

  /**
   * Whether nothing can tell this from batches: no code of the user's sees the order of the writes,
   * no time limit is meant for short statements, and no transaction may be prepared, which a
   * temporary table would forbid.
   */
  private static final String IS_PLAIN =
      """
      SELECT relkind = 'r' AND NOT (relhasrules OR relhassubclass OR relrowsecurity)
        AND NOT EXISTS (SELECT 1 FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal)
        AND NOT EXISTS (
          SELECT 1 FROM pg_attribute a, pg_collation o WHERE attrelid = c.oid AND o.oid = attcollation AND NOT collisdeterministic)
        AND current_setting('statement_timeout') = '0' AND current_setting('max_prepared_transactions') = '0'
      FROM pg_class c WHERE c.oid = CAST(? AS regclass)
      """;

  /** Null if the table, the session or the driver does not allow it. */
  static @Nullable BulkUpsert of(Statements sql, Target target, List<Typed> types)
      throws SQLException {
    Dialect dialect = sql.dialect;
    boolean isPossible =
        types.stream().map(Typed::unlimited).allMatch(PLAIN_TYPES::contains)
            && hasDriver(dialect)
            && dialect
                .ask(IS_PLAIN, row -> row.getBoolean(1), dialect.quote(target.table()))
                .contains(true);
    return isPossible ? new CopiedUpsert(sql, target, types) : null;
  }

  private static boolean hasDriver(Dialect dialect) throws SQLException {
    try {
      return PostgresCopy.worksOn(dialect.connection);
    } catch (NoClassDefFoundError anotherDriver) {
      return false;
    }
  }

  @Override
  public Counts write(Iterator<List<@Nullable Object>> rows) throws SQLException {
    String table = sql.dialect.quote(target.table());
    String columns =
        sql.each(
            target,
            target.all(),
            ", ",
            (name, index) -> "c" + index + " " + types.get(index).unlimited());
    String sameKey =
        sql.each(
            target, target.foundBy(), " AND ", (name, index) -> "t." + name + " = v.c" + index);
    try (Statement statement = sql.dialect.connection.createStatement()) {
      statement.execute("CREATE TABLE %s (%s, place bigint)".formatted(GIVEN, columns));
      long given = PostgresCopy.send(sql.dialect.connection, GIVEN, rows);
      statement.execute(analyzeKeys());
      long updated =
          target.others().isEmpty() ? 0 : statement.executeLargeUpdate(update(table, sameKey));
      long inserted = updated == given ? 0 : statement.executeLargeUpdate(insert(table, sameKey));
      statement.execute("DROP TABLE " + GIVEN);
      return new Counts(inserted, updated);
    }
  }

  /** A tenth of the usual sample is enough to plan a join on a unique key. */
  private String analyzeKeys() throws SQLException {
    return "ALTER TABLE %1$s %2$s; ANALYZE %1$s (%3$s)"
        .formatted(
            GIVEN,
            sql.each(
                target,
                target.foundBy(),
                ", ",
                (name, index) -> "ALTER c" + index + " SET STATISTICS 10"),
            sql.each(target, target.foundBy(), ", ", (name, index) -> "c" + index));
  }

  private String update(String table, String sameKey) throws SQLException {
    return "UPDATE %s t SET %s FROM %s v WHERE %s AND (%s)"
        .formatted(
            table,
            sql.each(target, target.others(), ", ", (name, index) -> name + " = v.c" + index),
            GIVEN,
            sameKey,
            sql.each(
                target,
                target.others(),
                " OR ",
                (name, index) -> "t." + name + " IS DISTINCT FROM v.c" + index));
  }

  /** In the order given, which a serial column shows. */
  private String insert(String table, String sameKey) throws SQLException {
    return "%s SELECT %s FROM %s v WHERE NOT EXISTS (SELECT 1 FROM %s t WHERE %s) ORDER BY v.place"
        .formatted(
            sql.insertInto(target),
            sql.each(target, target.all(), ", ", (name, index) -> "v.c" + index),
            GIVEN,
            table,
            sameKey);
  }
}
