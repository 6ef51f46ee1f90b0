package dev.tenon.parquet.internal;

import dev.tenon.io.internal.typed.ColumnBatch;
import dev.tenon.io.internal.values.Rejected;
import dev.tenon.spi.Bound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Tells from a row group's statistics whether a stage's filters would drop all its rows.
 *
 * @param trusted whether a group may be skipped though it could have bad rows, and by any of the
 *     filters
 */
record RowGroupFilter(
    SchemaNode.Struct root, List<ColumnBatch.Field> fields, List<Bound> bounds, boolean trusted) {
  boolean skips(Footer.RowGroup group) {
    return bounds.stream().anyMatch(bound -> (trusted || bound.first()) && excludes(bound, group))
        && (trusted || fields.stream().allMatch(field -> hasNoBadValue(field, group)));
  }

  private boolean hasNoBadValue(ColumnBatch.Field field, Footer.RowGroup group) {
    Leaf leaf = leafOf(field);
    if (leaf == null || !field.takesAll()) {
      return false;
    }
    Statistics known = group.statistics().get(leaf.column().getName());
    return field.isOptional()
        || leaf.column().isRepetition(Type.Repetition.REQUIRED)
        || (known != null && known.isSetNull_count() && known.getNull_count() == 0);
  }

  private @Nullable Leaf leafOf(ColumnBatch.Field field) {
    return root.fields().get(field.column()) instanceof Leaf leaf
            && !leaf.column().isRepetition(Type.Repetition.REPEATED)
        ? leaf
        : null;
  }

  private boolean excludes(Bound bound, Footer.RowGroup group) {
    ColumnBatch.Field field =
        fields.stream().filter(each -> each.index() == bound.field()).findAny().orElse(null);
    Leaf leaf = field == null ? null : leafOf(field);
    Statistics known = leaf == null ? null : group.statistics().get(leaf.column().getName());
    if (field == null || leaf == null || known == null) {
      return false;
    } else if (known.isSetNull_count() && known.getNull_count() == group.chunks().getRowCount()) {
      return true;
    }
    // The older `min` and `max` are left alone, as writers did not agree on their order.
    Object least = valueOf(known.getMin_value(), leaf, field);
    Object greatest = valueOf(known.getMax_value(), leaf, field);
    return least != null
        && greatest != null
        && bound.values().stream().allMatch(RowGroupFilter::sortsAsBytes)
        && !bound.mayHold(least, greatest);
  }

  /**
   * Parquet orders texts by their UTF-8 and Java by their UTF-16, which agree against any that is
   * ASCII.
   */
  private static boolean sortsAsBytes(Object value) {
    return !(value instanceof String text) || text.chars().allMatch(letter -> letter < 0x80);
  }

  /** Null if there is none, or none that is sure to be in the order of the field's values. */
  private static @Nullable Object valueOf(
      byte @Nullable [] stored, Leaf leaf, ColumnBatch.Field field) {
    if (stored == null || !field.keepsOrder()) {
      return null;
    }
    ByteBuffer bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
    Object raw =
        switch (leaf.column().getPrimitiveTypeName()) {
          case INT32 -> stored.length == Integer.BYTES ? (Object) bytes.getInt() : null;
          case INT64 -> stored.length == Long.BYTES ? (Object) bytes.getLong() : null;
          case DOUBLE ->
              stored.length == Long.BYTES && !Double.isNaN(bytes.getDouble(0))
                  ? (Object) bytes.getDouble()
                  : null;
          case BINARY, FIXED_LEN_BYTE_ARRAY ->
              stored.length > 0 ? Binary.fromConstantByteArray(stored) : null;
          case BOOLEAN, FLOAT, INT96 -> null;
        };
    Object value = raw == null ? null : field.convert(leaf.decode().apply(raw));
    return value instanceof Rejected ? null : value;
  }
}
