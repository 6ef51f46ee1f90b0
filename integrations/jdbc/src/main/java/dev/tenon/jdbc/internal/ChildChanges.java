package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.jdbc.internal.dialect.ReadBudget;
import dev.tenon.jdbc.internal.dialect.Statements;
import dev.tenon.jdbc.internal.dialect.Target;
import dev.tenon.spi.BadValue;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What it takes to bring a child table, and those below it, to the lists that are given. */
final class ChildChanges {
  /** What is done with a list that differs from the stored one. */
  enum Mode {
    /** Children that have a key keep their rows. */
    IN_PLACE,
    /** All are deleted and inserted again, which no constraint among them can hinder. */
    REPLACING
  }

  private final BoundTable table;
  private final Statements sql;
  private final Mode mode;

  /** The table, looked into by the parent's key and the child's own. */
  private final Target byIdentity;

  /** The index of the order column if a unique index has it, and otherwise -1. */
  private final int uniquePosition;

  private final List<ChildChanges> below;
  private final List<List<@Nullable Object>> emptiedParents = new ArrayList<>();
  private final List<List<@Nullable Object>> removed = new ArrayList<>();
  private final List<List<@Nullable Object>> movedAside = new ArrayList<>();
  private final List<RowTree> rewritten = new ArrayList<>();
  private final List<RowTree> added = new ArrayList<>();

  private ChildChanges(BoundTable table, Statements sql, Mode mode) {
    this.table = table;
    this.sql = sql;
    this.mode = mode;
    TableShape shape = table.shape();
    byIdentity =
        new Target(
            table.target().table(),
            table.target().columns(),
            Stream.concat(shape.foreignKey().stream(), shape.key().stream()).distinct().toList(),
            false);
    int position = shape.position();
    uniquePosition =
        position >= 0 && table.uniqueKeys().stream().anyMatch(key -> key.contains(nameOf(position)))
            ? position
            : -1;
    below = of(table, sql, mode);
  }

  /** One for each child table of a parent. */
  static List<ChildChanges> of(BoundTable parent, Statements sql, Mode mode) {
    return parent.children().stream().map(child -> new ChildChanges(child, sql, mode)).toList();
  }

  /** Notes the children of a new row. */
  static void add(List<ChildChanges> tables, RowTree parent) {
    for (int i = 0; i < tables.size(); i++) {
      parent.children().get(i).forEach(tables.get(i)::add);
    }
  }

  /** Notes how the children of a row differ from those stored, and says whether they do. */
  static boolean compare(List<ChildChanges> tables, RowTree given, RowTree stored)
      throws SQLException {
    boolean differs = false;
    for (int i = 0; i < tables.size(); i++) {
      differs |= tables.get(i).compare(given.children().get(i), stored.children().get(i));
    }
    return differs;
  }

  private boolean compare(List<RowTree> given, List<RowTree> stored) throws SQLException {
    if (RowTree.areSame(table, given, stored)) {
      return false;
    }
    boolean hasKey = mode == Mode.IN_PLACE && !table.shape().key().isEmpty();
    Map<Object, RowTree> left = hasKey ? byKey(stored) : Map.of();
    if (!hasKey || left.size() < stored.size() || byKey(given).size() < given.size()) {
      removeAll(stored);
      given.forEach(this::add);
      return true;
    }
    long unused = uniquePosition < 0 ? 0 : firstUnusedPosition(given, stored);
    List<@Nullable RowTree> matches = takeMatches(given, left);
    boolean differs = !left.isEmpty();
    for (int i = 0; i < given.size(); i++) {
      RowTree old = matches.get(i);
      if (old == null) {
        add(given.get(i));
        differs = true;
      } else {
        differs |= update(given.get(i), old, unused + i);
      }
    }
    for (RowTree old : left.values()) {
      removeChildrenOf(old);
      removed.add(old.valuesAt(byIdentity.foundBy()));
    }
    return differs;
  }

  /** For each given row, the stored one with its key, which is taken from among those left. */
  private List<@Nullable RowTree> takeMatches(List<RowTree> given, Map<Object, RowTree> left)
      throws SQLException {
    List<@Nullable RowTree> matches = new ArrayList<>();
    given.forEach(row -> matches.add(left.remove(ownKeyOf(row))));
    List<Integer> unmatched =
        IntStream.range(0, given.size()).filter(i -> matches.get(i) == null).boxed().toList();
    if (left.isEmpty()
        || unmatched.isEmpty()
        || ownKey().noneMatch(index -> byIdentity.columns().get(index).matchesLoosely())) {
      return matches;
    }
    List<List<List<@Nullable Object>>> found =
        sql.select(
            byIdentity,
            unmatched.stream().map(i -> given.get(i).valuesAt(byIdentity.foundBy())).toList(),
            false,
            ReadBudget.unlimited());
    for (int i = 0; i < unmatched.size(); i++) {
      if (found.get(i).size() == 1) {
        matches.set(
            unmatched.get(i), left.remove(ownKeyOf(new RowTree(found.get(i).get(0), List.of()))));
      }
    }
    return matches;
  }

