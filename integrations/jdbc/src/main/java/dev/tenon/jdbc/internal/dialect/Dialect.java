package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.spi.Casts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.DataTruncation;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database's catalogue and types, by what JDBC says of any. Subclasses know better. */
public class Dialect {
  private static final int UNLIMITED = 1_000_000_000;

  final Connection connection;
  private final DatabaseMetaData catalogue;

  Dialect(Connection connection) throws SQLException {
    this.connection = connection;
    catalogue = connection.getMetaData();
  }

  public static Dialect of(Connection connection) throws SQLException {
    return switch (connection.getMetaData().getDatabaseProductName()) {
      case "PostgreSQL" -> new Postgres(connection);
      case "H2" -> new H2(connection);
      case "SQLite" -> new Sqlite(connection);
      case "MariaDB", "MySQL" -> new MySql(connection);
      case "DuckDB" -> new DuckDb(connection);
      default -> new Dialect(connection);
    };
  }

  /** Refuses what only the known databases can be trusted with. */
  public void requireKnown(String what) throws SQLException {
    if (!isKnown()) {
      throw new TenonException(
          "cannot "
              + what
              + ": Tenon does that on H2, MariaDB, MySQL, PostgreSQL and SQLite, and this is "
              + catalogue.getDatabaseProductName()
              + "; query and insert work on any database");
    }
  }

  boolean isKnown() {
    return false;
  }

  /** Why a table would keep what a failed transaction wrote, if it would. */
  public Optional<String> whyNoRollback(TableName table) throws SQLException {
    return Optional.empty();
  }

  /** Whether a failure is such as a lost connection or a deadlock. */
  public boolean isNoRowsFault(SQLException failure) {
    return String.valueOf(failure.getSQLState()).matches("(08|40|57|HYT).*");
  }

  /** Whether a failure is for a unique index, a foreign key or a check. */
  public boolean isAboutAConstraint(SQLException failure) {
    return String.valueOf(failure.getSQLState()).startsWith("23");
  }

  public boolean hasSavepoints() throws SQLException {
    return catalogue.supportsSavepoints();
  }

  /** Whether a failure is for a value that its column cannot hold. */
  public boolean isAboutAValue(SQLException failure) {
    return String.valueOf(failure.getSQLState()).startsWith("22");
  }

  /** A value of a column's kind as the driver takes it. */
  Object bound(Object value) {
    return value;
  }

  /** What a table has in a column of a kind, to compare with what is loaded. */
  @Nullable Object stored(SqlKind kind, ResultSet row, int column) throws SQLException {
    return kind.read(row, column);
  }

  /** Throws if the database says that it has changed a value of the statement that has just run. */
  void requireUnchanged(Statement statement) throws SQLException {
    for (SQLWarning warning = statement.getWarnings();
        warning != null;
        warning = warning.getNextWarning()) {
      if (isAboutAChange(warning)) {
        throw new SQLDataException(warning.getMessage(), "22000");
      }
    }
  }

  boolean isAboutAChange(SQLWarning warning) {
    return warning instanceof DataTruncation;
  }

  /**
   * Makes the transaction that has just begun refuse what a function of a query would write, if it
   * can.
   */
  public void forbidWrites(String query) throws SQLException {}

  /** The isolation at which several queries see one state, or {@code NONE} to leave it as it is. */
  public int snapshotIsolation() {
    return Connection.TRANSACTION_NONE;
  }

  /** Whether a query that failed so would work in a new transaction, and in one that may write. */
  public boolean isWorthAnotherTry(SQLException failure) {
    return false;
  }

  /** How a result's rows are asked for, so that they are not all held at once. */
  public enum Fetching {
    /** The driver is near its data, or needs to be told just once. */
    STEADILY,
    /** Over a network so many at a time, which can be changed between them. */
    IN_BLOCKS,
    /** Connector/J's way, which is asked for with the least {@code int}. */
    ROW_BY_ROW
  }

  public Fetching fetching(boolean hasConnectionAlone) {
    return Fetching.STEADILY;
  }

  /** Whether a connection takes another query before a result has been read to its end. */
  public boolean allowsQueriesWhileReading() {
    return true;
  }

  /** A setting of the session, which closing takes back. */
  public interface Setting extends AutoCloseable {
    @Override
    void close() throws SQLException;
  }

  /** Whether its {@code TIMESTAMP} is a moment that is spelt in the session's time zone. */
  public boolean hasZonedTimestamps() {
    return false;
  }

  /** What it takes to exchange those moments exactly. */
  public Setting readingMoments() throws SQLException {
    return () -> {};
  }

