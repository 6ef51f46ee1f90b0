package dev.tenon.jdbc.internal.dialect;

import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE_TIME;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.jdbc.internal.dialect.Dialect.Reading;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values to and from MySQL, in forms that neither driver shifts by a time zone or cuts. */
final class MySqlValues {
  /** What stands for no date in older tables. */
  private static final String ZERO_DATE = "0000-00-00";

  private final SessionZone zone;

  private final boolean isConnectorJ;

  MySqlValues(SessionZone zone, boolean isConnectorJ) {
    this.isConnectorJ = isConnectorJ;
    this.zone = zone;
  }

  Object bound(Object value) {
    if (value instanceof OffsetDateTime moment) {
      return bound(moment.withOffsetSameInstant(zone.offset()).toLocalDateTime());
    } else if (value instanceof LocalDateTime time) {
      return ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
    } else if (value instanceof LocalTime time) {
      return ISO_LOCAL_TIME.format(time);
    } else if (value instanceof Float number) {
      // The server compares a FLOAT as a double.
      return number.doubleValue();
    }
    return value instanceof LocalDate || value instanceof UUID ? value.toString() : value;
  }

  /** The SQL that gives a column's value as {@link #stored} reads it. */
  static String selected(Column column, String name) {
    return switch (column.kind()) {
      case DATE, TIME, TIMESTAMP, MOMENT, UUID -> "CAST(" + name + " AS CHAR)";
      case REAL -> name + " + 0e0";
      case WHOLE, DECIMAL -> name + " + 0";
      default -> name;
    };
  }

  @Nullable Object stored(SqlKind kind, ResultSet row, int column) throws SQLException {
    return switch (kind) {
      case DATE -> parsed(withoutZeroDate(row.getString(column)), LocalDate::parse);
      case TIME -> parsed(row.getString(column), LocalTime::parse);
      case TIMESTAMP -> parsed(withoutZeroDate(row.getString(column)), MySqlValues::dateTimeOf);
      case MOMENT -> inUtc(parsed(withoutZeroDate(row.getString(column)), MySqlValues::dateTimeOf));
      case UUID -> parsed(row.getString(column), UUID::fromString);
      case REAL ->
          SqlKind.DOUBLE.read(row, column) instanceof Double wide ? wide.floatValue() : null;
      default -> kind.read(row, column);
    };
  }

  /** How a query's column is read into a field, or null if the driver can be trusted with it. */
  @Nullable Reading readingOf(ResultSetMetaData columns, int column, SchemaField into)
      throws SQLException {
    FieldType field = into.type();
    // A required field's problem should show what is stored, and not NULL.
    Texts texts =
        row -> into.optional() ? withoutZeroDate(row.getString(column)) : row.getString(column);
    String type = columns.getColumnTypeName(column).toUpperCase(Locale.ROOT);
    SqlKind kind = SqlKind.of(columns.getColumnType(column), type);
    boolean wantsNumber = SqlKind.DECIMAL.suits(field);
    if (type.equals("YEAR")) {
      return wantsNumber
          ? new Reading(SqlKind.WHOLE, row -> SqlKind.WHOLE.read(row, column))
          : null;
    } else if (wantsNumber && type.equals("BIT") && columns.getPrecision(column) == Long.SIZE) {
      return new Reading(
          SqlKind.WHOLE,
          row ->
              SqlKind.WHOLE.read(row, column) instanceof Long bits
                  ? Long.toUnsignedString(bits)
                  : null);
    } else if (wantsNumber && (kind == SqlKind.BOOLEAN || type.equals("BIT"))) {
      // Both drivers take TINYINT(1) for a boolean.
      return new Reading(SqlKind.WHOLE, row -> SqlKind.WHOLE.read(row, column));
    } else if (type.equals("BIGINT UNSIGNED")) {
      return new Reading(SqlKind.WHOLE, row -> row.getObject(column, BigDecimal.class));
    } else if (type.equals("TIMESTAMP") && SqlKind.MOMENT.suits(field)) {
      Dialect.Reader local = dateTimesOf(texts, column);
      return new Reading(SqlKind.MOMENT, row -> inUtc(local.read(row)));
    } else if (kind == SqlKind.BYTES && field == FieldType.Scalar.UUID) {
      return new Reading(SqlKind.UUID, row -> row.getBytes(column));
    }
    return switch (kind) {
      case DATE -> new Reading(kind, row -> parsed(texts.read(row), LocalDate::parse));
      case TIME -> new Reading(kind, row -> parsed(row.getString(column), LocalTime::parse));
      case TIMESTAMP -> new Reading(kind, dateTimesOf(texts, column));
      default -> null;
    };
  }

  private interface Texts {
    @Nullable String read(ResultSet row) throws SQLException;
  }

  private static @Nullable String withoutZeroDate(@Nullable String text) {
    return text != null && text.startsWith(ZERO_DATE) ? null : text;
  }

  private Dialect.Reader dateTimesOf(Texts texts, int column) {
    GregorianCalendar utc = GregorianCalendar.from(LocalDate.EPOCH.atStartOfDay(ZoneOffset.UTC));
    return row -> {
      // Only the text shows a day that does not exist.
      Object spelt = parsed(texts.read(row), MySqlValues::dateTimeOf);
      // But MariaDB's driver takes a real one through this JVM's zone, unless it has a calendar.
      return spelt instanceof LocalDateTime && !isConnectorJ
          ? LocalDateTime.ofInstant(row.getTimestamp(column, utc).toInstant(), ZoneOffset.UTC)
          : spelt;
    };
  }

  private @Nullable Object inUtc(@Nullable Object value) {
    return value instanceof LocalDateTime time
        ? time.atOffset(zone.offset()).withOffsetSameInstant(ZoneOffset.UTC)
        : value;
  }

  static LocalDateTime dateTimeOf(String text) {
    return LocalDateTime.parse(text.replace(' ', 'T'));
  }

  /** What is no such value, as a {@code TIME} of 30 hours, stays text, and so equals none. */
  private static @Nullable Object parsed(@Nullable String text, Function<String, Object> parser) {
    try {
      return text == null ? null : parser.apply(text);
    } catch (DateTimeException e) {
      return text;
    }
  }
}
