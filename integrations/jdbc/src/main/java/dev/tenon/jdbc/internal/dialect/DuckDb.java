package dev.tenon.jdbc.internal.dialect;

import java.io.Reader;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** DuckDB, which has no savepoints, and whose driver does not say how fine its times are. */
final class DuckDb extends Dialect {
  DuckDb(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  public boolean hasSavepoints() {
    return false;
  }

  @Override
  Column column(ResultSet row) throws SQLException {
    Column column = super.column(row);
    String type = column.typeName();
    Column time = column.refusingYearsOutside(1, 9999, unused -> false);
    return switch (type) {
      case "TIMESTAMP_S" -> time.holding(SqlKind.TIMESTAMP, 0, 0);
      case "TIMESTAMP_MS" -> time.holding(SqlKind.TIMESTAMP, 0, 3);
      case "TIMESTAMP" -> time.holding(SqlKind.TIMESTAMP, 0, 6);
      case "TIMESTAMP_NS" ->
          column.refusingYearsOutside(1678, 2261, unused -> false).holding(SqlKind.TIMESTAMP, 0, 9);
      case "TIME", "TIMESTAMP WITH TIME ZONE", "DATE" -> time.holding(column.kind(), 0, 6);
      case "FLOAT" -> column.holding(SqlKind.REAL, 0, 0);
      case "UTINYINT" -> unsigned(column, 8);
      case "USMALLINT" -> unsigned(column, 16);
      case "UINTEGER" -> unsigned(column, 32);
      case "UBIGINT" -> unsigned(column, 63);
      default -> type.startsWith("ENUM(") ? column.refusingOtherLabels(type) : column;
    };
  }

  /** The driver would send a date through the Julian calendar, and a time in microseconds. */
  @Override
  Object bound(Object value) {
    if (value instanceof LocalDate || value instanceof LocalDateTime) {
      return value instanceof LocalDateTime time
          ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time)
          : value.toString();
    }
    return value instanceof BigDecimal number && number.scale() < 0 ? number.setScale(0) : value;
  }

  @Override
  public Reader readerOf(ResultSetMetaData columns, int column) throws SQLException {
    // Asked for a class, the driver goes through the Julian calendar.
    return kindOf(columns, column) == SqlKind.DATE
        ? row -> row.getObject(column)
        : super.readerOf(columns, column);
  }

  @Override
  public @Nullable SqlKind kindOf(ResultSetMetaData columns, int column) throws SQLException {
    return columns.getColumnTypeName(column).equals("FLOAT")
        ? SqlKind.REAL
        : super.kindOf(columns, column);
  }

  private static Column unsigned(Column column, int bits) {
    return column
        .holding(SqlKind.WHOLE, bits + 1, 0)
        .refusing(Long.class, number -> number < 0, "does not fit in");
  }
}
