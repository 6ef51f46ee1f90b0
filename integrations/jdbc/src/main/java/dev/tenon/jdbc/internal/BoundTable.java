package dev.tenon.jdbc.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.Problem;
import dev.tenon.io.internal.table.RowValues;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.jdbc.internal.dialect.Target;
import dev.tenon.spi.BadValue;
import dev.tenon.spi.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A record's tables, found in the catalogue and checked against it. Thread-safe.
 *
 * @param uniqueKeys the columns of each unique index, which only an upsert asks for
 */
record BoundTable(
    TableShape shape,
    Target target,
    List<ColumnFit> fits,
    Collection<Set<String>> uniqueKeys,
    List<BoundTable> children) {

  /** Whether a column has another value in two versions of a row, leaving some columns out. */
  boolean differs(RowTree given, RowTree stored, List<Integer> matched) {
    for (int column = 0; column < fits.size(); column++) {
      ColumnFit fit = fits.get(column);
      if (!Objects.equals(
              fit.comparable(given.values().get(column)),
              fit.comparable(stored.values().get(column)))
          && !matched.contains(column)) {
        return true;
      }
    }
    return false;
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
