package dev.tenon.benchmarks.tables;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An in-memory DuckDB, on all cores. Its views {@code x} and {@code customers} read CSV files. */
public final class DuckDb implements AutoCloseable {
  private static final String VIEW =
      "CREATE VIEW %s AS FROM read_csv(%s, header = true, auto_detect = false, delim = ',', quote = '\"', escape = '\"', columns = {%s})";
  private static final String COLUMNS =
      "id1: 'VARCHAR', id2: 'VARCHAR', id3: 'VARCHAR', id4: 'INTEGER', id5: 'INTEGER',"
          + " id6: 'INTEGER', v1: 'INTEGER', v2: 'INTEGER', v3: 'DOUBLE'";

  private final Connection connection;

  /** Makes a value of a result's current row. */
  public interface RowMapper<A> {
    A read(ResultSet row) throws SQLException;
  }

  public DuckDb(Data data) throws IOException, SQLException {
    String table = literal(data.csv());
    String customers = literal(data.customers());
    connection = DriverManager.getConnection("jdbc:duckdb:");
    execute(VIEW.formatted("x", table, COLUMNS));
    execute(
        VIEW.formatted(
            "customers", customers, "id3: 'VARCHAR', region: 'VARCHAR', rate: 'INTEGER'"));
  }

  /** A path as SQL. */
  public static String literal(Path file) {
    return "'" + file.toString().replace("'", "''") + "'";
  }

  /** A column that may be null. */
  public static @Nullable Double optionalDouble(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return row.wasNull() ? null : value;
  }

  /** Runs a statement that has no result. */
  public void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** All the rows of a query. */
  public <A> List<A> ask(String sql, RowMapper<A> mapper) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<A> answer = new ArrayList<>();
      while (result.next()) {
        answer.add(mapper.read(result));
      }
      return answer;
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
