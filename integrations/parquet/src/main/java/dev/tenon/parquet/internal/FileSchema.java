package dev.tenon.parquet.internal;

import dev.tenon.FieldType;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.util.List;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Lays typed columns out as the format's standard has them. */
final class FileSchema {
  private static final String ELEMENTS = "list";
  private static final String ENTRIES = "key_value";
  private static final int LONG_DIGITS = 18;
  private static final int INT_DIGITS = 9;
  private static final int DECIMAL_BYTES = 16;

  private FileSchema() {}

  static MessageType of(String name, ColumnType.Struct type) {
    return new MessageType(name, fieldsOf(type.columns()));
  }

  private static List<Type> fieldsOf(List<Column> columns) {
    return columns.stream().map(FileSchema::fieldOf).toList();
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
}
