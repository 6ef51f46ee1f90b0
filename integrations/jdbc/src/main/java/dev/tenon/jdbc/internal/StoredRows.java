package dev.tenon.jdbc.internal;

import dev.tenon.jdbc.internal.dialect.ReadBudget;
import dev.tenon.jdbc.internal.dialect.Statements;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table's rows with their children, by one select for each table. */
final class StoredRows {
  private StoredRows() {}

  /** For each key, the stored rows that have it. */
  static List<List<RowTree>> read(
      BoundTable table,
      Statements sql,
      List<List<@Nullable Object>> keys,
      boolean lock,
      ReadBudget budget)
      throws SQLException {
    if (keys.isEmpty()) {
      return List.of();
    }
    List<List<RowTree>> found =
        sql.select(table.target(), keys, lock, budget).stream()
            .map(
                rows ->
                    rows.stream().map(values -> new RowTree(values, new ArrayList<>())).toList())
            .toList();
    List<RowTree> all = found.stream().flatMap(List::stream).toList();
    for (int child = 0; child < table.children().size(); child++) {
      List<Integer> referred = table.shape().children().get(child).referred();
      // The parent's lock guards its children, but only a lock shows their latest state.
      List<List<RowTree>> lists =
          read(
              table.children().get(child),
              sql,
              all.stream().map(parent -> parent.valuesAt(referred)).toList(),
              lock && sql.readsASnapshot(),
              budget);
      for (int i = 0; i < all.size(); i++) {
        all.get(i).children().add(lists.get(i));
      }
    }
    return found;
  }
}
