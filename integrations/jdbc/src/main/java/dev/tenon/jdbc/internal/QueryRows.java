package dev.tenon.jdbc.internal;

import dev.tenon.FieldType;
import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.internal.format.Batches;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.table.Binding;
import dev.tenon.io.internal.table.CellStyle;
import dev.tenon.io.internal.table.MarkGuard;
import dev.tenon.io.internal.table.RowReader;
import dev.tenon.io.internal.table.ValueCaches;
import dev.tenon.io.internal.values.ValueParser;
import dev.tenon.io.internal.values.ValueParsers;
import dev.tenon.jdbc.internal.dialect.Dialect;
import dev.tenon.jdbc.internal.dialect.SqlKind;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Columns;
import dev.tenon.spi.TableSplit;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads a query's result as it arrives. */
final class QueryRows implements TableSplit.TableReader {
  /**
   * Rows are fetched a few at first, as they may be large, and then as many as a batch has room
   * for.
   */
  private static final int FEWEST_FETCHED = 4;

  private final Query<?> query;
  private final boolean fetchesInBlocks;
  private final List<Dialect.Reader> readers = new ArrayList<>();
  private final Session session;
  private final BitSet needed;
  private final PreparedStatement statement;
  private final ResultSet rows;
  private final Binding binding;
  private final List<@Nullable SqlKind> kinds = new ArrayList<>();
  private final List<String> typeNames = new ArrayList<>();
  private final Map<Integer, UnaryOperator<Object>> converters = new LinkedHashMap<>();
  private @Nullable RowReader cells;
  private long line;
  private int fetched;

  QueryRows(Query<?> query, Session session, Dialect dialect, BitSet needed) throws SQLException {
    this.query = query;
    this.session = session;
    this.needed = needed;
    fetchesInBlocks = dialect.fetchesInBlocks();
    fetched = fetchesInBlocks ? FEWEST_FETCHED : Batches.ROWS;
    statement = session.connection.prepareStatement(query.sql());
    try {
      statement.setFetchSize(fetched);
      for (int i = 0; i < query.arguments().size(); i++) {
        Object argument = query.arguments().get(i);
        statement.setObject(
            i + 1, argument == null ? null : dialect.argument(argument, query.sql()));
      }
      rows = statement.executeQuery();
      binding = bind(dialect, rows.getMetaData());
    } catch (SQLException | RuntimeException e) {
      statement.close();
      throw e;
    }
  }

  private Binding bind(Dialect dialect, ResultSetMetaData columns) throws SQLException {
    List<String> names = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      names.add(columns.getColumnLabel(column));
      kinds.add(dialect.kindOf(columns, column));
      readers.add(dialect.readerOf(columns, column));
      typeNames.add(columns.getColumnTypeName(column));
    }
    Binding bound = Binding.byName(query.layout(), names);
    bound
        .error()
        .ifPresent(
            error -> {
              throw new TenonException(query.name() + ": " + error);
            });
    return bound;
  }

  @Override
  public boolean fill(Columns batch) {
    RowReader reader = cells == null ? start(batch) : cells;
    cells = reader;
    try {
      int read = 0;
      while (!batch.isFull()) {
        if (read++ == fetched) {
          fetch(4 * fetched);
        }
        if (!rows.next()) {
          return false;
        }
        for (Map.Entry<Integer, UnaryOperator<Object>> column : converters.entrySet()) {
          reader.value(column.getKey(), readers.get(column.getKey()).read(rows), column.getValue());
        }
        reader.endRow(++line);
      }
      fetch(read);
      return true;
    } catch (SQLException e) {
      throw query.failed(e);
    }
  }

  private void fetch(int count) throws SQLException {
    if (fetchesInBlocks) {
      fetched = Math.max(FEWEST_FETCHED, Math.min(Batches.ROWS, count));
      rows.setFetchSize(fetched);
    }
  }

  private RowReader start(Columns batch) {
    binding.warnings(query.name(), 0).forEach(batch::warn);
    RowReader reader =
        new RowReader(
            query.name(),
            binding,
            binding::place,
            CellStyle.DEFAULT,
            needed,
            batch,
            new ValueCaches().borrow(),
            MarkGuard.Evidence.NONE);
    for (int column = 0; column < kinds.size(); column++) {
      SchemaField field = reader.fieldOf(column);
      SqlKind kind = kinds.get(column);
      if (field != null
          && kind != null
          && !kind.isText()
          && !kind.suits(field.type())
          && !(field.type() == FieldType.Scalar.STRING && kind == SqlKind.UUID)) {
        throw new TenonException(
            "%s: `%s` is %s, but the value %s is %s; change one, or cast it in the query"
                .formatted(
                    query.name(),
                    field.name(),
                    ColumnFit.nameOf(field.type()),
                    binding.place(column),
                    typeNames.get(column)));
      }
      if (field != null) {
        converters.put(column, converter(field));
      }
    }
    return reader;
  }

  /**
   * A value of the field's own class is taken as it is. Any other goes by its text, which loses
   * nothing unnoticed.
   */
  private static UnaryOperator<Object> converter(SchemaField field) {
    FieldType type = field.type();
    ValueParser parser = ValueParsers.of(type, Optional.empty(), ValueStyle.FIXED);
    return value -> {
      if (value instanceof Long whole
          && type == FieldType.Scalar.INT
          && whole == whole.intValue()) {
        return whole.intValue();
      }
      if (value instanceof OffsetDateTime moment && type == FieldType.Scalar.INSTANT) {
        return SqlKind.instantOf(moment);
      }
      boolean own =
          (value instanceof OffsetDateTime && type == FieldType.Scalar.OFFSET_DATE_TIME)
              || (value instanceof LocalDateTime && type == FieldType.Scalar.DATE_TIME)
              || (value instanceof Long && type == FieldType.Scalar.LONG)
              || (value instanceof Double && type == FieldType.Scalar.DOUBLE)
              || (value instanceof BigDecimal && type == FieldType.Scalar.DECIMAL)
              || (value instanceof LocalDate && type == FieldType.Scalar.DATE);
      return own ? value : parser.parse(Casts.toText(value));
    };
  }

  @Override
  public void close() {
    try (session;
        statement) {
      rows.close();
    } catch (SQLException e) {
      throw query.failed(e);
    }
  }
}
