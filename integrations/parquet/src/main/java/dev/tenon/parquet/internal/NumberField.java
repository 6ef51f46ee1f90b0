package dev.tenon.parquet.internal;

import dev.tenon.FieldType.Scalar;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.typed.ColumnType;
import dev.tenon.spi.Decimal;
import dev.tenon.spi.UnboxedColumn;
import java.math.BigDecimal;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * A field that takes a column's numbers as they are stored: a double by its bits, and a decimal
 * without its point.
 */
final class NumberField {
  /** The bytes of one number in the plain encoding. */
  final int width;

  /** Whether those are in the order of a decimal's array, the highest first. */
  final boolean isBigEndian;

  private final ColumnBatch.Field field;
  private final Object array;
  private final @Nullable UnboxedColumn unboxed;
  private final int scale;
  private final boolean narrows;

  private NumberField(PrimitiveType column, ColumnBatch.Field field, int scale, boolean narrows) {
    this.field = field;
    this.scale = scale;
    this.narrows = narrows;
    width = widthOf(column);
    isBigEndian =
        column.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
    array = field.array();
    unboxed = field.unboxed();
  }

  /** Null if the values must be converted one by one. */
  static @Nullable NumberField of(Leaf leaf, ColumnBatch.Field field) {
    int width = widthOf(leaf.column());
    if (!(leaf.type() instanceof ColumnType.Single type)
        || leaf.isRebased()
        || width < 1
        || width > Long.BYTES) {
      return null;
    }
    boolean isFlat = field.unboxed() != null || !(field.array() instanceof Object[]);
    boolean narrows = type.kind() == Scalar.LONG && field.type() == Scalar.INT;
    int scale =
        switch (type.kind()) {
          // An unsigned int is a long in four bytes.
          case INT, LONG, DOUBLE ->
              isFlat && (type.kind() == Scalar.INT) == (width == Integer.BYTES) ? 0 : -1;
          case DATE -> isFlat ? 0 : -1;
          case DECIMAL -> type.scale();
          case INSTANT, DATE_TIME -> isFlat ? digitsOfSecond(leaf.column()) : -1;
          default -> -1;
        };
    return (field.takesAll() || narrows) && scale >= 0 && scale <= Decimal.MAX_SCALE
        ? new NumberField(leaf.column(), field, scale, narrows)
        : null;
  }

  private static int widthOf(PrimitiveType column) {
    return switch (column.getPrimitiveTypeName()) {
      case INT32 -> Integer.BYTES;
      case INT64, DOUBLE -> Long.BYTES;
      case FIXED_LEN_BYTE_ARRAY -> column.getTypeLength();
      default -> 0;
    };
  }

  private static int digitsOfSecond(PrimitiveType column) {
    if (!(column.getLogicalTypeAnnotation() instanceof TimestampLogicalTypeAnnotation stamp)) {
      return -1;
    }
    return switch (stamp.getUnit()) {
      case MILLIS -> 3;
      case MICROS -> 6;
      case NANOS -> 9;
    };
  }

  /** Whether each row gets an object, which a dictionary had better make once. */
  boolean boxes() {
    return unboxed == null && array instanceof Object[];
  }

  /** Whether a number may be too great for the field. */
  boolean canFail() {
    return narrows;
  }

  void store(long[] numbers, int[] rows, int count) {
    if (unboxed != null) {
      for (int i = 0; i < count; i++) {
        unboxed.set(rows[i], numbers[i], scale);
      }
    } else if (array instanceof long[] longs) {
      for (int i = 0; i < count; i++) {
        longs[rows[i]] = numbers[i];
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < count; i++) {
        ints[rows[i]] = (int) numbers[i];
      }
    } else if (array instanceof double[] doubles) {
      for (int i = 0; i < count; i++) {
        doubles[rows[i]] = Double.longBitsToDouble(numbers[i]);
      }
    } else {
      storeDecimals(numbers, rows, count);
    }
    for (int i = 0; narrows && i < count; i++) {
      if ((int) numbers[i] != numbers[i]) {
        field.set(rows[i], field.convert(numbers[i]));
      }
    }
  }

  private void storeDecimals(long[] numbers, int[] rows, int count) {
    Object[] objects = (Object[]) array;
    for (int i = 0; i < count; i++) {
      objects[rows[i]] = BigDecimal.valueOf(numbers[i], scale);
    }
  }
}