  /** Reads a query's column. */
  public interface Reader {
    @Nullable Object read(ResultSet row) throws SQLException;
  }

  /** A query's column, whose kind is null if each value has its own. */
  public record Reading(@Nullable SqlKind kind, Reader reader) {}

  public Reading readingOf(ResultSetMetaData columns, int column, SchemaField field)
      throws SQLException {
    return new Reading(kindOf(columns, column), readerOf(columns, column));
  }

  Reader readerOf(ResultSetMetaData columns, int column) throws SQLException {
    SqlKind kind = kindOf(columns, column);
    return row -> kind == null ? row.getObject(column) : kind.read(row, column);
  }

  public Statements statements() {
    return new Statements(this);
  }

  public String quote(String name) throws SQLException {
    String mark = catalogue.getIdentifierQuoteString().strip();
    return mark.isEmpty() ? name : mark + name.replace(mark, mark + mark) + mark;
  }

  public String quote(TableName table) throws SQLException {
    return (table.schema() == null ? "" : quote(table.schema()) + ".") + quote(table.name());
  }

  /** A new name as the database would store it unquoted, so that plain SQL finds it. */
  public String folded(String name) throws SQLException {
    if (!name.matches("\\w+")) {
      return name;
    }
    return catalogue.storesUpperCaseIdentifiers()
        ? name.toUpperCase(Locale.ROOT)
        : catalogue.storesLowerCaseIdentifiers() ? name.toLowerCase(Locale.ROOT) : name;
  }

  /** Where a table without a schema's name is looked for, in order. */
  List<String> searchPath() throws SQLException {
    return Stream.ofNullable(connection.getSchema()).toList();
  }

