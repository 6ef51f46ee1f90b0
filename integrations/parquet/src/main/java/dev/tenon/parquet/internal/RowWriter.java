package dev.tenon.parquet.internal;

import dev.tenon.FieldType;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Lays typed columns out as the format's standard has them, and writes their values so. */
record RowWriter(RecordConsumer out) {
  private static final String ELEMENTS = "list";
  private static final String ENTRIES = "key_value";
  private static final int LONG_DIGITS = 18;
  private static final int INT_DIGITS = 9;
  private static final int DECIMAL_BYTES = 16;

  static MessageType schemaOf(String name, ColumnType.Struct type) {
    return new MessageType(name, fieldsOf(type.columns()));
  }

  private static List<Type> fieldsOf(List<Column> columns) {
    return columns.stream().map(RowWriter::fieldOf).toList();
  }

  private static Type fieldOf(Column column) {
    Type.Repetition repetition =
        column.optional() ? Type.Repetition.OPTIONAL : Type.Repetition.REQUIRED;
    if (column.type() instanceof ColumnType.Struct struct) {
      return new GroupType(repetition, column.name(), fieldsOf(struct.columns()));
    } else if (column.type() instanceof ColumnType.ListOf list) {
      return Types.buildGroup(repetition)
          .as(LogicalTypeAnnotation.listType())
          .addField(new GroupType(Type.Repetition.REPEATED, ELEMENTS, fieldOf(list.element())))
          .named(column.name());
    } else if (column.type() instanceof ColumnType.MapOf map) {
      return Types.buildGroup(repetition)
          .as(LogicalTypeAnnotation.mapType())
          .addField(
              new GroupType(
                  Type.Repetition.REPEATED, ENTRIES, fieldOf(map.key()), fieldOf(map.value())))
          .named(column.name());
    }
    ColumnType.Single single = (ColumnType.Single) column.type();
    Types.PrimitiveBuilder<PrimitiveType> field = Types.primitive(primitiveOf(single), repetition);
    if (primitiveOf(single) == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY) {
      field.length(DECIMAL_BYTES);
    }
    return field.as(meaningOf(single)).named(column.name());
  }

  private static PrimitiveTypeName primitiveOf(ColumnType.Single single) {
    return switch (single.kind()) {
      case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
      case BYTE, SHORT, INT, DATE -> PrimitiveTypeName.INT32;
      case LONG, INSTANT, DATE_TIME -> PrimitiveTypeName.INT64;
      case FLOAT -> PrimitiveTypeName.FLOAT;
      case DOUBLE -> PrimitiveTypeName.DOUBLE;
      case DECIMAL ->
          single.precision() <= INT_DIGITS
              ? PrimitiveTypeName.INT32
              : single.precision() <= LONG_DIGITS
                  ? PrimitiveTypeName.INT64
                  : PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
      default -> PrimitiveTypeName.BINARY;
    };
  }

  private static @Nullable LogicalTypeAnnotation meaningOf(ColumnType.Single single) {
    return switch (single.kind()) {
      case BYTE -> LogicalTypeAnnotation.intType(Byte.SIZE);
      case SHORT -> LogicalTypeAnnotation.intType(Short.SIZE);
      case STRING -> LogicalTypeAnnotation.stringType();
      case DECIMAL -> LogicalTypeAnnotation.decimalType(single.scale(), single.precision());
      case DATE -> LogicalTypeAnnotation.dateType();
      case INSTANT, DATE_TIME ->
          LogicalTypeAnnotation.timestampType(
              single.kind() == FieldType.Scalar.INSTANT, LogicalTypeAnnotation.TimeUnit.MICROS);
      default -> null;
    };
  }

  void write(Object[] values, ColumnType.Struct type) {
    out.startMessage();
    fields(values, type.columns());
    out.endMessage();
  }

  private void fields(Object[] values, List<Column> columns) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] != null) {
        out.startField(columns.get(i).name(), i);
        value(values[i], columns.get(i).type());
        out.endField(columns.get(i).name(), i);
      }
    }
  }

  private void group(Object[] values, List<Column> columns) {
    out.startGroup();
    fields(values, columns);
    out.endGroup();
  }

  private void repeated(String name, List<?> values, Consumer<@Nullable Object> each) {
    out.startGroup();
    if (!values.isEmpty()) {
      out.startField(name, 0);
      values.forEach(each);
      out.endField(name, 0);
    }
    out.endGroup();
  }

  private void value(Object value, ColumnType type) {
    if (type instanceof ColumnType.Single single) {
      single(value, single);
    } else if (type instanceof ColumnType.ListOf list) {
      List<Column> element = List.of(list.element());
      repeated(ELEMENTS, (List<?>) value, each -> group(new Object[] {each}, element));
    } else if (type instanceof ColumnType.MapOf map) {
      List<Column> entry = List.of(map.key(), map.value());
      repeated(ENTRIES, (List<?>) value, each -> group((Object[]) each, entry));
    } else {
      group((Object[]) value, ((ColumnType.Struct) type).columns());
    }
  }

  private void single(Object given, ColumnType.Single type) {
    Object value = given instanceof BigDecimal number ? number.unscaledValue() : given;
    switch (primitiveOf(type)) {
      case BOOLEAN -> out.addBoolean((Boolean) value);
      case INT32 -> out.addInteger(((Number) value).intValue());
      case INT64 -> out.addLong(((Number) value).longValue());
      case FLOAT -> out.addFloat((Float) value);
      case DOUBLE -> out.addDouble((Double) value);
      case FIXED_LEN_BYTE_ARRAY ->
          out.addBinary(Binary.fromConstantByteArray(padded((BigInteger) value)));
      case BINARY, INT96 ->
          out.addBinary(
              value instanceof String text
                  ? Binary.fromString(text)
                  : Binary.fromReusedByteArray((byte[]) value));
    }
  }

  private static byte[] padded(BigInteger number) {
    byte[] digits = number.toByteArray();
    byte[] bytes = new byte[DECIMAL_BYTES];
    Arrays.fill(bytes, (byte) (number.signum() < 0 ? -1 : 0));
    System.arraycopy(digits, 0, bytes, DECIMAL_BYTES - digits.length, digits.length);
    return bytes;
  }
}
