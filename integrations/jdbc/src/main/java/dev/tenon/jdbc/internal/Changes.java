package dev.tenon.jdbc.internal;

import dev.tenon.jdbc.internal.dialect.ReadBudget;
import dev.tenon.jdbc.internal.dialect.Statements;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What it takes to bring some rows of a table, and their children, to how they are given. */
final class Changes {
  private final BoundTable table;
  private final Statements sql;
  private final List<RowTree> added = new ArrayList<>();
  private final List<RowTree> rewritten = new ArrayList<>();

  /** For each child table, the stored rows whose children must go, and the children that come. */
  private final List<List<RowTree>> emptied = new ArrayList<>();

  private final List<List<RowTree>> replacements = new ArrayList<>();
  private int updated;

  private Changes(BoundTable table, Statements sql) {
    this.table = table;
    this.sql = sql;
    table
        .children()
        .forEach(
            child -> {
              emptied.add(new ArrayList<>());
              replacements.add(new ArrayList<>());
            });
  }

  static Changes toInsert(BoundTable table, Statements sql, List<RowTree> given)
      throws SQLException {
    Changes changes = new Changes(table, sql);
    // In its stored spelling, so that the database sees a key that is there already.
    changes.added.addAll(asStored(table, sql, given));
    return changes;
  }

  /** The rows, each with its key as release 0.1.0 spelt it if it is stored so. */
  private static List<RowTree> asStored(BoundTable table, Statements sql, List<RowTree> given)
      throws SQLException {
    List<Integer> key = table.shape().key();
    if (key.stream().noneMatch(index -> table.fits().get(index).hasEarlierSpelling())) {
      return given;
    }
    List<List<@Nullable Object>> earlier = new ArrayList<>();
    for (RowTree row : given) {
      earlier.add(
          key.stream()
              .<@Nullable Object>map(
                  index -> table.fits().get(index).earlierSpelling(row.values().get(index)))
              .toList());
    }
    List<List<List<@Nullable Object>>> found =
        sql.select(table.target(), earlier, false, ReadBudget.forBatchOf(given.size()));
    return IntStream.range(0, given.size())
        .mapToObj(
            i ->
                found.get(i).isEmpty()
                    ? given.get(i)
                    : given.get(i).with(table, key, earlier.get(i)))
        .toList();
  }

  /**
   * Compares rows of distinct keys with what is stored.
   *
   * @param lock whether to lock the parents of children, without which two loads could both add
   *     theirs
   */
  static Changes toUpsert(BoundTable table, Statements sql, List<RowTree> rows, boolean lock)
      throws SQLException {
    List<RowTree> given = asStored(table, sql, rows);
    Set<Object> matched = new HashSet<>();
    Changes changes = new Changes(table, sql);
    List<List<RowTree>> stored =
        read(
            table,
            sql,
            given.stream().map(row -> row.valuesAt(table.shape().key())).toList(),
            lock && !table.children().isEmpty(),
            ReadBudget.forBatchOf(given.size()));
    for (int i = 0; i < given.size(); i++) {
      if (stored.get(i).isEmpty()) {
        changes.added.add(given.get(i));
      } else if (!matched.add(table.keyOf(stored.get(i).get(0)))) {
        // One statement would keep either of them.
        throw new SQLException("the database takes two keys of a batch for one", "21000");
      } else {
        changes.compare(given.get(i), stored.get(i).get(0));
      }
    }
    return changes;
  }

  /** For each key, the stored rows that have it, with their children. */
  private static List<List<RowTree>> read(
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
      List<List<RowTree>> lists =
          read(table.children().get(child), sql, keysOf(table, child, all), false, budget);
      for (int i = 0; i < all.size(); i++) {
        all.get(i).children().add(lists.get(i));
      }
    }
    return found;
  }

  private static List<List<@Nullable Object>> keysOf(
      BoundTable table, int child, List<RowTree> parents) {
    return parents.stream()
        .map(parent -> parent.valuesAt(table.shape().children().get(child).referred()))
        .toList();
  }

  private void compare(RowTree given, RowTree stored) {
    // The key is left out: the database has matched it, perhaps in another case.
    boolean differs = false;
    for (int column = 0; column < given.values().size() && !differs; column++) {
      ColumnFit fit = table.fits().get(column);
      differs =
          !Objects.equals(
                  fit.comparable(given.values().get(column)),
                  fit.comparable(stored.values().get(column)))
              && !table.shape().key().contains(column);
    }
    if (differs) {
      rewritten.add(given);
    }
    for (int child = 0; child < emptied.size(); child++) {
      if (!RowTree.areSame(
          table.children().get(child), given.children().get(child), stored.children().get(child))) {
        differs = true;
        emptied.get(child).add(stored);
        replacements.get(child).addAll(given.children().get(child));
      }
    }
    updated += differs ? 1 : 0;
  }

  int inserted() {
    return added.size();
  }

  int updated() {
    return updated;
  }

  /** Takes the old children away. */
  void clear() throws SQLException {
    for (int child = 0; child < emptied.size(); child++) {
      deleteChildren(table, child, emptied.get(child));
    }
  }

  /**
   * Writes the rows, once the old children are gone. New ones come first, as changed ones may refer
   * to them.
   */
  void write() throws SQLException {
    insert(table, added);
    if (!rewritten.isEmpty()) {
      sql.update(table.target(), rewritten.stream().map(RowTree::values).toList());
    }
    for (int child = 0; child < replacements.size(); child++) {
      insert(table.children().get(child), replacements.get(child));
    }
  }

  private void deleteChildren(BoundTable parent, int child, List<RowTree> parents)
      throws SQLException {
    List<RowTree> having =
        parents.stream().filter(row -> !row.children().get(child).isEmpty()).toList();
    if (having.isEmpty()) {
      return;
    }
    BoundTable children = parent.children().get(child);
    for (int grandchild = 0; grandchild < children.children().size(); grandchild++) {
      deleteChildren(children, grandchild, childrenOf(having, child));
    }
    sql.delete(children.target(), keysOf(parent, child, having));
  }

  private void insert(BoundTable into, List<RowTree> rows) throws SQLException {
    if (!rows.isEmpty()) {
      sql.insert(into.target(), rows.stream().map(RowTree::values).toList());
      for (int child = 0; child < into.children().size(); child++) {
        insert(into.children().get(child), childrenOf(rows, child));
      }
    }
  }

  private static List<RowTree> childrenOf(List<RowTree> parents, int child) {
    return parents.stream().flatMap(parent -> parent.children().get(child).stream()).toList();
  }

  static int rowsIn(RowTree row) {
    return 1 + row.children().stream().flatMap(List::stream).mapToInt(Changes::rowsIn).sum();
  }
}
