package dev.tenon.avro;

import dev.tenon.FieldType;
import dev.tenon.io.connector.UnfitValueException;
import dev.tenon.io.connector.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.function.UnaryOperator;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** Writes single values, in the logical types that the most readers know. None is rounded. */
final class SingleEncodings {
  private static final int NANOS_PER_MICRO = 1000;
  private static final long MICROS_PER_SECOND = 1_000_000;

  private SingleEncodings() {}

  static Encoding of(FieldType.Scalar type, Encodings.Place place, DecimalType usual) {
    return switch (type) {
      case BOOLEAN -> Encoding.of(Schema.Type.BOOLEAN, value -> value);
      case BYTE, SHORT, INT -> Encoding.of(Schema.Type.INT, value -> ((Number) value).intValue());
      case LONG -> Encoding.of(Schema.Type.LONG, value -> value);
      case FLOAT -> Encoding.of(Schema.Type.FLOAT, value -> value);
      case DOUBLE -> Encoding.of(Schema.Type.DOUBLE, value -> value);
      case STRING, CHAR -> Encoding.of(Schema.Type.STRING, Object::toString);
      case BYTES -> Encoding.of(Schema.Type.BYTES, value -> ByteBuffer.wrap((byte[]) value));
      case OFFSET_DATE_TIME, DURATION ->
          Encoding.of(Schema.Type.STRING, value -> Values.text(value, place.field()));
      case UUID -> logical(Schema.Type.STRING, LogicalTypes.uuid(), Object::toString);
      case DECIMAL -> decimal(usual.at(place));
      case BIG_INTEGER -> decimal(DecimalType.WHOLE.at(place));
      case DATE -> logical(Schema.Type.INT, LogicalTypes.date(), date -> days((LocalDate) date));
      case TIME ->
          logical(
              Schema.Type.LONG,
              LogicalTypes.timeMicros(),
              time -> micros(Instant.EPOCH.plusNanos(((LocalTime) time).toNanoOfDay()), time));
      case DATE_TIME ->
          logical(
              Schema.Type.LONG,
              LogicalTypes.localTimestampMicros(),
              time -> micros(((LocalDateTime) time).toInstant(ZoneOffset.UTC), time));
      case INSTANT ->
          logical(
              Schema.Type.LONG,
              LogicalTypes.timestampMicros(),
              time -> micros((Instant) time, time));
    };
  }

  private static Encoding logical(
      Schema.Type type, LogicalType logical, UnaryOperator<Object> datum) {
    return new Encoding(logical.addToSchema(Schema.create(type)), datum);
  }

  private static Encoding decimal(DecimalType type) {
    return logical(
        Schema.Type.BYTES,
        LogicalTypes.decimal(type.precision(), type.scale()),
        value ->
            ByteBuffer.wrap(
                type.unscaled(
                        value instanceof BigInteger whole
                            ? new BigDecimal(whole)
                            : (BigDecimal) value)
                    .toByteArray()));
  }

  private static int days(LocalDate date) {
    if (date.toEpochDay() != (int) date.toEpochDay()) {
      throw new UnfitValueException(date, "is too far off for Avro's date");
    }
    return (int) date.toEpochDay();
  }

  private static long micros(Instant instant, Object given) {
    if (instant.getNano() % NANOS_PER_MICRO != 0) {
      throw new UnfitValueException(
          given, "is finer than the microseconds that are written; truncate it to those");
    }
    try {
      return Math.addExact(
          Math.multiplyExact(instant.getEpochSecond(), MICROS_PER_SECOND),
          instant.getNano() / NANOS_PER_MICRO);
    } catch (ArithmeticException e) {
      throw new UnfitValueException(given, "is too far off for Avro's timestamp");
    }
  }
}
