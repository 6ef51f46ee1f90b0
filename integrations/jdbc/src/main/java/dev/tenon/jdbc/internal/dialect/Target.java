package dev.tenon.jdbc.internal.dialect;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A table, and those of its columns that a load writes. A row is a value for each.
 *
 * @param foundBy the indexes of the columns by which rows are looked for: a key, or a foreign key
 * @param isIndexed whether those are a key, which an upsert requires to have an index
 */
public record Target(
    TableName table, List<Column> columns, List<Integer> foundBy, boolean isIndexed) {
  List<Integer> all() {
    return IntStream.range(0, columns.size()).boxed().toList();
  }

  List<Integer> others() {
    return all().stream().filter(index -> !foundBy.contains(index)).toList();
  }
}
