package dev.tenon.jdbc.internal.dialect;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * MariaDB and MySQL, which cut fractions of a second, and outside strict mode much else, with a
 * warning at most.
 */
final class MariaDb extends Dialect {
  /** Out of range; truncated; a wrong date; a wrong number or character. */
  private static final Set<Integer> CHANGES = Set.of(1264, 1265, 1292, 1366);

  private static final Pattern DECIMALS = Pattern.compile("\\((?:\\d+,)?(\\d+)\\)");

  MariaDb(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  public boolean isAboutAValue(SQLException failure) {
    return CHANGES.contains(failure.getErrorCode()) || super.isAboutAValue(failure);
  }

  @Override
  boolean isAboutAChange(SQLWarning warning) {
    return CHANGES.contains(warning.getErrorCode());
  }

  @Override
  public boolean fetchesInBlocks() {
    return true;
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    Map<String, String> declared = new HashMap<>();
    ask(
        "SHOW COLUMNS FROM " + quote(table),
        row -> declared.put(row.getString(1), row.getString(2)));
    return super.columns(table).stream()
        .map(each -> refined(each, declared.getOrDefault(each.name(), "")))
        .toList();
  }

  private static Column refined(Column column, String type) {
    Matcher found = DECIMALS.matcher(type);
    int decimals = found.find() ? Integer.parseInt(found.group(1)) : -1;
    if (type.startsWith("enum(")) {
      return column.refusingOtherLabels(type);
    }
    return switch (column.kind()) {
      // The driver writes a year without its era.
      case DATE, TIME, TIMESTAMP ->
          column
              .holding(column.kind(), 0, Math.max(0, decimals))
              .refusingYearsOutside(1, 9999, unused -> false);
      case WHOLE -> whole(column, type);
      case REAL, DOUBLE ->
          column
              .refusing(
                  Number.class,
                  number ->
                      decimals >= 0
                          && new BigDecimal(number.toString()).stripTrailingZeros().scale()
                              > decimals,
                  "has too many decimals for")
              .refusing(
                  Number.class,
                  number -> !Double.isFinite(number.doubleValue()),
                  "does not fit in");
      case BYTES ->
          column.refusing(
              byte[].class,
              bytes -> type.startsWith("binary") && bytes.length < decimals,
              "would be filled up with zeros in");
      default -> column;
    };
  }

  private static Column whole(Column column, String type) {
    int bits =
        switch (type.replaceFirst("\\W.*", "")) {
          case "tinyint" -> 8;
          case "smallint" -> 16;
          case "mediumint" -> 24;
          case "int" -> 32;
          default -> Long.SIZE;
        };
    boolean unsigned = type.contains("unsigned");
    return column
        .holding(SqlKind.WHOLE, Math.min(Long.SIZE, unsigned ? bits + 1 : bits), 0)
        .refusing(Long.class, number -> unsigned && number < 0, "does not fit in");
  }
}
