package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.io.internal.values.ValuePrinters;
import dev.tenon.io.internal.values.ValueStyle;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * SQLite, whose columns have an affinity in place of a type, and which keeps times and exact
 * decimals as text.
 */
final class Sqlite extends Dialect {
  private static final Pattern LIMITS =
      Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(\\d{1,9})\\s*)?\\)");

  /** A column of numeric affinity holds a fraction as a double. */
  private static final int EXACT_DIGITS = 15;

  Sqlite(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  List<String> searchPath() {
    return List.of();
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    return ask(
        "SELECT name, type, \"notnull\" FROM pragma_table_info(?)",
        row -> column(row.getString(1), row.getString(2), !row.getBoolean(3)),
        table.name());
  }

  private static Column column(String name, String type, boolean nullable) {
    SqlKind kind = kindOf(type.toUpperCase(Locale.ROOT));
    Matcher limits = LIMITS.matcher(type);
    boolean limited = limits.find() && !type.toUpperCase(Locale.ROOT).contains("TIME");
    int size = limited ? Integer.parseInt(limits.group(1)) : 0;
    int scale =
        limited && kind == SqlKind.DECIMAL
            ? Integer.parseInt(Objects.requireNonNullElse(limits.group(2), "0"))
            : Column.ANY_SCALE;
    if (kind == SqlKind.DECIMAL) {
      size = limited ? Math.min(size, EXACT_DIGITS) : EXACT_DIGITS;
    }
    return new Column(name, type, kind, kind == SqlKind.WHOLE ? Long.SIZE : size, scale, nullable);
  }

  private static SqlKind kindOf(String type) {
    if (type.matches(".*(INT|BOOL).*")) {
      return SqlKind.WHOLE;
    } else if (type.matches(".*(CHAR|CLOB|TEXT|DATE|TIME|UUID).*") || type.isEmpty()) {
      return SqlKind.SPELT;
    } else if (type.contains("BLOB")) {
      return SqlKind.BYTES;
    }
    return type.matches(".*(REAL|FLOA|DOUB).*") ? SqlKind.DOUBLE : SqlKind.DECIMAL;
  }

  @Override
  public Collection<Set<String>> uniqueKeys(TableName table) throws SQLException {
    return byIndex(
        ask(
            "SELECT '', name FROM pragma_table_info(?1) WHERE pk > 0 UNION ALL SELECT i.name, coalesce(c.name, '')"
                + " FROM pragma_index_list(?1) i, pragma_index_info(i.name) c WHERE i.\"unique\" AND NOT i.partial",
            row -> Map.entry(row.getString(1), row.getString(2)),
            table.name()));
  }

  @Override
  public @Nullable SqlKind kindOf(ResultSetMetaData columns, int column) {
    return null;
  }

  @Override
  public Object argument(Object value) {
    if (value instanceof LocalDateTime
        || value instanceof LocalTime
        || value instanceof OffsetDateTime) {
      FieldType type =
          value instanceof LocalTime
              ? FieldType.Scalar.TIME
              : value instanceof LocalDateTime
                  ? FieldType.Scalar.DATE_TIME
                  : FieldType.Scalar.OFFSET_DATE_TIME;
      return ValuePrinters.of(type, Optional.empty(), ValueStyle.FIXED).apply(value);
    }
    return value instanceof TemporalAccessor || value instanceof UUID
        ? value.toString()
        : super.argument(value);
  }

  @Override
  public String typeFor(FieldType.Scalar type, int size, int scale) {
    return switch (type) {
      case BOOLEAN -> "BOOLEAN";
      // Not INTEGER, which as a primary key would be the row id.
      case BYTE, SHORT, INT, LONG -> "BIGINT";
      case FLOAT, DOUBLE -> "REAL";
      case BYTES -> "BLOB";
      case DECIMAL, BIG_INTEGER ->
          size > 0 && size <= EXACT_DIGITS ? super.typeFor(type, size, scale) : "TEXT";
      default -> "TEXT";
    };
  }

  /** A transaction that writes has the whole database. */
  @Override
  String locking() {
    return "";
  }
}
