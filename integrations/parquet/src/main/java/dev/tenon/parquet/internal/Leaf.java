package dev.tenon.parquet.internal;

import dev.tenon.FieldType.Scalar;
import dev.tenon.io.internal.typed.ColumnType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UnknownLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;

/**
 * A column of single values.
 *
 * @param decode makes a Java value of a boxed primitive or a {@link Binary}
 * @param isRebased whether its numbers are not quite the days or the time since 1970
 */
record Leaf(PrimitiveType column, ColumnType type, UnaryOperator<Object> decode, boolean isRebased)
    implements SchemaNode {
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final long MICROS_PER_DAY = 86_400_000_000L;

  private Leaf(PrimitiveType column, ColumnType type, UnaryOperator<Object> decode) {
    this(column, type, decode, false);
  }

  static Leaf of(PrimitiveType column, LegacyCalendar calendar) {
    Leaf stored = asStored(column);
    boolean isLegacy =
        stored.type.equals(ColumnType.Single.INT96)
            ? calendar.ofInt96()
            : calendar.ofDatesAndTimestamps()
                && (stored.type.equals(ColumnType.Single.of(Scalar.DATE))
                    || stored.type.equals(ColumnType.Single.of(Scalar.INSTANT)));
    return isLegacy
        ? new Leaf(column, stored.type, value -> calendar.rebased(stored.decode.apply(value)), true)
        : stored;
  }

  private static Leaf asStored(PrimitiveType column) {
    LogicalTypeAnnotation meaning = column.getLogicalTypeAnnotation();
    if (meaning == null) {
      return plain(column);
    } else if (meaning instanceof StringLogicalTypeAnnotation
        || meaning instanceof EnumLogicalTypeAnnotation
        || meaning instanceof JsonLogicalTypeAnnotation) {
      return of(column, Scalar.STRING, value -> ((Binary) value).toStringUsingUTF8());
    } else if (meaning instanceof IntLogicalTypeAnnotation whole) {
      return whole.isSigned() || whole.getBitWidth() < Integer.SIZE
          ? plain(column)
          : unsigned(column, whole);
    } else if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
      return new Leaf(
          column,
          new ColumnType.Single(Scalar.DECIMAL, decimal.getPrecision(), decimal.getScale()),
          value ->
              value instanceof Binary bytes
                  ? new BigDecimal(new BigInteger(bytes.getBytes()), decimal.getScale())
                  : BigDecimal.valueOf(longOf(value), decimal.getScale()));
    } else if (meaning instanceof DateLogicalTypeAnnotation) {
      return of(column, Scalar.DATE, value -> LocalDate.ofEpochDay(longOf(value)));
    } else if (meaning instanceof TimeLogicalTypeAnnotation time) {
      ChronoUnit unit = ChronoUnit.valueOf(time.getUnit().name());
      return of(column, Scalar.TIME, value -> LocalTime.MIDNIGHT.plus(longOf(value), unit));
    } else if (meaning instanceof TimestampLogicalTypeAnnotation stamp) {
      ChronoUnit unit = ChronoUnit.valueOf(stamp.getUnit().name());
      return stamp.isAdjustedToUTC()
          ? of(column, Scalar.INSTANT, value -> Instant.EPOCH.plus(longOf(value), unit))
          : of(
              column,
              Scalar.DATE_TIME,
              value -> LocalDate.EPOCH.atStartOfDay().plus(longOf(value), unit));
    } else if (meaning instanceof LogicalTypeAnnotation.Float16LogicalTypeAnnotation) {
      return of(column, Scalar.FLOAT, value -> floatOf(((Binary) value).get2BytesLittleEndian()));
    } else if (meaning instanceof UUIDLogicalTypeAnnotation) {
      return of(column, Scalar.UUID, value -> uuidOf(((Binary) value).toByteBuffer()));
    }
    return new Leaf(
        column,
        meaning instanceof UnknownLogicalTypeAnnotation
            ? ColumnType.Empty.NULL
            : new ColumnType.Foreign(meaning.toString().toLowerCase(Locale.ROOT)),
        value -> value);
  }

  private static Leaf of(PrimitiveType column, Scalar kind, UnaryOperator<Object> decode) {
    return new Leaf(column, ColumnType.Single.of(kind), decode);
  }

  private static Leaf plain(PrimitiveType column) {
    return switch (column.getPrimitiveTypeName()) {
      case BOOLEAN -> of(column, Scalar.BOOLEAN, value -> value);
      case INT32 -> of(column, Scalar.INT, value -> value);
      case INT64 -> of(column, Scalar.LONG, value -> value);
      case FLOAT -> of(column, Scalar.FLOAT, value -> value);
      case DOUBLE -> of(column, Scalar.DOUBLE, value -> value);
      case INT96 ->
          new Leaf(
              column, ColumnType.Single.INT96, value -> instantOf(((Binary) value).toByteBuffer()));
      case BINARY, FIXED_LEN_BYTE_ARRAY ->
          of(column, Scalar.BYTES, value -> ((Binary) value).getBytes());
    };
  }

  private static Leaf unsigned(PrimitiveType column, IntLogicalTypeAnnotation whole) {
    return whole.getBitWidth() == Integer.SIZE
        ? of(column, Scalar.LONG, value -> Integer.toUnsignedLong((Integer) value))
        : of(
            column,
            Scalar.BIG_INTEGER,
            value -> new BigInteger(Long.toUnsignedString((Long) value)));
  }

  private static long longOf(Object value) {
    return ((Number) value).longValue();
  }

  /**
   * A sign, five bits of exponent and ten of fraction. Java has a call for this from version 20 on.
   */
  private static float floatOf(short half) {
    int exponent = (half >> 10) & 0x1F;
    int fraction = half & 0x3FF;
    float size =
        exponent == 0x1F
            ? (fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
            : Math.scalb(
                (float) (exponent == 0 ? fraction : fraction + 0x400), Math.max(1, exponent) - 25);
    return half < 0 ? -size : size;
  }

  private static UUID uuidOf(ByteBuffer bytes) {
    return new UUID(bytes.getLong(), bytes.getLong());
  }

  /** The timestamp that Spark writes by default: nanoseconds, and then a Julian day. */
  private static Instant instantOf(ByteBuffer bytes) {
    long nanos = bytes.order(ByteOrder.LITTLE_ENDIAN).getLong();
    // For the farthest years Spark's own arithmetic wraps around, and this undoes that.
    long micros = (bytes.getInt() - JULIAN_DAY_OF_1970) * MICROS_PER_DAY + nanos / 1000;
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS).plusNanos(nanos % 1000);
  }

  /** The Java value of a dictionary's entry. */
  Object entry(Dictionary dictionary, int code) {
    return decode.apply(
        switch (column.getPrimitiveTypeName()) {
          case BOOLEAN -> (Object) dictionary.decodeToBoolean(code);
          case INT32 -> (Object) dictionary.decodeToInt(code);
          case INT64 -> (Object) dictionary.decodeToLong(code);
          case FLOAT -> (Object) dictionary.decodeToFloat(code);
          case DOUBLE -> (Object) dictionary.decodeToDouble(code);
          case INT96, BINARY, FIXED_LEN_BYTE_ARRAY -> dictionary.decodeToBinary(code);
        });
  }

  /** The Java value that comes next in a page. */
  Object next(ValuesReader page) {
    return decode.apply(
        switch (column.getPrimitiveTypeName()) {
          case BOOLEAN -> (Object) page.readBoolean();
          case INT32 -> (Object) page.readInteger();
          case INT64 -> (Object) page.readLong();
          case FLOAT -> (Object) page.readFloat();
          case DOUBLE -> (Object) page.readDouble();
          case INT96, BINARY, FIXED_LEN_BYTE_ARRAY -> page.readBytes();
        });
  }

  @Override
  public Assembler assembler(ColumnType wanted, Assembler.Scope scope) throws IOException {
    return scope.leaf(this);
  }
}
