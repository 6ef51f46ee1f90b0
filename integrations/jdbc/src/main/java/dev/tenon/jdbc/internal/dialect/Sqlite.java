package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.values.ValuePrinters;
import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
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

  private static final int MOST_EXPONENT = 300;
  private static final int CONSTRAINT_FAILED = 19;
  private static final Pattern NUMBER =
      Pattern.compile("\\s*+[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?\\s*+");

  Sqlite(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  boolean isKnown() {
    return true;
  }

  /** Its driver gives no SQL state. */
  @Override
  public boolean isAboutAConstraint(SQLException failure) {
    return failure.getErrorCode() == CONSTRAINT_FAILED;
  }

  @Override
  List<String> searchPath() {
    return List.of();
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    List<String> caseless =
        ask(
            "SELECT c.name FROM pragma_index_list(?) i, pragma_index_xinfo(i.name) c WHERE i.\"unique\" AND c.key"
                + " GROUP BY c.name HAVING min(upper(c.coll) = 'NOCASE')",
            row -> row.getString(1),
            table.name());
    return ask(
        "SELECT name, type, \"notnull\" FROM pragma_table_info(?)",
        row -> {
          Column column = guarded(column(row.getString(1), row.getString(2), !row.getBoolean(3)));
          return caseless.contains(column.name()) ? column.with(Column.Trait.IGNORES_CASE) : column;
        },
        table.name());
  }

  /** As text, a number would be read by SQLite's own parser, which is not always exact. */
  @Override
  Object bound(Object value) {
    if (!(value instanceof BigDecimal number)) {
      return value;
    }
    boolean isLong =
        number.stripTrailingZeros().scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE;
    return isLong ? (Object) number.longValueExact() : (Object) number.doubleValue();
  }

  /** The driver would print a double with more digits than it was given. */
  @Override
  @Nullable Object stored(SqlKind kind, ResultSet row, int column) throws SQLException {
    return kind == SqlKind.DECIMAL
            && row.getObject(column) instanceof Double number
            && Double.isFinite(number)
        ? new BigDecimal(number, new MathContext(EXACT_DIGITS))
        : super.stored(kind, row, column);
  }

  private static Column guarded(Column column) {
    // Any other declared type has numeric affinity, under which a text that spells a number becomes
    // one.
    boolean keepsText =
        column.typeName().toUpperCase(Locale.ROOT).matches("|.*(CHAR|CLOB|TEXT|BLOB).*");
    return column
        .refusingLoneSurrogates()
        .refusing(Double.class, number -> number.isNaN(), "would become NULL in")
        .refusing(BigDecimal.class, Sqlite::isBeyondADouble, "does not fit in")
        .refusing(
            String.class,
            text ->
                !keepsText && NUMBER.matcher(text).matches() && !text.matches("0|-?[1-9]\\d{0,17}"),
            "would become another number in");
  }

  private static boolean isBeyondADouble(BigDecimal number) {
    return number.signum() != 0
        && Math.abs((long) number.precision() - number.scale()) > MOST_EXPONENT;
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
    } else if (type.matches(".*(CHAR|CLOB|TEXT|DATE|TIME|UUID|JSON).*") || type.isEmpty()) {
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
  public Object argument(Object value, String query) throws SQLException {
    if (value instanceof Instant || value instanceof OffsetDateTime) {
      FieldType type =
          value instanceof Instant ? FieldType.Scalar.INSTANT : FieldType.Scalar.OFFSET_DATE_TIME;
      String unpadded = ValuePrinters.of(type, Optional.empty(), ValueStyle.FIXED).apply(value);
      String padded = MomentText.padded(unpadded);
      return !padded.equals(unpadded) && holds(query, unpadded) ? unpadded : padded;
    } else if (value instanceof LocalDateTime || value instanceof LocalTime) {
      FieldType type =
          value instanceof LocalTime ? FieldType.Scalar.TIME : FieldType.Scalar.DATE_TIME;
      return ValuePrinters.of(type, Optional.empty(), ValueStyle.FIXED).apply(value);
    }
    return value instanceof TemporalAccessor || value instanceof UUID
        ? value.toString()
        : super.argument(value, query);
  }

  /**
   * Whether a table of a query has a moment in the spelling of release 0.1.0. Such rows are a
   * table's first.
   */
  private boolean holds(String query, String unpadded) throws SQLException {
    String text = query.toLowerCase(Locale.ROOT);
    Predicate<String> isNamed = name -> text.contains(name.toLowerCase(Locale.ROOT));
    boolean throughView = namesOf("view").stream().anyMatch(isNamed);
    for (String table : namesOf("table")) {
      for (String column :
          throughView || isNamed.test(table) ? unpaddedColumns(table) : Set.<String>of()) {
        if (!ask(
                "SELECT 1 FROM " + quote(table) + " WHERE " + quote(column) + " = ? LIMIT 1",
                row -> true,
                unpadded)
            .isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private List<String> namesOf(String type) throws SQLException {
    return ask(
        "SELECT name FROM sqlite_master WHERE type = ? AND sql NOT LIKE 'CREATE VIRTUAL%'",
        row -> row.getString(1), type);
  }

  private Set<String> unpaddedColumns(String table) throws SQLException {
    Set<String> found = new HashSet<>();
    ask(
        "SELECT * FROM " + quote(table) + " NOT INDEXED LIMIT 1000",
        row -> {
          for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
            if (row.getObject(i) instanceof String text && !MomentText.padded(text).equals(text)) {
              found.add(row.getMetaData().getColumnName(i));
            }
          }
          return null;
        });
    return found;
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
