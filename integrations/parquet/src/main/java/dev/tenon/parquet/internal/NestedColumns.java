package dev.tenon.parquet.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.io.internal.typed.ColumnType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The structs, lists and maps of a row group, a row at a time. */
final class NestedColumns {
  private final Assembler rows;

  NestedColumns(
      Footer footer, SchemaNode.Struct root, ColumnType.Struct wanted, RowGroupChunks group)
      throws IOException {
    rows = root.assembler(wanted, Assembler.Scope.root(footer, group));
  }

  /** The next row's values, by the index of their columns. */
  @Nullable Object[] next() throws IOException {
    return (Object[]) requireNonNull(rows.next());
  }
}
