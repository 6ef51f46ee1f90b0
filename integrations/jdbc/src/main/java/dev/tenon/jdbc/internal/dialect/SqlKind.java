package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a column holds, and the one Java class in which its values are bound, read and compared. */
public enum SqlKind {
  BOOLEAN(Boolean.class),
  WHOLE(Long.class),
  DECIMAL(BigDecimal.class),
  REAL(Float.class),
  DOUBLE(Double.class),
  TEXT(String.class),
  /** Text that the database fills up with spaces. */
  PADDED(String.class),
  BYTES(byte[].class),
  DATE(LocalDate.class),
  TIME(LocalTime.class),
  TIMESTAMP(LocalDateTime.class),
  MOMENT(OffsetDateTime.class),
  UUID(java.util.UUID.class),
  /** Text that stands for any other value, as in SQLite. */
  SPELT(String.class),
  /** A type of the database's own that is written as text, such as an enum or JSON. */
  OTHER(String.class);

  private final Class<?> javaClass;

  SqlKind(Class<?> javaClass) {
    this.javaClass = javaClass;
  }

  /** The kind of one of {@link Types}. Drivers disagree on some, so the type's name counts too. */
  public static SqlKind of(int jdbcType, @Nullable String typeName) {
    String name = String.valueOf(typeName).toLowerCase(Locale.ROOT);
    if (name.equals("uuid") || name.equals("timestamptz")) {
      return name.equals("uuid") ? UUID : MOMENT;
    }
    return switch (jdbcType) {
      case Types.BOOLEAN, Types.BIT -> BOOLEAN;
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> WHOLE;
      case Types.DECIMAL, Types.NUMERIC -> DECIMAL;
      case Types.REAL -> REAL;
      case Types.FLOAT -> name.equals("real") ? REAL : DOUBLE;
      case Types.DOUBLE -> DOUBLE;
      case Types.CHAR, Types.NCHAR -> PADDED;
      case Types.VARCHAR,
          Types.NVARCHAR,
          Types.LONGVARCHAR,
          Types.LONGNVARCHAR,
          Types.CLOB,
          Types.NCLOB ->
          TEXT;
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BYTES;
      case Types.DATE -> DATE;
      case Types.TIME -> TIME;
      case Types.TIMESTAMP -> TIMESTAMP;
      case Types.TIMESTAMP_WITH_TIMEZONE -> MOMENT;
      default -> OTHER;
    };
  }

  public boolean isClassOf(Object value) {
    return javaClass.isInstance(value);
  }

  public boolean isNumber() {
    return this == WHOLE || this == DECIMAL || this == REAL || this == DOUBLE;
  }

  public boolean isText() {
    return javaClass == String.class;
  }

  /** Whether a field's values are of this kind, so that they can be written here and read back. */
  public boolean suits(FieldType type) {
    if (this == SPELT) {
      return type != FieldType.Scalar.BYTES;
    }
    if (!(type instanceof FieldType.Scalar scalar)) {
      return isText();
    }
    return switch (scalar) {
      case BOOLEAN -> this == BOOLEAN || this == WHOLE;
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL, BIG_INTEGER -> isNumber();
      case CHAR, STRING -> isText();
      case DURATION -> this == TEXT;
      case UUID -> this == UUID || isText();
      case BYTES -> this == BYTES;
      case DATE -> this == DATE;
      case TIME -> this == TIME;
      case DATE_TIME -> this == TIMESTAMP;
      case INSTANT, OFFSET_DATE_TIME -> this == MOMENT;
    };
  }

  /** Times are read as {@code java.time} values, which no zone of this machine can shift. */
  public @Nullable Object read(ResultSet row, int column) throws SQLException {
    Object value =
        switch (this) {
          case BOOLEAN -> (Object) row.getBoolean(column);
          case WHOLE -> (Object) row.getLong(column);
          case REAL -> (Object) row.getFloat(column);
          case DOUBLE -> (Object) row.getDouble(column);
          case DECIMAL -> decimal(row, column);
          case BYTES -> row.getBytes(column);
          default -> isText() ? row.getString(column) : object(row, column);
        };
    if (value == null || row.wasNull()) {
      return null;
    }
    return this == PADDED ? withoutPadding((String) value) : value;
  }

  private @Nullable Object object(ResultSet row, int column) throws SQLException {
    try {
      return row.getObject(column, javaClass);
    } catch (DateTimeException e) {
      return PostgresText.leapDayBeforeYearOne(row.getString(column)).orElseThrow(() -> e);
    }
  }

  /** NaN and the infinities are no {@code BigDecimal}, and stay text. */
  private static @Nullable Object decimal(ResultSet row, int column) throws SQLException {
    try {
      return row.getBigDecimal(column);
    } catch (SQLException notFinite) {
      return row.getString(column);
    }
  }

  /**
   * The least and the greatest instant stand for the infinities, as drivers have it for the other.
   */
  public static OffsetDateTime momentOf(Instant instant) {
    if (instant.equals(Instant.MAX) || instant.equals(Instant.MIN)) {
      return instant.equals(Instant.MAX) ? OffsetDateTime.MAX : OffsetDateTime.MIN;
    }
    return instant.atOffset(ZoneOffset.UTC);
  }

  public static Instant instantOf(OffsetDateTime moment) {
    if (moment.equals(OffsetDateTime.MAX) || moment.equals(OffsetDateTime.MIN)) {
      return moment.equals(OffsetDateTime.MAX) ? Instant.MAX : Instant.MIN;
    }
    return moment.toInstant();
  }

  public static String withoutPadding(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(0, end);
  }

  /** A value whose {@code equals} says whether a database would tell two apart. */
  public static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.stripTrailingZeros();
    } else if (value instanceof Double || value instanceof Float) {
      return ((Number) value).doubleValue() + 0.0;
    } else if (value instanceof byte[] bytes) {
      return ByteBuffer.wrap(bytes);
    }
    return value instanceof OffsetDateTime moment ? moment.toInstant() : value;
  }

  @SuppressWarnings("unchecked") // Each is given only values of this kind's class.
  public Codec<Object> codec() {
    return (Codec<Object>)
        switch (this) {
          case BOOLEAN -> Codecs.BOOLEAN;
          case WHOLE -> Codecs.LONG;
          case DECIMAL -> Codecs.DECIMAL;
          case REAL -> Codecs.FLOAT;
          case DOUBLE -> Codecs.DOUBLE;
          case BYTES -> Codecs.BYTES;
          case DATE -> Codecs.DATE;
          case TIME -> Codecs.TIME;
          case TIMESTAMP -> Codecs.DATE_TIME;
          case MOMENT -> Codecs.OFFSET_DATE_TIME;
          case UUID -> Codecs.UUID;
          case TEXT, PADDED, SPELT, OTHER -> (Codec<?>) Codecs.STRING;
        };
  }
}