  /** The table of a name, or of {@code schema.name}, in any case, though an exact spelling wins. */
  public Optional<TableName> find(String name) throws SQLException {
    List<TableName> all = candidatesFor(name);
    List<String> path = searchPath();
    for (Predicate<String> is :
        List.<Predicate<String>>of(name::equals, folded(name)::equals, name::equalsIgnoreCase)) {
      Optional<TableName> found =
          all.stream()
              .filter(
                  table ->
                      is.test(table.schema() + "." + table.name())
                          || (is.test(table.name())
                              && (table.schema() == null || path.contains(table.schema()))))
              .min(
                  Comparator.comparingInt(
                      table -> table.schema() == null ? 0 : path.indexOf(table.schema())));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /**
   * Whether the children of {@code schema.table} are always in that schema. Elsewhere they may also
   * be on the search path, where {@code createTable} makes them.
   */
  public boolean keepsChildrenBesideParent() {
    return false;
  }

  /** The schema of the table that a query's column comes straight from, or the empty string. */
  public String schemaOf(ResultSetMetaData columns, int column) throws SQLException {
    return Objects.requireNonNullElse(columns.getSchemaName(column), "");
  }

  /** Tables, among which is any that a name may mean. */
  List<TableName> candidatesFor(String name) throws SQLException {
    return rows(
        catalogue.getTables(connection.getCatalog(), null, "%", null),
        row ->
            String.valueOf(row.getString("TABLE_TYPE")).contains("INDEX")
                ? null
                : new TableName(row.getString("TABLE_SCHEM"), row.getString("TABLE_NAME")));
  }

  /** The URL of a table's database, and its name there. */
  public Map.Entry<String, List<String>> addressOf(TableName table) throws SQLException {
    return Map.entry(
        catalogue.getURL(),
        Stream.concat(Stream.ofNullable(table.schema()), Stream.of(table.name())).toList());
  }

  /** A column as it holds the values of a field. */
  public Column columnFor(Column column, FieldType field) {
    return column;
  }

  public List<Column> columns(TableName table) throws SQLException {
    // The names are patterns here, in which `_` fits other tables too.
    return rows(
        catalogue.getColumns(
            connection.getCatalog(), pattern(table.schema()), pattern(table.name()), "%"),
        this::column);
  }

  private @Nullable String pattern(@Nullable String name) throws SQLException {
    String escape = catalogue.getSearchStringEscape();
    return name == null || escape == null
        ? name
        : name.replace(escape, escape + escape)
            .replace("_", escape + "_")
            .replace("%", escape + "%");
  }

  Column column(ResultSet row) throws SQLException {
    return described(row).refusingLoneSurrogates();
  }

  final Column described(ResultSet row) throws SQLException {
    int jdbcType = row.getInt("DATA_TYPE");
    String typeName = row.getString("TYPE_NAME");
    int size = row.getInt("COLUMN_SIZE");
    SqlKind kind = SqlKind.of(jdbcType, typeName);
    int scale = row.getInt("DECIMAL_DIGITS");
    boolean anyScale =
        row.wasNull() || typeName.equals("DECFLOAT") || (kind == SqlKind.DECIMAL && size == 0);
    if (kind == SqlKind.WHOLE) {
      size =
          jdbcType == Types.TINYINT
              ? Byte.SIZE
              : jdbcType == Types.SMALLINT
                  ? Short.SIZE
                  : jdbcType == Types.INTEGER ? Integer.SIZE : Long.SIZE;
    } else if (size >= UNLIMITED
        || !EnumSet.of(SqlKind.DECIMAL, SqlKind.TEXT, SqlKind.PADDED, SqlKind.BYTES)
            .contains(kind)) {
      size = 0;
    }
    return new Column(
        row.getString("COLUMN_NAME"),
        typeName,
        kind,
        size,
        anyScale ? Column.ANY_SCALE : scale,
        row.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls);
  }

  /** The columns of each unique index that covers every row. */
  public Collection<Set<String>> uniqueKeys(TableName table) throws SQLException {
    return byIndex(
        rows(
            catalogue.getIndexInfo(
                connection.getCatalog(), table.schema(), table.name(), true, true),
            row ->
                row.getString("COLUMN_NAME") == null || row.getString("FILTER_CONDITION") != null
                    ? null
                    : Map.entry(row.getString("INDEX_NAME"), row.getString("COLUMN_NAME"))));
  }

  static Collection<Set<String>> byIndex(List<Map.Entry<String, String>> columns) {
    return columns.stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())))
        .values();
  }

  /** The kind of a query's column, or null if each value has its own. */
  @Nullable SqlKind kindOf(ResultSetMetaData columns, int column) throws SQLException {
    return SqlKind.of(columns.getColumnType(column), columns.getColumnTypeName(column));
  }

  /** An argument of a query as the driver takes it. */
  public Object argument(Object value, String query) throws SQLException {
    if (value instanceof Instant instant) {
      return SqlKind.momentOf(instant);
    }
    boolean spelt =
        value instanceof Enum || value instanceof Character || value instanceof Duration;
    return spelt
        ? Casts.toText(value)
        : value instanceof BigInteger whole ? new BigDecimal(whole) : value;
  }

  /** What follows a new column's name. */
  public String definitionOf(NewColumn column) {
    return typeFor(column.type(), column.size(), column.scale())
        + (column.optional() ? "" : " NOT NULL");
  }

  /** The type that a foreign key to a column must have, if not any that suits the field will do. */
  public Optional<String> typeToReferTo(TableName table, String column) throws SQLException {
    return Optional.empty();
  }

  /** What follows a new table's columns. */
  public String tableOptions() {
    return "";
  }

  String typeFor(FieldType.Scalar type, int size, int scale) {
    return switch (type) {
      case BOOLEAN -> "BOOLEAN";
      case BYTE, SHORT -> "SMALLINT";
      case INT -> "INTEGER";
      case LONG -> "BIGINT";
      case FLOAT -> "REAL";
      case DOUBLE -> "DOUBLE PRECISION";
      case CHAR, STRING, DURATION -> size == 0 ? "VARCHAR" : "VARCHAR(" + size + ")";
      case DECIMAL, BIG_INTEGER -> size == 0 ? "NUMERIC" : "NUMERIC(" + size + ", " + scale + ")";
      case UUID -> "UUID";
      case BYTES -> "VARBINARY";
      case DATE -> "DATE";
      case TIME -> "TIME";
      case DATE_TIME -> "TIMESTAMP";
      case INSTANT, OFFSET_DATE_TIME -> "TIMESTAMP WITH TIME ZONE";
    };
  }

  /** What ends a query to lock its rows. */
  String locking() {
    return " FOR UPDATE";
  }

  interface RowMapper<V> {
    @Nullable V map(ResultSet row) throws SQLException;
  }

  /** What the mapper makes of each row, but for nulls. It closes the rows. */
  static <V> List<V> rows(ResultSet rows, RowMapper<V> mapper) throws SQLException {
    try (rows) {
      List<V> values = new ArrayList<>();
      while (rows.next()) {
        Optional.ofNullable(mapper.map(rows)).ifPresent(values::add);
      }
      return values;
    }
  }

  public final void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  final <V> List<V> ask(String sql, RowMapper<V> mapper, String... arguments) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement(sql)) {
      for (int i = 0; i < arguments.length; i++) {
        query.setString(i + 1, arguments[i]);
      }
      return rows(query.executeQuery(), mapper);
    }
  }
}
