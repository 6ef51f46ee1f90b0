package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * MySQL and MariaDB, through either's driver. The drivers disagree on types and times, so the
 * catalogue is asked in SQL, and times travel as text.
 */
final class MySql extends Dialect {
  /** Out of range; truncated; a wrong date; a time in a gap; a wrong number or character. */
  private static final Set<Integer> CHANGES = Set.of(1264, 1265, 1292, 1299, 1366);

  /** A key has characters that its column's character set lacks. */
  private static final Set<Integer> FOREIGN_CHARACTERS = Set.of(1267, 1270, 1271, 3854, 3988);

  /** Another transaction was in the way, or the statement was stopped. */
  private static final Set<Integer> INTERRUPTIONS =
      Set.of(1020, 1205, 1213, 1317, 1927, 1969, 3024);

  private static final Pattern SELECT = Pattern.compile("(?i)[\\s(]*+(SELECT|WITH)\\b");

  /** What a transaction that only reads refuses, though a rollback loses nothing of it. */
  private static final Pattern HARMLESS =
      Pattern.compile("(?i)\\b(FOR\\s+UPDATE|NEXTVAL|SETVAL|NEXT\\s+VALUE)\\b");

  private static final String OF_TABLE = " WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ?";

  /** Three such columns fit in an index. */
  private static final int KEY_LENGTH = 255;

  /** All of a row's VARCHARs share 64 KB. */
  private static final int LONGEST_VARCHAR = 1000;

  private final SessionZone zone = new SessionZone(this);
  private final MySqlValues values;
  private final boolean isMariaDb;
  private final boolean isConnectorJ;
  private final String version;

  MySql(Connection connection) throws SQLException {
    super(connection);
    // Connector/J is told a version that starts so by older servers of MariaDB.
    version = connection.getMetaData().getDatabaseProductVersion().replaceFirst("^5\\.5\\.5-", "");
    isMariaDb = version.contains("MariaDB");
    isConnectorJ = connection.getMetaData().getDriverName().startsWith("MySQL");
    values = new MySqlValues(zone, isConnectorJ);
  }

  @Override
  boolean isKnown() {
    return true;
  }

  @Override
  public boolean isAboutAValue(SQLException failure) {
    return CHANGES.contains(failure.getErrorCode())
        || FOREIGN_CHARACTERS.contains(failure.getErrorCode())
        || super.isAboutAValue(failure);
  }

  @Override
  public boolean isNoRowsFault(SQLException failure) {
    return INTERRUPTIONS.contains(failure.getErrorCode()) || super.isNoRowsFault(failure);
  }

  @Override
  boolean isAboutAChange(SQLWarning warning) {
    return CHANGES.contains(warning.getErrorCode());
  }

  @Override
  public void forbidWrites(String query) throws SQLException {
    // A procedure may need temporary tables, which such a transaction cannot make.
    if (SELECT.matcher(query).lookingAt() && !HARMLESS.matcher(query).find()) {
      execute("START TRANSACTION READ ONLY");
    }
  }

  @Override
  public int snapshotIsolation() {
    return Connection.TRANSACTION_REPEATABLE_READ;
  }

  @Override
  public Fetching fetching(boolean hasConnectionAlone) {
    // While Connector/J streams, it refuses any other statement that the connection's owner sends.
    return isConnectorJ && hasConnectionAlone ? Fetching.ROW_BY_ROW : Fetching.IN_BLOCKS;
  }

  @Override
  public boolean allowsQueriesWhileReading() {
    return false;
  }

  /** For a result that is read to its end at once. */
  void stream(PreparedStatement query) throws SQLException {
    query.setFetchSize(isConnectorJ ? Integer.MIN_VALUE : 1);
  }

  @Override
  public Setting readingMoments() throws SQLException {
    return zone.fix();
  }

  @Override
  public boolean hasZonedTimestamps() {
    return true;
  }

  @Override
  public Reading readingOf(ResultSetMetaData columns, int column, SchemaField field)
      throws SQLException {
    Reading own = values.readingOf(columns, column, field);
    return own != null ? own : super.readingOf(columns, column, field);
  }

  @Override
  Object bound(Object value) {
    return values.bound(value);
  }

  @Override
  @Nullable Object stored(SqlKind kind, ResultSet row, int column) throws SQLException {
    return values.stored(kind, row, column);
  }

  @Override
  public Object argument(Object value, String query) throws SQLException {
    if (value instanceof Instant || value instanceof OffsetDateTime) {
      return values.bound(
          zone.localTimeOf(value instanceof OffsetDateTime at ? at.toInstant() : (Instant) value));
    }
    return value instanceof Float ? value : values.bound(super.argument(value, query));
  }

  @Override
  public Statements statements() {
    return new MySqlStatements(this);
  }

  @Override
  public String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  @Override
  List<String> searchPath() throws SQLException {
    return ask("SELECT DATABASE()", row -> row.getString(1));
  }

  @Override
  List<TableName> candidatesFor(String name) throws SQLException {
    return ask(
        "SELECT TABLE_SCHEMA, TABLE_NAME FROM information_schema.TABLES"
            + " WHERE TABLE_SCHEMA = DATABASE() OR LOWER(TABLE_SCHEMA) = LOWER(?)",
        row -> new TableName(row.getString(1), row.getString(2)),
        TableName.schemaIn(name));
  }

