package dev.tenon.jdbc.internal;

import dev.tenon.Problem;
import dev.tenon.internal.text.Refusal;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.ReadBudget;
import dev.tenon.jdbc.internal.dialect.Statements;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Columns;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A query's rows with their stored children, which are asked for a block of parents at a time. */
final class ParentRows {
  private static final int MOST_PARENTS = 1000;
  private static final long MOST_BYTES = 1 << 20;

  private final Statements sql;
  private final List<Lookup> lookups = new ArrayList<>();
  private final List<RowTree> waiting = new ArrayList<>();
  private final Deque<RowTree> ready = new ArrayDeque<>();
  private int parentsAtOnce = MOST_PARENTS;
  private boolean ended;

  /** One of the record's lists, and the parts of the key by which it is found. */
  private record Lookup(BoundTable table, ChildList list, List<KeyPart> key) {}

  /** Which of a row's values a part is, and the way to its field's type. */
  private record KeyPart(int index, UnaryOperator<Object> converter) {}

  /** Checks the tables of some lists, given the path of each value in a row. */
  ParentRows(Dialect dialect, TableShape parent, List<TableShape.Child> wanted, List<String> paths)
      throws SQLException {
    sql = dialect.statements();
    for (TableShape.Child child : wanted) {
      BoundTable table = TableBinder.forReading(dialect).bind(child.shape());
      List<KeyPart> key =
          child.referred().stream()
              .map(parent.slots()::get)
              .map(
                  slot ->
                      new KeyPart(paths.indexOf(slot.path()), FieldValues.converterTo(slot.type())))
              .toList();
      lookups.add(new Lookup(table, new ChildList(parent, child, table), key));
    }
  }

  /** Null after the last. */
  @Nullable RowTree next(RawRows rows) throws SQLException {
    if (ready.isEmpty()) {
      readParents(rows);
    }
    while (ready.isEmpty() && !waiting.isEmpty()) {
      List<RowTree> block = waiting.subList(0, Math.min(parentsAtOnce, waiting.size()));
      try {
        addChildren(block);
        ready.addAll(block);
        block.clear();
        parentsAtOnce = Math.min(MOST_PARENTS, parentsAtOnce + parentsAtOnce / 8 + 1);
      } catch (ReadBudget.Exceeded tooMany) {
        block.forEach(parent -> parent.children().clear());
        parentsAtOnce = block.size() / 2;
      }
    }
    return ready.poll();
  }

  /** Stores a parent's lists in the row that is being filled, and gives what is wrong with them. */
  List<Problem> fill(Columns batch, RowTree parent) {
    List<Problem> problems = new ArrayList<>();
    for (int i = 0; i < lookups.size(); i++) {
      lookups.get(i).list().fill(batch, parent.children().get(i), problems);
    }
    return problems;
  }

  private void readParents(RawRows rows) throws SQLException {
    long bytes = waiting.stream().mapToLong(RowTree::bytes).sum();
    while (!ended && waiting.size() < parentsAtOnce && bytes < MOST_BYTES) {
      List<@Nullable Object> values = rows.next();
      if (values == null) {
        ended = true;
      } else {
        waiting.add(new RowTree(values, new ArrayList<>()));
        bytes += waiting.get(waiting.size() - 1).bytes();
      }
    }
  }

  private void addChildren(List<RowTree> parents) throws SQLException {
    ReadBudget budget = ReadBudget.forBatchOf(parents.size());
    for (Lookup lookup : lookups) {
      List<List<@Nullable Object>> keys =
          parents.stream().map(parent -> keyOf(parent, lookup)).toList();
      Iterator<List<RowTree>> found =
          StoredRows.read(
                  lookup.table(),
                  sql,
                  keys.stream().filter(key -> !key.isEmpty()).toList(),
                  false,
                  budget)
              .iterator();
      for (int i = 0; i < parents.size(); i++) {
        parents.get(i).children().add(keys.get(i).isEmpty() ? List.of() : found.next());
      }
    }
  }

  /** Empty if the parent is a bad row, or has a key that no row of the child table could hold. */
  private static List<@Nullable Object> keyOf(RowTree parent, Lookup lookup) {
    List<@Nullable Object> key = new ArrayList<>();
    try {
      for (KeyPart part : lookup.key()) {
        Object value = parent.values().get(part.index());
        if (value == null) {
          return List.of();
        }
        ColumnFit foreignKey = lookup.table().fits().get(key.size());
        // A value that is kept as text is looked for as it is spelt.
        boolean isSpelt =
            value instanceof String
                && lookup.table().target().columns().get(key.size()).kind().isText();
        key.add(isSpelt ? value : foreignKey.fit(part.converter().apply(value)));
      }
      return key;
    } catch (Refusal | BadValue noSuchKey) {
      return List.of();
    }
  }
}
