package dev.tenon.spark.internal;

import dev.tenon.io.internal.typed.ColumnType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Values in the form in which Spark holds them. A public {@code Row} would pass dates through
 * {@code java.sql}, and so through the JVM's time zone and calendar.
 */
final class SparkValues {
  private SparkValues() {}

  static InternalRow rowOf(@Nullable Object[] values, ColumnType.Struct struct) {
    Object[] held = new Object[values.length];
    Arrays.setAll(held, i -> held(values[i], struct.columns().get(i).type()));
    return new GenericInternalRow(held);
  }

  private static @Nullable Object held(@Nullable Object value, ColumnType type) {
    if (value == null) {
      return null;
    } else if (type instanceof ColumnType.Struct struct) {
      return rowOf((Object[]) value, struct);
    } else if (type instanceof ColumnType.ListOf list) {
      return arrayOf(((List<?>) value).stream(), list.element());
    } else if (type instanceof ColumnType.MapOf map) {
      List<?> entries = (List<?>) value;
      return new ArrayBasedMapData(
          arrayOf(entries.stream().map(entry -> ((Object[]) entry)[0]), map.key()),
          arrayOf(entries.stream().map(entry -> ((Object[]) entry)[1]), map.value()));
    } else if (value instanceof BigDecimal number && type instanceof ColumnType.Single single) {
      return Decimal.apply(number, single.precision(), single.scale());
    }
    return value instanceof String text ? UTF8String.fromString(text) : value;
  }

  private static ArrayData arrayOf(Stream<?> values, ColumnType.Column element) {
    return new GenericArrayData(values.map(value -> held(value, element.type())).toArray());
  }

  static @Nullable Object[] valuesOf(InternalRow row, ColumnType.Struct struct) {
    Object[] values = new Object[struct.columns().size()];
    Arrays.setAll(values, i -> valueOf(row, i, struct.columns().get(i).type()));
    return values;
  }

  private static @Nullable Object valueOf(SpecializedGetters from, int at, ColumnType type) {
    if (type instanceof ColumnType.Empty || from.isNullAt(at)) {
      return null;
    } else if (type instanceof ColumnType.Struct struct) {
      return valuesOf(from.getStruct(at, struct.columns().size()), struct);
    } else if (type instanceof ColumnType.ListOf list) {
      ArrayData array = from.getArray(at);
      return IntStream.range(0, array.numElements())
          .mapToObj(i -> valueOf(array, i, list.element().type()))
          .toList();
    } else if (type instanceof ColumnType.MapOf map) {
      MapData entries = from.getMap(at);
      return IntStream.range(0, entries.numElements())
          .mapToObj(
              i ->
                  new Object[] {
                    valueOf(entries.keyArray(), i, map.key().type()),
                    valueOf(entries.valueArray(), i, map.value().type())
                  })
          .toList();
    }
    ColumnType.Single single = (ColumnType.Single) type;
    return switch (single.kind()) {
      case BOOLEAN -> from.getBoolean(at);
      case BYTE -> from.getByte(at);
      case SHORT -> from.getShort(at);
      case INT -> from.getInt(at);
      case LONG -> from.getLong(at);
      case FLOAT -> from.getFloat(at);
      case DOUBLE -> from.getDouble(at);
      case DECIMAL -> from.getDecimal(at, single.precision(), single.scale()).toJavaBigDecimal();
      case STRING -> from.getUTF8String(at).toString();
      case BYTES -> from.getBinary(at);
      case DATE -> LocalDate.ofEpochDay(from.getInt(at));
      case TIME -> LocalTime.ofNanoOfDay(from.getLong(at));
      case INSTANT -> Instant.EPOCH.plus(from.getLong(at), ChronoUnit.MICROS);
      case DATE_TIME ->
          LocalDateTime.ofInstant(
              Instant.EPOCH.plus(from.getLong(at), ChronoUnit.MICROS), ZoneOffset.UTC);
      case DURATION -> Duration.of(from.getLong(at), ChronoUnit.MICROS);
      case CHAR, BIG_INTEGER, UUID, OFFSET_DATE_TIME ->
          throw new IllegalArgumentException("Spark has no " + single.describe());
    };
  }
}
