package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.Layout;
import dev.tenon.io.internal.table.MarkGuard;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Binds a query's result to its record, and fills batches from it. */
final class QueryRows implements TableSplit.TableReader {
  private final Query<?> query;
  private final Session session;
  private final BitSet needed;
  private final RawRows rows;
  private final Binding binding;
  private final List<Bound> bound;
  private final @Nullable ParentRows parents;
  private @Nullable RowReader cells;
  private long line;

  /** A column that is read, counted from 0. */
  private record Bound(
      int column,
      String name,
      String typeName,
      Layout.Leaf leaf,
      Dialect.Reading reading,
      UnaryOperator<Object> converter) {
    boolean isTimestampAs(SqlKind kind) {
      return reading.kind() == kind && typeName.equalsIgnoreCase("TIMESTAMP");
    }
  }

  QueryRows(Query<?> query, Session session, Dialect dialect, BitSet needed) throws SQLException {
    this.query = query;
    this.session = session;
    this.needed = needed;
    TableShape tables = query.tables();
    boolean readsLists = tables != null && !neededLists(tables).isEmpty();
    String schemaOfKey = "";
    boolean readsMoments =
        dialect.hasZonedTimestamps()
            && query.layout().firstField(SqlKind.MOMENT::suits).isPresent();
    ResultRows result = new ResultRows(query, session, dialect, readsMoments);
    try {
      binding = bindingOf(result.columns());
      List<Bound> all = columnsOf(dialect, result.columns());
      if (readsMoments && !mayKeepFixedZone(all)) {
        result.close();
        result = new ResultRows(query, session, dialect, false);
      }
      bound = all.stream().filter(each -> isNeeded(each.leaf(), readsLists)).toList();
      for (Bound each : bound) {
        requireSuitable(each);
        result.read(each.reading().reader());
        if (readsLists && schemaOfKey.isEmpty() && isInKey(each.leaf())) {
          schemaOfKey = dialect.schemaOf(result.columns(), each.column() + 1);
        }
      }
      rows = !readsLists || dialect.allowsQueriesWhileReading() ? result : new BufferedRows(result);
    } catch (SQLException | RuntimeException e) {
      result.close();
      throw e;
    }
    try {
      parents =
          tables == null || !readsLists
              ? null
              : new ParentRows(
                  dialect,
                  tables,
                  neededLists(ChildTables.ofQuery(dialect, tables, schemaOfKey)),
                  bound.stream().map(each -> each.leaf().path()).toList());
    } catch (SQLException | RuntimeException e) {
      rows.close();
      throw e;
    }
  }

  private List<TableShape.Child> neededLists(TableShape tables) {
    return tables.children().stream().filter(child -> needed.get(tables.fieldOf(child))).toList();
  }

  private Binding bindingOf(ResultSetMetaData columns) throws SQLException {
    List<String> names = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      names.add(columns.getColumnLabel(column));
    }
    Binding byName = Binding.byName(query.layout(), names);
    byName
        .error()
        .ifPresent(
            error -> {
              throw new TenonException(query.name() + ": " + error);
            });
    return byName;
  }

  private List<Bound> columnsOf(Dialect dialect, ResultSetMetaData columns) throws SQLException {
    List<Bound> all = new ArrayList<>();
    for (int column = 0; column < columns.getColumnCount(); column++) {
      Layout.Leaf leaf = binding.leafAt(column);
      if (leaf != null) {

        all.add(
            new Bound(
                column,
                columns.getColumnLabel(column + 1),
                columns.getColumnTypeName(column + 1),
                leaf,
                dialect.readingOf(columns, column + 1, leaf.field()),
                FieldValues.converterTo(leaf.field().type())));
      }
    }
    return all;
  }

  /** The zone was fixed for the record's moments, which may turn out to come from text. */
  private boolean mayKeepFixedZone(List<Bound> all) {
    if (all.stream().noneMatch(each -> each.isTimestampAs(SqlKind.MOMENT))) {
      return false;
    }
    for (Bound each : all) {
      if (each.isTimestampAs(SqlKind.TIMESTAMP)
          && each.leaf().field().type() == FieldType.Scalar.DATE_TIME) {
        throw new TenonException(query.name() + ": " + TableBinder.mixedTimestamps(each.name()));
      }
    }
    return true;
  }

  private boolean isNeeded(Layout.Leaf leaf, boolean keyIsNeeded) {
    return needed.get(
            query.schema().fields().stream()
                .map(SchemaField::name)
                .toList()
                .indexOf(topFieldOf(leaf)))
        || (keyIsNeeded && isInKey(leaf));
  }

  private boolean isInKey(Layout.Leaf leaf) {
    return query.schema().storage().key().contains(topFieldOf(leaf));
  }

  private static String topFieldOf(Layout.Leaf leaf) {
    return leaf.path().split("\\.", 2)[0];
  }

  private void requireSuitable(Bound each) {
    SchemaField field = each.leaf().field();
    SqlKind kind = each.reading().kind();
    if (kind != null
        && !kind.isText()
        && !kind.suits(field.type())
        && !(field.type() == FieldType.Scalar.STRING && kind == SqlKind.UUID)) {
      throw new TenonException(
          "%s: `%s` is %s, but the value %s is %s; change one, or cast it in the query"
              .formatted(
                  query.name(),
                  field.name(),
                  ColumnFit.nameOf(field.type()),
                  binding.place(each.column()),
                  each.typeName()));
    }
  }

  @Override
  public boolean fill(Columns batch) {
    RowReader reader = cells == null ? start(batch) : cells;
    cells = reader;
    try {
      while (!batch.isFull()) {
        if (!(parents == null ? readRow(reader) : readParent(parents, reader, batch))) {
          return false;
        }
      }

      return true;
    } catch (SQLException e) {
      throw query.failed(e);
    }
  }

  private boolean readRow(RowReader reader) throws SQLException {
    List<@Nullable Object> values = rows.next();
    if (values != null) {
      take(values, reader);
      reader.endRow(++line);
    }
    return values != null;
  }

  private boolean readParent(ParentRows from, RowReader reader, Columns batch) throws SQLException {
    RowTree parent = from.next(rows);
    if (parent != null) {
      take(parent.values(), reader);
      reader.endRow(++line, from.fill(batch, parent));
    }
    return parent != null;
  }

  private void take(List<@Nullable Object> values, RowReader reader) {
    for (int i = 0; i < bound.size(); i++) {
      reader.value(bound.get(i).column(), values.get(i), bound.get(i).converter());
    }
  }

  private RowReader start(Columns batch) {
    binding.warnings(query.name(), 0).forEach(batch::warn);
    return new RowReader(
        query.name(),
        binding,
        binding::place,
        CellStyle.DEFAULT,
        needed,
        batch,
        new ValueCaches().borrow(),
        MarkGuard.Evidence.NONE);
  }

  @Override
  public void close() {
    try (session) {
      rows.close();
    } catch (SQLException e) {
      throw query.failed(e);
    }
  }
}
