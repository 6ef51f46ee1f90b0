package dev.tenon.jdbc.internal;

import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  /** About how many bytes its values have, with its children's. */
  long bytes() {
    long bytes = bytesOf(values);
    for (List<RowTree> rows : children) {
      bytes += rows.stream().mapToLong(RowTree::bytes).sum();
    }
    return bytes;
  }

  static long bytesOf(List<@Nullable Object> values) {
    long bytes = 0;
    for (Object value : values) {
      bytes +=
          value instanceof String text
              ? text.length()
              : value instanceof byte[] array ? array.length : Long.BYTES;
    }
    return bytes;
  }

  /**
   * Whether two lists hold the same rows, at any depth. Their order counts only where a column
   * holds it.
   */
  static boolean areSame(BoundTable table, List<RowTree> some, List<RowTree> others) {
    return some.size() == others.size() && counted(table, some).equals(counted(table, others));
  }

  private static Map<Object, Long> counted(BoundTable table, List<RowTree> rows) {
    Map<Object, Long> counts = new HashMap<>();
    for (RowTree row : rows) {
      List<@Nullable Object> all = new ArrayList<>();
      // The parent's key is left out: the database has matched it, perhaps in another case.
      for (int column = table.shape().parentColumns(); column < row.values.size(); column++) {
        all.add(table.fits().get(column).comparable(row.values.get(column)));
      }
      for (int child = 0; child < row.children.size(); child++) {
        all.add(counted(table.children().get(child), row.children.get(child)));
      }
      counts.merge(all, 1L, Long::sum);
    }
    return counts;
  }

  /** This row with other values in some columns, which its children's foreign keys follow. */
  RowTree with(BoundTable table, List<Integer> columns, List<@Nullable Object> others) {
    List<@Nullable Object> changed = new ArrayList<>(values);
    for (int i = 0; i < columns.size(); i++) {
      changed.set(columns.get(i), others.get(i));
    }
    RowTree row = new RowTree(changed, new ArrayList<>());
    for (int i = 0; i < children.size(); i++) {
      BoundTable child = table.children().get(i);
      List<@Nullable Object> key = row.valuesAt(table.shape().children().get(i).referred());
      row.children.add(
          children.get(i).stream()
              .map(each -> each.with(child, child.target().foundBy(), key))
              .toList());
    }
    return row;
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