  @Override
  public boolean keepsChildrenBesideParent() {
    return true;
  }

  /** A driver's option says whether it calls a database a schema or a catalogue. */
  @Override
  public String schemaOf(ResultSetMetaData columns, int column) throws SQLException {
    String schema = super.schemaOf(columns, column);
    return schema.isEmpty()
        ? Objects.requireNonNullElse(columns.getCatalogName(column), "")
        : schema;
  }

  /** A table's schema is what the URL calls the database. */
  @Override
  public Map.Entry<String, List<String>> addressOf(TableName table) throws SQLException {
    String url = connection.getMetaData().getURL();
    if (table.schema() != null && !searchPath().contains(table.schema())) {
      url = url.replaceFirst("(://[^/?]*)[^?]*", "$1/" + Matcher.quoteReplacement(table.schema()));
    }
    return Map.entry(url, List.of(table.name()));
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    MySqlColumns columns =
        new MySqlColumns(
            isMariaDb && version.matches("(11\\.([5-9]|\\d\\d)|1[2-9]|[2-9]\\d)\\..*"));
    return askOf(table, MySqlColumns.QUERY + OF_TABLE + " ORDER BY ORDINAL_POSITION", columns::of);
  }

  @Override
  public Column columnFor(Column column, FieldType field) {
    return MySqlColumns.forField(column, field);
  }

  @Override
  public Collection<Set<String>> uniqueKeys(TableName table) throws SQLException {
    // An expression has no name, and must keep its index from passing for a shorter one.
    return byIndex(
        askOf(
            table,
            "SELECT INDEX_NAME, COALESCE(COLUMN_NAME, '') FROM information_schema.STATISTICS"
                + OF_TABLE
                + " AND NON_UNIQUE = 0",
            row -> Map.entry(row.getString(1), row.getString(2))));
  }

  @Override
  public Optional<String> whyNoRollback(TableName table) throws SQLException {
    return askOf(
            table,
            "SELECT ENGINE FROM information_schema.TABLES"
                + OF_TABLE
                + " AND ENGINE IN (SELECT ENGINE FROM information_schema.ENGINES WHERE TRANSACTIONS <> 'YES')",
            row ->
                "its engine, %s, has no transactions, so a failed load would leave rows behind; run ALTER TABLE %s ENGINE=InnoDB"
                    .formatted(row.getString(1), quote(table)))
        .stream()
        .findFirst();
  }

  @Override
  public String definitionOf(NewColumn column) {
    int size = column.size();
    String type =
        switch (column.type()) {
          case CHAR, STRING, DURATION -> textType(column);
          // The server sends only six digits of a FLOAT.
          case FLOAT, DOUBLE -> "DOUBLE";
          case DECIMAL, BIG_INTEGER ->
              size > 0
                  ? "DECIMAL(" + size + ", " + column.scale() + ")"
                  : column.type() == FieldType.Scalar.DECIMAL
                      ? "DECIMAL(65, 30)"
                      : "DECIMAL(65, 0)";
          case UUID -> "CHAR(36)";
          case BYTES -> column.isKey() ? "VARBINARY(" + KEY_LENGTH + ")" : "LONGBLOB";
          case TIME -> "TIME(6)";
          case DATE_TIME -> "DATETIME(6)";
          // Without a default, older servers would set it anew at each update.
          case INSTANT, OFFSET_DATE_TIME ->
              column.optional() ? "TIMESTAMP(6)" : "TIMESTAMP(6) DEFAULT CURRENT_TIMESTAMP(6)";
          default -> typeFor(column.type(), size, column.scale());
        };
    return type + (column.optional() ? " NULL" : " NOT NULL");
  }

  private String textType(NewColumn column) {
    int size = column.size() > 0 ? column.size() : KEY_LENGTH;
    if (column.isKey()) {
      // The usual collations take keys that differ in case, accents or final spaces for one.
      return "VARCHAR(%d) COLLATE %s"
          .formatted(size, isMariaDb ? "utf8mb4_nopad_bin" : "utf8mb4_0900_bin");
    }
    boolean isShort = column.size() > 0 ? size <= LONGEST_VARCHAR : column.isShortText();
    return isShort ? "VARCHAR(" + size + ")" : "LONGTEXT";
  }

  /** A foreign key must have the very type and collation of what it refers to. */
  @Override
  public Optional<String> typeToReferTo(TableName table, String column) throws SQLException {
    return askOf(
            table,
            "SELECT COLUMN_NAME, COLUMN_TYPE, COLLATION_NAME FROM information_schema.COLUMNS"
                + OF_TABLE,
            row ->
                row.getString(1).equals(column)
                    ? declaredType(row.getString(2), row.getString(3))
                    : null)
        .stream()
        .findFirst();
  }

  private static String declaredType(String type, @Nullable String collation) {
    return collation == null ? type : type + " COLLATE " + collation;
  }

  @Override
  public String tableOptions() {
    return " ENGINE=InnoDB DEFAULT CHARSET=utf8mb4";
  }

  private <V> List<V> askOf(TableName table, String sql, RowMapper<V> mapper) throws SQLException {
    return ask(sql, mapper, String.valueOf(table.schema()), table.name());
  }
}
