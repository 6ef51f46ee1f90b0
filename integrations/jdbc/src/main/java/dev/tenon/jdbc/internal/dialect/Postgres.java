package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** PostgreSQL, which is across a network, and so gets whole batches as arrays. */
final class Postgres extends Dialect {
  Postgres(Connection connection) throws SQLException {
    super(connection);
  }

  @Override
  public Statements statements() {
    return new ArrayStatements(this);
  }

  @Override
  List<String> searchPath() throws SQLException {
    return ask("SELECT unnest(current_schemas(true))", row -> row.getString(1));
  }

  /** With the names by which values can be cast, which the driver does not give for a serial. */
  @Override
  public List<Column> columns(TableName table) throws SQLException {
    Map<String, String> types = new HashMap<>();
    ask(
        "SELECT attname, format_type(atttypid, -1) FROM pg_attribute WHERE attrelid = CAST(? AS regclass) AND attnum > 0 AND NOT attisdropped",
        row -> types.put(row.getString(1), row.getString(2)),
        quote(table));
    return super.columns(table).stream()
        .map(
            each ->
                new Column(
                    each.name(),
                    types.getOrDefault(each.name(), each.typeName()),
                    each.kind(),
                    each.size(),
                    each.scale(),
                    each.nullable()))
        .toList();
  }

  @Override
  public String typeFor(FieldType.Scalar type, int size, int scale) {
    return type == FieldType.Scalar.BYTES ? "BYTEA" : super.typeFor(type, size, scale);
  }
}
