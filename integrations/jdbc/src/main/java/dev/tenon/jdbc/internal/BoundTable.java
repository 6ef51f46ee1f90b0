package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.table.RowValues;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.jdbc.internal.dialect.Column;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.jdbc.internal.dialect.TableName;
import dev.tenon.jdbc.internal.dialect.Target;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record's tables, found in the catalogue and checked against it. Thread-safe. */
record BoundTable(
    TableShape shape, Target target, List<ColumnFit> fits, List<BoundTable> children) {
  /** Binds a table that is looked into by its key, if it has one. */
  static BoundTable of(Dialect dialect, TableShape shape) throws SQLException {
    return of(dialect, shape, shape.key());
  }

  private static BoundTable of(Dialect dialect, TableShape shape, List<Integer> foundBy)
      throws SQLException {
    TableName table =
        dialect
            .find(shape.table())
            .orElseThrow(() -> refused(shape, "there is no such table; createTable can make it"));
    List<Column> all = dialect.columns(table);
    List<Column> columns = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (TableShape.Slot slot : shape.slots()) {
      Column column = columnFor(slot, all, columns);
      String wanter =
          slot.path().isEmpty() ? Quotes.around(slot.names().get(0)) : "`" + slot.path() + "`";
      if (column == null) {
        faults.add("no column for " + wanter + Names.suggestion(slot.names(), namesOf(all)));
      } else if (columns.contains(column)) {
        faults.add(wanter + " would share the column " + column.name() + " with another field");
      } else {
        columns.add(column);
        if (!column.kind().suits(slot.type())) {
          faults.add(
              wanter
                  + " is "
                  + ColumnFit.nameOf(slot.type())
                  + ", which does not go in "
                  + column.describe());
        }
      }
    }
    if (!faults.isEmpty()) {
      throw refused(
          shape,
          String.join("; ", faults)
              + (columns.size() < shape.slots().size()
                  ? "; its columns are " + String.join(", ", namesOf(all))
                  : ""));
    }
    List<BoundTable> children = new ArrayList<>();
    for (TableShape.Child child : shape.children()) {
      children.add(
          of(
              dialect,
              child.shape(),
              IntStream.range(0, child.shape().parentColumns()).boxed().toList()));
    }
    List<ColumnFit> fits =
        IntStream.range(0, columns.size())
            .mapToObj(
                i ->
                    new ColumnFit(
                        columns.get(i),
                        shape.slots().get(i).type(),
                        foundBy.contains(i) || shape.key().contains(i)))
            .toList();
    return new BoundTable(
        shape, new Target(table, columns, foundBy, shape.parentColumns() == 0), fits, children);
  }

  private static @Nullable Column columnFor(
      TableShape.Slot slot, List<Column> all, List<Column> taken) {
    NameIndex index = NameIndex.of(namesOf(all));
    Optional<NameIndex.Match> best =
        slot.names().stream()
            .flatMap(name -> Stream.ofNullable(index.find(name)))
            .min(Comparator.comparingInt(NameIndex.Match::rank));
    List<Column> left = all.stream().filter(column -> !taken.contains(column)).toList();
    return best.map(match -> all.get(match.index()))
        .orElse(
            slot.filling() == TableShape.Filling.ELEMENT && left.size() == 1 ? left.get(0) : null);
  }

  private static List<String> namesOf(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }

  void requireUniqueKey(Dialect dialect) throws SQLException {
    List<String> key =
        shape.key().stream().map(index -> target.columns().get(index).name()).toList();
    if (!dialect.uniqueKeys(target.table()).contains(Set.copyOf(key))) {
      throw refused(
          shape,
          "it has no primary key or unique index on ("
              + String.join(", ", key)
              + "), so a key could stand for several rows; add one");
    }
  }

  private static TenonException refused(TableShape shape, String reason) {
    return new TenonException("cannot load " + shape.table() + ": " + reason);
  }

  /** A row's key, which equals another's where the database is known to take them for one. */
  List<@Nullable Object> keyOf(RowTree row) {
    return shape.key().stream()
        .<@Nullable Object>map(index -> fits.get(index).asKey(row.values().get(index)))
        .toList();
  }

  /** The row's key, for a message. */
  String describeKey(RowTree row) {
    return shape.key().stream()
        .map(index -> shape.slots().get(index).path() + " = " + Texts.show(row.values().get(index)))
        .collect(Collectors.joining(", "));
  }

  /**
   * A record as the rows that it becomes. What does not fit its column is added to the problems.
   */
  RowTree rowsOf(Object record, List<Problem> problems) {
    return rowsOf(record, List.of(), 0, "", problems);
  }

  private RowTree rowsOf(
      Object value,
      List<@Nullable Object> parentKey,
      int position,
      String path,
      List<Problem> problems) {
    @Nullable Object[] leaves = leavesOf(value);
    List<@Nullable Object> given = new ArrayList<>(fits.size());
    List<@Nullable Object> values = new ArrayList<>(fits.size());
    for (TableShape.Slot slot : shape.slots()) {
      int index = given.size();
      given.add(
          switch (slot.filling()) {
            case PARENT -> parentKey.get(index);
            case POSITION -> position;
            case ELEMENT -> value;
            case FIELD -> leaves[slot.leaf()];
          });
      values.add(
          fitted(
              index,
              given.get(index),
              slot.filling() == TableShape.Filling.PARENT && slot.leaf() >= 0
                  ? leaves[slot.leaf()]
                  : null,
              path,
              problems));
    }
    List<List<RowTree>> lists = new ArrayList<>(children.size());
    for (TableShape.Child child : shape.children()) {
      List<@Nullable Object> key =
          child.referred().stream().<@Nullable Object>map(given::get).toList();
      List<RowTree> rows = new ArrayList<>();
      for (Object element : (List<?>) requireNonNull(leaves[child.leaf()])) {
        rows.add(
            children
                .get(lists.size())
                .rowsOf(
                    element,
                    key,
                    rows.size(),
                    joined(path, child.field()) + "[" + rows.size() + "]",
                    problems));
      }
      lists.add(rows);
    }
    return new RowTree(values, lists);
  }

  private @Nullable Object fitted(
      int index,
      @Nullable Object value,
      @Nullable Object childsOwn,
      String path,
      List<Problem> problems) {
    try {
      Object fitted = fits.get(index).fit(value);
      if (childsOwn != null
          && !Objects.equals(
              SqlKind.comparable(fitted), SqlKind.comparable(fits.get(index).fit(childsOwn)))) {
        throw new BadValue(
            "wrong-parent",
            childsOwn,
            Texts.show(childsOwn) + " is not its parent's " + Texts.show(value));
      }
      return fitted;
    } catch (BadValue bad) {
      problems.addAll(
          BadValue.from(bad, "", joined(path, shape.slots().get(index).path())).problemsAt("", 0));
      return null;
    }
  }

  private @Nullable Object[] leavesOf(Object value) {
    try {
      return shape.layout() == null ? new Object[0] : new RowValues(shape.layout()).of(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String joined(String path, String field) {
    return path.isEmpty() || field.isEmpty() ? path + field : path + "." + field;
  }
}
