package dev.tenon.jdbc.internal.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** What the columns of MySQL and MariaDB hold, and what they would change or refuse. */
final class MySqlColumns {
  static final String QUERY =
      "SELECT COLUMN_NAME, DATA_TYPE, COLUMN_TYPE, IS_NULLABLE, CHARACTER_MAXIMUM_LENGTH,"
          + " NUMERIC_PRECISION, NUMERIC_SCALE, DATETIME_PRECISION, COLLATION_NAME, EXTRA"
          + " FROM information_schema.COLUMNS";

  private static final int UUID_BYTES = 16;
  private static final int DIGITS_OF_64_BITS = 20;
  private static final Instant FIRST_TIMESTAMP = Instant.ofEpochSecond(1);

  private final Instant endOfTimestamps;

  /** MariaDB has counted seconds without a sign since 11.5. */
  MySqlColumns(boolean hasUnsignedTimestamps) {
    endOfTimestamps = Instant.ofEpochSecond(1L << (hasUnsignedTimestamps ? 32 : 31));
  }

  /** The column in a row of {@link #QUERY}. */
  Column of(ResultSet row) throws SQLException {
    Column column =
        typed(
            new Column(
                row.getString("COLUMN_NAME"),
                row.getString("COLUMN_TYPE"),
                SqlKind.OTHER,
                0,
                Column.ANY_SCALE,
                row.getString("IS_NULLABLE").equals("YES")),
            row);
    if (column.kind().isNumber() && column.typeName().contains("unsigned")) {
      column = column.refusing(Number.class, number -> number.doubleValue() < 0, "does not fit in");
    }
    if (String.valueOf(row.getString("EXTRA")).contains("auto_increment")) {
      column = column.with(Column.Trait.GENERATES_FOR_ZERO);
    }
    return collated(column, Objects.requireNonNullElse(row.getString("COLLATION_NAME"), ""));
  }

  private Column typed(Column column, ResultSet row) throws SQLException {
    long length = row.getLong("CHARACTER_MAXIMUM_LENGTH");
    int size = length > Integer.MAX_VALUE ? 0 : (int) length;
    int digits = row.getInt("NUMERIC_PRECISION");
    int decimals =
        row.getString("NUMERIC_SCALE") == null ? Column.ANY_SCALE : row.getInt("NUMERIC_SCALE");
    int fraction = row.getInt("DATETIME_PRECISION");
    int sign = column.typeName().contains("unsigned") ? 0 : 1;
    return switch (row.getString("DATA_TYPE").toLowerCase(Locale.ROOT)) {
      case "tinyint" -> whole(column, 8 - sign);
      case "smallint" -> whole(column, 16 - sign);
      case "mediumint" -> whole(column, 24 - sign);
      case "int" -> whole(column, 32 - sign);
      case "bigint" -> whole(column, 64 - sign);
      case "bit" ->
          whole(column, digits)
              .refusing(Number.class, number -> number.doubleValue() < 0, "does not fit in");
      // It would add a century to a small number.
      case "year" ->
          whole(column, 15)
              .refusing(
                  Long.class,
                  year -> year != 0 && (year < 1901 || year > 2155),
                  "is outside the years of");
      case "decimal" -> column.holding(SqlKind.DECIMAL, digits, decimals);
      case "float" -> floating(column, SqlKind.REAL, decimals);
      case "double" -> floating(column, SqlKind.DOUBLE, decimals);
      case "char" -> column.holding(SqlKind.PADDED, size, 0);
      case "varchar" -> column.holding(SqlKind.TEXT, size, 0);
      case "tinytext", "text", "mediumtext", "longtext" -> text(column, size, row);
      case "enum" -> column.refusingOtherLabels(column.typeName());
      case "set" -> set(column);
      case "binary" ->
          column
              .holding(SqlKind.BYTES, size, 0)
              .refusing(
                  byte[].class, bytes -> bytes.length < size, "would be filled up with zeros in");
      case "varbinary", "tinyblob", "blob", "mediumblob", "longblob" ->
          column.holding(SqlKind.BYTES, size, 0);
      case "geometry",
          "point",
          "linestring",
          "polygon",
          "multipoint",
          "multilinestring",
          "multipolygon",
          "geometrycollection",
          "geomcollection",
          "vector" ->
          column.holding(SqlKind.BYTES, 0, 0);
      case "uuid" -> column.holding(SqlKind.UUID, 0, 0);
      case "date" -> time(column, SqlKind.DATE, 0);
      case "time" -> time(column, SqlKind.TIME, fraction);
      case "datetime" -> time(column, SqlKind.TIMESTAMP, fraction);
      case "timestamp" ->
          time(column, SqlKind.TIMESTAMP, fraction)
              .with(Column.Trait.IN_SESSION_ZONE)
              .refusing(OffsetDateTime.class, this::isNoTimestamp, "is outside the years of");
      default -> column;
    };
  }

