package dev.tenon.parquet.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.FieldType.Scalar;
import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.typed.ColumnType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Loops for the commonest columns in the plain encoding, which box nothing on the way. */
final class PlainValues {
  private PlainValues() {}

  /** Null if there is none for this column and field. */
  static @Nullable PageValues of(ByteBuffer in, Leaf leaf, ColumnBatch.Field field) {
    if (!(leaf.type() instanceof ColumnType.Single type)) {
      return null;
    }

    PrimitiveTypeName stored = leaf.column().getPrimitiveTypeName();
    Object target = field.array();
    if (type.kind() == Scalar.INT && target instanceof long[] longs) {
      return (first, count) -> widened(in, longs, first, count);
    } else if (type.kind() == Scalar.LONG
        && stored == PrimitiveTypeName.INT64
        && target instanceof int[] ints) {
      return (first, count) -> narrowed(in, field, ints, first, count);
    } else if (!field.takesAsStored()) {
      return null;
    } else if (target instanceof int[] ints) {
      IntBuffer values = in.asIntBuffer();
      return (first, count) -> values.get(ints, first, count);
    } else if (target instanceof long[] longs && stored == PrimitiveTypeName.INT64) {
      LongBuffer values = in.asLongBuffer();
      return (first, count) -> values.get(longs, first, count);
    } else if (target instanceof double[] doubles) {
      DoubleBuffer values = in.asDoubleBuffer();
      return (first, count) -> values.get(doubles, first, count);
    } else if (type.kind() == Scalar.DECIMAL && stored == PrimitiveTypeName.INT64) {
      return (first, count) -> decimals(in, type.scale(), (Object[]) target, first, count);
    } else if (type.kind() == Scalar.STRING
        && stored == PrimitiveTypeName.BINARY
        && in.hasArray()) {
      return (first, count) -> texts(in, (Object[]) target, first, count);
    }
    return null;
  }

  private static void widened(ByteBuffer in, long[] into, int first, int count) {
    for (int row = first; row < first + count; row++) {
      into[row] = in.getInt();
    }
  }

  private static void narrowed(
      ByteBuffer in, ColumnBatch.Field field, int[] into, int first, int count) {
    for (int row = first; row < first + count; row++) {
      long value = in.getLong();
      into[row] = (int) value;
      if (into[row] != value) {
        field.set(row, field.convert(value));
      }
    }
  }

  private static void decimals(ByteBuffer in, int scale, Object[] into, int first, int count) {
    for (int row = first; row < first + count; row++) {
      into[row] = BigDecimal.valueOf(in.getLong(), scale);
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // It wraps a page, and the offset is added.
  private static void texts(ByteBuffer in, Object[] into, int first, int count) {
    for (int row = first; row < first + count; row++) {
      int length = in.getInt();
      int start = Objects.checkFromIndexSize(in.position(), length, in.limit());
      into[row] = new String(in.array(), in.arrayOffset() + start, length, UTF_8);
      in.position(start + length);
    }
  }
}
