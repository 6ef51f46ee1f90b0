package dev.tenon.spark.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.FieldType;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.io.internal.typed.ColumnType.Column;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimeType;

/** Spark's types and the types of columns, each as the other. */
final class SparkTypes {
  private static final Map<FieldType.Scalar, DataType> SINGLE =
      Map.ofEntries(
          Map.entry(FieldType.Scalar.BOOLEAN, DataTypes.BooleanType),
          Map.entry(FieldType.Scalar.BYTE, DataTypes.ByteType),
          Map.entry(FieldType.Scalar.SHORT, DataTypes.ShortType),
          Map.entry(FieldType.Scalar.INT, DataTypes.IntegerType),
          Map.entry(FieldType.Scalar.LONG, DataTypes.LongType),
          Map.entry(FieldType.Scalar.FLOAT, DataTypes.FloatType),
          Map.entry(FieldType.Scalar.DOUBLE, DataTypes.DoubleType),
          Map.entry(FieldType.Scalar.STRING, DataTypes.StringType),
          Map.entry(FieldType.Scalar.BYTES, DataTypes.BinaryType),
          Map.entry(FieldType.Scalar.DATE, DataTypes.DateType),
          Map.entry(FieldType.Scalar.INSTANT, DataTypes.TimestampType),
          Map.entry(FieldType.Scalar.DATE_TIME, DataTypes.TimestampNTZType));

  private SparkTypes() {}

  static StructType structOf(ColumnType.Struct struct) {
    return DataTypes.createStructType(
        struct.columns().stream()
            .map(
                column ->
                    DataTypes.createStructField(
                        column.name(), of(column.type()), column.optional()))
            .toList());
  }

  private static DataType of(ColumnType type) {
    if (type instanceof ColumnType.Struct struct) {
      return structOf(struct);
    } else if (type instanceof ColumnType.ListOf list) {
      return DataTypes.createArrayType(of(list.element().type()), list.element().optional());
    } else if (type instanceof ColumnType.MapOf map) {
      return DataTypes.createMapType(
          of(map.key().type()), of(map.value().type()), map.value().optional());
    }
    ColumnType.Single single = (ColumnType.Single) type;
    return single.kind() == FieldType.Scalar.DECIMAL
        ? DataTypes.createDecimalType(single.precision(), single.scale())
        : requireNonNull(SINGLE.get(single.kind()));
  }

  static ColumnType.Struct columnsOf(StructType struct) {
    return new ColumnType.Struct(
        Stream.of(struct.fields())
            .map(field -> new Column(field.name(), columnOf(field.dataType()), field.nullable()))
            .toList());
  }

  private static ColumnType columnOf(DataType type) {
    if (type instanceof StructType struct) {
      return columnsOf(struct);
    } else if (type instanceof ArrayType array) {
      return new ColumnType.ListOf(
          new Column("element", columnOf(array.elementType()), array.containsNull()));
    } else if (type instanceof MapType map) {
      return new ColumnType.MapOf(
          new Column("key", columnOf(map.keyType()), false),
          new Column("value", columnOf(map.valueType()), map.valueContainsNull()));
    } else if (type instanceof DecimalType decimal) {
      return new ColumnType.Single(FieldType.Scalar.DECIMAL, decimal.precision(), decimal.scale());
    } else if (type instanceof StringType) {
      return ColumnType.Single.of(FieldType.Scalar.STRING);
    } else if (type instanceof TimeType) {
      return ColumnType.Single.of(FieldType.Scalar.TIME);
    } else if (type instanceof DayTimeIntervalType) {
      return ColumnType.Single.of(FieldType.Scalar.DURATION);
    } else if (type instanceof NullType) {
      return ColumnType.Empty.NULL;
    }
    return SINGLE.entrySet().stream()
        .filter(each -> each.getValue().equals(type))
        .<ColumnType>map(each -> ColumnType.Single.of(each.getKey()))
        .findAny()
        .orElseGet(() -> new ColumnType.Foreign(describe(type)));
  }

  private static String describe(DataType type) {
    return type.simpleString().equals("vector")
        ? "an MLlib vector; vector_to_array makes a list of it"
        : type.simpleString();
  }
}
