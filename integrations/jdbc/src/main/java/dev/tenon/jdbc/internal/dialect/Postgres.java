package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGResultSetMetaData;

/** PostgreSQL, which is across a network, and so gets whole batches as arrays. */
final class Postgres extends Dialect {
  private static final String UNIQUE_KEYS =
      """
      SELECT CAST(i.indexrelid AS text), a.attname
      FROM pg_index i, unnest(i.indkey) WITH ORDINALITY k(attnum, place), pg_attribute a
      WHERE i.indrelid = CAST(? AS regclass) AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
        AND i.indexprs IS NULL AND k.place <= i.indnkeyatts AND a.attrelid = i.indrelid AND a.attnum = k.attnum
      """;

  /** What a transaction that only reads refuses, though a rollback loses nothing of it. */
  private static final Pattern HARMLESS = Pattern.compile("nextval\\(|setval\\(|SELECT FOR ");

  private final PostgresColumns columns = new PostgresColumns(this);

  Postgres(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  public Statements statements() {
    return new ArrayStatements(this, columns);
  }

  @Override
  List<String> searchPath() throws SQLException {
    return ask("SELECT unnest(current_schemas(true))", row -> row.getString(1));
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    return columns.of(table).stream().map(PostgresColumns.Typed::column).toList();
  }

  @Override
  public Collection<Set<String>> uniqueKeys(TableName table) throws SQLException {
    return byIndex(
        ask(UNIQUE_KEYS, row -> Map.entry(row.getString(1), row.getString(2)), quote(table)));
  }

  /**
   * The second is a limit that the row has passed, as a key does that is too long for its index.
   */
  @Override
  public boolean isAboutAValue(SQLException failure) {
    return super.isAboutAValue(failure) || "54000".equals(failure.getSQLState());
  }

  @Override
  public void forbidWrites(String query) throws SQLException {
    execute("SET TRANSACTION READ ONLY");
  }

  @Override
  public int snapshotIsolation() {
    return Connection.TRANSACTION_REPEATABLE_READ;
  }

  @Override
  boolean isKnown() {
    return true;
  }

  /** The second is a plan that was prepared on this connection before a column's type changed. */
  @Override
  public boolean isWorthAnotherTry(SQLException failure) {
    return "25006".equals(failure.getSQLState())
        ? HARMLESS.matcher(String.valueOf(failure.getMessage())).find()
        : "0A000".equals(failure.getSQLState());
  }

  @Override
  public Fetching fetching(boolean hasConnectionAlone) {
    return Fetching.IN_BLOCKS;
  }

  @Override
  public @Nullable SqlKind kindOf(ResultSetMetaData all, int column) throws SQLException {
    if ("bit".equals(all.getColumnTypeName(column)) && all.getPrecision(column) != 1) {
      return SqlKind.OTHER;
    }
    return isMoney(all, column) ? SqlKind.DECIMAL : super.kindOf(all, column);
  }

  @Override
  public String schemaOf(ResultSetMetaData all, int column) throws SQLException {
    boolean isUsualDriver =
        connection.getMetaData().getDriverName().equals("PostgreSQL JDBC Driver");
    return isUsualDriver && all.isWrapperFor(PGResultSetMetaData.class)
        ? all.unwrap(PGResultSetMetaData.class).getBaseSchemaName(column)
        : super.schemaOf(all, column);
  }

  private static boolean isMoney(ResultSetMetaData all, int column) throws SQLException {
    return "money".equals(all.getColumnTypeName(column));
  }

  /** Money comes as the server's locale writes it, always with all its decimals. */
  @Override
  public Reader readerOf(ResultSetMetaData all, int column) throws SQLException {
    if (!isMoney(all, column)) {
      return super.readerOf(all, column);
    }
    int scale = columns.moneyScale();
    return row -> {
      String text = row.getString(column);
      if (text == null) {
        return null;
      }
      BigDecimal amount = new BigDecimal(new BigInteger(text.replaceAll("[^0-9]", "")), scale);
      return text.contains("-") || text.contains("(") ? amount.negate() : amount;
    };
  }

  @Override
  public String typeFor(FieldType.Scalar type, int size, int scale) {
    return type == FieldType.Scalar.BYTES ? "BYTEA" : super.typeFor(type, size, scale);
  }
}