  /** Says whether the row, or one below it, differs. */
  private boolean update(RowTree given, RowTree stored, long unusedPosition) throws SQLException {
    // The key goes as it is stored, which may be spelt in another way.
    RowTree row = given.with(table, byIdentity.foundBy(), stored.valuesAt(byIdentity.foundBy()));
    boolean differs = table.differs(row, stored, byIdentity.foundBy());
    if (differs) {
      rewritten.add(row);
    }
    if (uniquePosition >= 0
        && !requireNonNull(row.values().get(uniquePosition))
            .equals(stored.values().get(uniquePosition))) {
      List<@Nullable Object> aside = new ArrayList<>(stored.values());
      aside.set(uniquePosition, asPosition(unusedPosition));
      movedAside.add(aside);
    }
    return compare(below, row, stored) || differs;
  }

  private @Nullable Object asPosition(long unused) throws SQLException {
    try {
      return table.fits().get(uniquePosition).fit(unused);
    } catch (BadValue tooLarge) {
      throw new SQLIntegrityConstraintViolationException(
          "the order column has no room to move a child aside", "23000", tooLarge);
    }
  }

  private long firstUnusedPosition(List<RowTree> given, List<RowTree> stored) {
    return stored.stream()
        .mapToLong(
            row -> row.values().get(uniquePosition) instanceof Number at ? at.longValue() + 1 : 0)
        .reduce(given.size(), Math::max);
  }

  private Map<Object, RowTree> byKey(List<RowTree> rows) {
    Map<Object, RowTree> byKey = new LinkedHashMap<>();
    rows.forEach(row -> byKey.put(ownKeyOf(row), row));
    return byKey;
  }

  /** The parent's key is left out: the database has matched it, perhaps in another case. */
  private Stream<Integer> ownKey() {
    return table.shape().key().stream().filter(index -> index >= table.shape().parentColumns());
  }

  private List<@Nullable Object> ownKeyOf(RowTree row) {
    return ownKey()
        .<@Nullable Object>map(index -> table.fits().get(index).comparable(row.values().get(index)))
        .toList();
  }

  private void add(RowTree row) {
    added.add(row);
    add(below, row);
  }

  private void removeAll(List<RowTree> ofOneParent) {
    ofOneParent.forEach(this::removeChildrenOf);
    if (!ofOneParent.isEmpty()) {
      emptiedParents.add(ofOneParent.get(0).valuesAt(table.target().foundBy()));
    }
  }

  private void removeChildrenOf(RowTree row) {
    for (int i = 0; i < below.size(); i++) {
      below.get(i).removeAll(row.children().get(i));
    }
  }

  /** Takes away the rows that go, from the deepest table up. */
  void clear() throws SQLException {
    requireOneRowForEachKey();
    for (ChildChanges deeper : below) {
      deeper.clear();
    }
    if (!emptiedParents.isEmpty()) {
      sql.delete(table.target(), emptiedParents);
    }
    if (!removed.isEmpty()) {
      sql.delete(byIdentity, removed);
    }
  }

  /** Without a unique index, a collation may take the keys of two stored children for one. */
  private void requireOneRowForEachKey() throws SQLException {
    List<List<@Nullable Object>> keys = new ArrayList<>(removed);
    rewritten.forEach(row -> keys.add(row.valuesAt(byIdentity.foundBy())));
    boolean isUnique =
        table.uniqueKeys().stream()
            .anyMatch(
                byIdentity.foundBy().stream().map(this::nameOf).collect(Collectors.toSet())
                    ::containsAll);
    if (!isUnique
        && !keys.isEmpty()
        && sql.select(byIdentity, keys, false, ReadBudget.unlimited()).stream()
            .anyMatch(rows -> rows.size() != 1)) {
      throw new SQLIntegrityConstraintViolationException(
          "the key of a child stands for several rows", "23000");
    }
  }

  /** Changed rows come first, as a new one may take over a unique value of theirs. */
  void write() throws SQLException {
    if (!movedAside.isEmpty()) {
      sql.update(byIdentity, movedAside);
    }
    if (!rewritten.isEmpty()) {
      sql.update(byIdentity, rewritten.stream().map(RowTree::values).toList());
    }
    if (!added.isEmpty()) {
      sql.insert(table.target(), added.stream().map(RowTree::values).toList());
    }
    for (ChildChanges deeper : below) {
      deeper.write();
    }
  }

  private String nameOf(int column) {
    return table.target().columns().get(column).name();
  }
}
