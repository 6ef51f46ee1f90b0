package dev.tenon.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.io.connector.UnfitValueException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;

/** Reads single values, as their logical types say. One that is unknown counts as none. */
final class SingleDecodings {
  private SingleDecodings() {}

  static Decoding of(Schema writer) {
    LogicalType logical = writer.getLogicalType();
    String name = logical == null ? "" : logical.getName();
    return switch (writer.getType()) {
      case BOOLEAN -> Decoder::readBoolean;
      case INT -> name.isEmpty() ? Decoder::readInt : ofWhole(name);
      case LONG -> ofWhole(name);
      case FLOAT -> Decoder::readFloat;
      case DOUBLE -> Decoder::readDouble;
      case STRING -> ofText();
      case ENUM -> in -> chosen(writer.getEnumSymbols(), in.readEnum());
      case BYTES, FIXED -> {
        Function<byte[], Object> value = ofBytes(writer, name);
        yield in -> value.apply(bytes(writer, in));
      }
      default -> in -> null;
    };
  }

  static <C> C chosen(List<C> choices, int index) throws IOException {
    if (index < 0 || index >= choices.size()) {
      throw new IOException("it has choice " + index + " of " + choices.size());
    }
    return choices.get(index);
  }

  private static Decoding ofWhole(String logical) {
    LongFunction<Object> value =
        switch (logical) {
          case "date" -> LocalDate::ofEpochDay;
          case "time-millis" -> count -> time(count, ChronoUnit.MILLIS);
          case "time-micros" -> count -> time(count, ChronoUnit.MICROS);
          case "timestamp-millis" -> Instant::ofEpochMilli;
          case "timestamp-micros" -> count -> Instant.EPOCH.plus(count, ChronoUnit.MICROS);
          case "timestamp-nanos" -> Instant.EPOCH::plusNanos;
          case "local-timestamp-millis" -> count -> local(count, ChronoUnit.MILLIS);
          case "local-timestamp-micros" -> count -> local(count, ChronoUnit.MICROS);
          case "local-timestamp-nanos" -> count -> local(count, ChronoUnit.NANOS);
          default -> Long::valueOf;
        };
    return in -> value.apply(in.readLong());
  }

  private static Object time(long count, ChronoUnit unit) {
    return count >= 0 && count < Duration.ofDays(1).dividedBy(unit.getDuration())
        ? LocalTime.MIDNIGHT.plus(count, unit)
        : new UnfitValueException(count, "is not a time of day");
  }

  private static LocalDateTime local(long count, ChronoUnit unit) {
    return LocalDateTime.ofInstant(Instant.EPOCH.plus(count, unit), ZoneOffset.UTC);
  }

  private static Decoding ofText() {
    CharsetDecoder strict = UTF_8.newDecoder();
    return in -> {
      ByteBuffer bytes = in.readBytes(null);
      try {
        return strict.decode(bytes.duplicate()).toString();
      } catch (CharacterCodingException e) {
        return new UnfitValueException(UTF_8.decode(bytes).toString(), "is not UTF-8 text");
      }
    };
  }

  private static byte[] bytes(Schema writer, Decoder in) throws IOException {
    if (writer.getType() == Schema.Type.FIXED) {
      byte[] bytes = new byte[writer.getFixedSize()];
      in.readFixed(bytes);
      return bytes;
    }
    ByteBuffer read = in.readBytes(null);
    byte[] bytes = new byte[read.remaining()];
    read.get(bytes);
    return bytes;
  }

  private static Function<byte[], Object> ofBytes(Schema writer, String logical) {
    if (writer.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
      return bytes -> decimal(bytes, decimal.getScale());
    }
    return switch (logical) {
      case "big-decimal" ->
          bytes ->
              new Conversions.BigDecimalConversion()
                  .fromBytes(ByteBuffer.wrap(bytes), writer, writer.getLogicalType());
      case "uuid" ->
          bytes ->
              new UUID(
                  ByteBuffer.wrap(bytes).getLong(), ByteBuffer.wrap(bytes).getLong(Long.BYTES));
      case "duration" -> SingleDecodings::duration;
      default -> bytes -> bytes;
    };
  }

  private static BigDecimal decimal(byte[] bytes, int scale) {
    BigDecimal number =
        new BigDecimal(bytes.length == 0 ? BigInteger.ZERO : new BigInteger(bytes), scale);
    if (scale != DecimalType.USUAL.scale()) {
      return number;
    }
    // Nobody chose 18 decimals, so the zeros that fill them say nothing.
    BigDecimal digits = number.stripTrailingZeros();
    return digits.setScale(Math.max(0, digits.scale()));
  }

  private static Object duration(byte[] bytes) {
    ByteBuffer parts = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    long months = Integer.toUnsignedLong(parts.getInt());
    Duration rest =
        Duration.ofDays(Integer.toUnsignedLong(parts.getInt()))
            .plusMillis(Integer.toUnsignedLong(parts.getInt()));
    return months == 0
        ? rest
        : new UnfitValueException(
            months + " months and " + rest, "has months, which have no fixed length");
  }
}
