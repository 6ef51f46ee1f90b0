package dev.tenon.internal.source;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.spi.Columns;
import java.util.List;

/** Some good rows of a table reader's batch. They last only until the reader fills it again. */
public record ColumnRange(Columns columns, int from, int to) {
  /** The same rows in a batch of their own, which may go to another thread. */
  ColumnRange copy(List<SchemaField> fields, int[] needed) {
    Columns copy = new Columns(fields, to - from);
    for (int field : needed) {
      SchemaField described = fields.get(field);
      System.arraycopy(
          array(columns, field, described), from, array(copy, field, described), 0, to - from);
    }
    for (int row = from; row < to; row++) {
      copy.add(columns.line(row));
    }
    return new ColumnRange(copy, 0, to - from);
  }

  private static Object array(Columns batch, int field, SchemaField described) {
    if (described.optional() || !(described.type() instanceof FieldType.Scalar scalar)) {
      return batch.objects(field);
    }
    return switch (scalar) {
      case INT -> batch.ints(field);
      case LONG -> batch.longs(field);
      case DOUBLE -> batch.doubles(field);
      default -> batch.objects(field);
    };
  }
}
