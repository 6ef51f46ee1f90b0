package dev.tenon.jdbc.internal.dialect;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;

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
      // The driver sends microseconds, even to a column that has more.
      case "TIMESTAMP", "TIMESTAMP_NS" -> time.holding(SqlKind.TIMESTAMP, 0, 6);
      case "TIME", "TIMESTAMP WITH TIME ZONE", "DATE" -> time.holding(column.kind(), 0, 6);
      case "FLOAT" -> column.holding(SqlKind.REAL, 0, 0);
      case "UTINYINT" -> unsigned(column, 8);
      case "USMALLINT" -> unsigned(column, 16);
      case "UINTEGER" -> unsigned(column, 32);
      case "UBIGINT" -> unsigned(column, 63);
      default -> column;
    };
  }

  private static Column unsigned(Column column, int bits) {
    return column
        .holding(SqlKind.WHOLE, bits + 1, 0)
        .refusing(Long.class, number -> number < 0, "does not fit in");
  }
}
