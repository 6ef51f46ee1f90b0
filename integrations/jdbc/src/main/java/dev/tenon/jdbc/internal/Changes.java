package dev.tenon.jdbc.internal;

import dev.tenon.jdbc.internal.dialect.ReadBudget;
import dev.tenon.jdbc.internal.dialect.Statements;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What it takes to bring some rows of a table, and their children, to how they are given. */
final class Changes {
  private final BoundTable table;
  private final Statements sql;
  private final List<RowTree> added = new ArrayList<>();
  private final List<RowTree> rewritten = new ArrayList<>();

  private final List<ChildChanges> children;
  private int updated;

  private Changes(BoundTable table, Statements sql, ChildChanges.Mode mode) {
    this.table = table;
    this.sql = sql;
    children = ChildChanges.of(table, sql, mode);
  }

  static Changes toInsert(BoundTable table, Statements sql, List<RowTree> given)
      throws SQLException {
    Changes changes = new Changes(table, sql, ChildChanges.Mode.REPLACING);
    // In its stored spelling, so that the database sees a key that is there already.
    asStored(table, sql, given).forEach(changes::add);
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
  static Changes toUpsert(
      BoundTable table, Statements sql, List<RowTree> rows, boolean lock, ChildChanges.Mode mode)
      throws SQLException {
    List<RowTree> given = asStored(table, sql, rows);
    Set<Object> matched = new HashSet<>();
    Changes changes = new Changes(table, sql, mode);
    List<List<RowTree>> stored =
        StoredRows.read(
            table,
            sql,
            given.stream().map(row -> row.valuesAt(table.shape().key())).toList(),
            lock && !table.children().isEmpty(),
            ReadBudget.forBatchOf(given.size()));
    for (int i = 0; i < given.size(); i++) {
      if (stored.get(i).isEmpty()) {
        changes.add(given.get(i));
      } else if (!matched.add(table.keyOf(stored.get(i).get(0)))) {
        // One statement would keep either of them.
        throw new SQLException("the database takes two keys of a batch for one", "21000");
      } else {
        changes.compare(given.get(i), stored.get(i).get(0));
      }
    }
    return changes;
  }

  private void add(RowTree row) {
    added.add(row);
    ChildChanges.add(children, row);
  }

  private void compare(RowTree given, RowTree stored) throws SQLException {
    // The key is left out: the database has matched it, perhaps in another case.
    boolean differs = table.differs(given, stored, table.shape().key());
    if (differs) {
      rewritten.add(given);
    }
    differs |= ChildChanges.compare(children, given, stored);
    updated += differs ? 1 : 0;
  }

  int inserted() {
    return added.size();
  }

  int updated() {
    return updated;
  }

  /** New rows come before changed ones, which may refer to them. */
  void write() throws SQLException {
    for (ChildChanges child : children) {
      child.clear();
    }
    if (!added.isEmpty()) {
      sql.insert(table.target(), added.stream().map(RowTree::values).toList());
    }
    if (!rewritten.isEmpty()) {
      sql.update(table.target(), rewritten.stream().map(RowTree::values).toList());
    }
    for (ChildChanges child : children) {
      child.write();
    }
  }

  static int rowsIn(RowTree row) {
    return 1 + row.children().stream().flatMap(List::stream).mapToInt(Changes::rowsIn).sum();
  }
}