  /** A column that can hold values of more than one kind, as the kind that suits a field. */
  static Column forField(Column column, FieldType field) {
    if (!(field instanceof FieldType.Scalar scalar)) {
      return column;
    }
    return switch (scalar) {
      case INSTANT, OFFSET_DATE_TIME ->
          column.traits().contains(Column.Trait.IN_SESSION_ZONE)
              ? column.holding(SqlKind.MOMENT, 0, column.scale())
              : column;
      case BOOLEAN ->
          column.typeName().matches("(bigint|bit).*")
              ? column.holding(SqlKind.WHOLE, 2, 0)
              : column;
      case UUID ->
          column.kind() == SqlKind.BYTES && column.size() == UUID_BYTES
              ? column.with(Column.Trait.HOLDS_UUID_BYTES)
              : column;
      case STRING -> column.kind() == SqlKind.UUID ? column.holding(SqlKind.OTHER, 0, 0) : column;
      default -> column;
    };
  }

  /** For so many bits beside the sign. */
  private static Column whole(Column column, int bits) {
    if (bits < Long.SIZE) {
      return column.holding(SqlKind.WHOLE, bits + 1, 0);
    }
    BigDecimal end = new BigDecimal(BigInteger.ONE.shiftLeft(bits));
    return column
        .holding(SqlKind.DECIMAL, DIGITS_OF_64_BITS, 0)
        .refusing(BigDecimal.class, number -> number.compareTo(end) >= 0, "does not fit in");
  }

  private static Column floating(Column column, SqlKind kind, int decimals) {
    return column
        .holding(kind, 0, 0)
        .refusing(
            Number.class,
            number -> new BigDecimal(number.toString()).stripTrailingZeros().scale() > decimals,
            "has too many decimals for")
        .refusing(
            Number.class, number -> !Double.isFinite(number.doubleValue()), "does not fit in");
  }

  /** Its limit is in bytes. */
  private static Column text(Column column, int size, ResultSet row) throws SQLException {
    boolean isUtf8 = String.valueOf(row.getString("COLLATION_NAME")).startsWith("utf8");
    return column
        .holding(SqlKind.TEXT, size, 0)
        .refusing(
            String.class,
            text ->
                isUtf8
                    && size > 0
                    && text.length() > size / 3
                    && text.getBytes(UTF_8).length > size,
            "is too long for");
  }

  /** It would sort the labels, and drop those that stand twice. */
  private static Column set(Column column) {
    List<String> labels = Column.labelsOf(column.typeName());
    return column.typeName().contains("\\")
        ? column
        : column.refusing(
            String.class,
            text -> {
              Set<String> given = Set.copyOf(List.of(text.split(",", -1)));
              return !labels.stream()
                  .filter(given::contains)
                  .collect(Collectors.joining(","))
                  .equals(text);
            },
            "is not some labels, in their order, of");
  }

  private static Column time(Column column, SqlKind kind, int fraction) {
    return column.holding(kind, 0, fraction).refusingYearsOutside(1, 9999, unused -> false);
  }

  private boolean isNoTimestamp(OffsetDateTime moment) {
    return moment.toInstant().isBefore(FIRST_TIMESTAMP)
        || !moment.toInstant().isBefore(endOfTimestamps);
  }

  private static Column collated(Column column, String collation) {
    Column checked = column.refusingLoneSurrogates();
    if (collation.matches("utf8(mb3)?_.*")) {
      checked =
          checked.refusing(
              String.class,
              text -> text.codePointCount(0, text.length()) < text.length(),
              "has a character that needs utf8mb4, which cannot go in");
    }
    if (!collation.isEmpty() && !collation.matches(".*_(nopad|0900)_bin")) {
      checked = checked.with(Column.Trait.COLLATED);
    }
    // Other languages have rules of their own even for ASCII, as Turkish has for I.
    return collation.matches(
            "[a-z0-9]+_(general|unicode|unicode_520|swedish|0900_a[is]|uca1400_a[is])_ci")
        ? checked.with(Column.Trait.IGNORES_CASE)
        : checked;
  }
}
