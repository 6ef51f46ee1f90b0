package dev.tenon.jdbc.internal;

import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table's row, as it is given or as it is stored.
 *
 * @param children its rows in each child table
 */
record RowTree(List<@Nullable Object> values, List<List<RowTree>> children) {
  List<@Nullable Object> valuesAt(List<Integer> columns) {
    return columns.stream().<@Nullable Object>map(values::get).toList();
  }

  static List<@Nullable Object> comparable(List<@Nullable Object> values) {
    return values.stream().<@Nullable Object>map(SqlKind::comparable).toList();
  }

  /**
   * Whether two lists hold the same rows, at any depth. Their order counts only where a column
   * holds it.
   */
  static boolean areSame(List<RowTree> some, List<RowTree> others) {
    return some.size() == others.size() && counted(some).equals(counted(others));
  }

  private static Map<Object, Long> counted(List<RowTree> rows) {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row ->
                    List.of(
                        comparable(row.values),
                        row.children.stream().map(RowTree::counted).toList()),
                Collectors.counting()));
  }

  static Codec<RowTree> codec(BoundTable table) {
    List<Codec<@Nullable Object>> columns =
        table.target().columns().stream()
            .map(column -> Codecs.nullable(column.kind().codec()))
            .toList();
    List<Codec<List<RowTree>>> lists =
        table.children().stream().map(child -> Codecs.list(codec(child))).toList();
    return new Codec<>() {
      @Override
      public void write(RowTree row, Encoder out) {
        // The row, and its two lists.
        out.startObject();
        out.startObject();
        out.startObject();
        for (int i = 0; i < columns.size(); i++) {
          columns.get(i).write(row.values.get(i), out);
        }
        for (int i = 0; i < lists.size(); i++) {
          lists.get(i).write(row.children.get(i), out);
        }
      }

      @Override
      public RowTree read(Decoder in) {
        return new RowTree(
            columns.stream().<@Nullable Object>map(codec -> codec.read(in)).toList(),
            lists.stream().map(codec -> codec.read(in)).toList());
      }
    };
  }
}
