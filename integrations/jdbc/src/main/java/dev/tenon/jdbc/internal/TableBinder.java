package dev.tenon.jdbc.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.values.NameIndex;
import dev.tenon.jdbc.internal.dialect.Column;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.jdbc.internal.dialect.TableName;
import dev.tenon.jdbc.internal.dialect.Target;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a record's tables in the catalogue, and checks that they can serve. */
final class TableBinder {
  private enum Use {
    READ,
    INSERT,
    UPSERT
  }

  private final Dialect dialect;
  private final Use use;

  private TableBinder(Dialect dialect, Use use) {
    this.dialect = dialect;
    this.use = use;
  }

  static TableBinder forReading(Dialect dialect) {
    return new TableBinder(dialect, Use.READ);
  }

  static TableBinder forInsert(Dialect dialect) {
    return new TableBinder(dialect, Use.INSERT);
  }

  static TableBinder forUpsert(Dialect dialect) {
    return new TableBinder(dialect, Use.UPSERT);
  }

  /** Binds a table that is looked into by its foreign key, or else by its own, if it has one. */
  BoundTable bind(TableShape shape) throws SQLException {
    TableName table =
        dialect
            .find(shape.table())
            .orElseThrow(
                () ->
                    refused(
                        shape,
                        "there is no such table"
                            + (use == Use.READ ? "" : "; createTable can make it")));
    Optional<String> unsafe = use == Use.READ ? Optional.empty() : dialect.whyNoRollback(table);
    if (unsafe.isPresent()) {
      throw refused(shape, unsafe.get());
    }
    List<Column> columns = columnsFor(shape, dialect.columns(table));
    List<BoundTable> children = new ArrayList<>();
    for (TableShape.Child child : shape.children()) {
      children.add(bind(child.shape()));
    }
    boolean isRoot = shape.parentColumns() == 0;
    List<Integer> foundBy = isRoot ? shape.key() : shape.foreignKey();
    List<ColumnFit> fits =
        IntStream.range(0, columns.size())
            .mapToObj(
                i ->
                    new ColumnFit(
                        columns.get(i),
                        shape.slots().get(i).type(),
                        foundBy.contains(i) || shape.key().contains(i)))
            .toList();
    Collection<Set<String>> uniqueKeys = use == Use.UPSERT ? dialect.uniqueKeys(table) : List.of();
    List<String> key = shape.key().stream().map(index -> columns.get(index).name()).toList();
    if (use == Use.UPSERT && isRoot && !uniqueKeys.contains(Set.copyOf(key))) {
      throw refused(
          shape,
          "it has no primary key or unique index on ("
              + String.join(", ", key)
              + "), so a key could stand for several rows; add one");
    }
    return new BoundTable(
        shape, new Target(table, columns, foundBy, isRoot), fits, uniqueKeys, children);
  }

  private List<Column> columnsFor(TableShape shape, List<Column> all) {
    List<Column> taken = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (TableShape.Slot slot : shape.slots()) {
      Column found = columnFor(slot, all, taken);
      String wanter =
          slot.path().isEmpty() ? Quotes.around(slot.names().get(0)) : "`" + slot.path() + "`";
      if (found == null) {
        faults.add("no column for " + wanter + Names.suggestion(slot.names(), namesOf(all)));
      } else if (taken.contains(found)) {
        faults.add(wanter + " would share the column " + found.name() + " with another field");
      } else {
        taken.add(found);
        Column column = dialect.columnFor(found, slot.type());
        // A plain insert may well ask for the next number, if no child has to refer to it.
        columns.add(
            use == Use.UPSERT || !shape.children().isEmpty() ? column.keepingValues() : column);
        if (!column.suits(slot.type())) {
          faults.add(
              wanter
                  + " is "
                  + ColumnFit.nameOf(slot.type())
                  + ", which does not go in "
                  + column.describe()
                  + (column.kind() == SqlKind.TIMESTAMP && SqlKind.MOMENT.suits(slot.type())
                      ? ", as that has no time zone; use a LocalDateTime, or a column for moments"
                      : ""));
        }
      }
    }
    if (columns.stream().anyMatch(column -> column.kind() == SqlKind.MOMENT)) {
      columns.stream()
          .filter(
              column ->
                  column.kind() == SqlKind.TIMESTAMP
                      && column.traits().contains(Column.Trait.IN_SESSION_ZONE))
          .forEach(column -> faults.add(mixedTimestamps(column.name())));
    }
    if (!faults.isEmpty()) {
      throw refused(
          shape,
          String.join("; ", faults)
              + (columns.size() < shape.slots().size()
                  ? "; its columns are " + String.join(", ", namesOf(all))
                  : ""));
    }
    return columns;
  }

  /** Moments need a fixed offset, and local times the session's own zone. */
  static String mixedTimestamps(String column) {
    return "the TIMESTAMP column "
        + column
        + " has a LocalDateTime, and another has a moment; make both fields Instant";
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

  private TenonException refused(TableShape shape, String reason) {
    return new TenonException(
        (use == Use.READ ? "cannot read the children in " : "cannot load ")
            + shape.table()
            + ": "
            + reason);
  }
}
