package dev.tenon.benchmarks.questions;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** An in-memory DuckDB, on all cores, in which {@code x} is a view that reads the CSV file. */
final class DuckDb implements AutoCloseable {
  private static final String VIEW =
      """
      CREATE VIEW x AS FROM read_csv('%s', header = true, auto_detect = false, columns = {
        id1: 'VARCHAR', id2: 'VARCHAR', id3: 'VARCHAR', id4: 'INTEGER', id5: 'INTEGER',
        id6: 'INTEGER', v1: 'INTEGER', v2: 'INTEGER', v3: 'DOUBLE'})
      """;

  private final Connection connection;

  DuckDb(Path csv) throws SQLException {
    connection = DriverManager.getConnection("jdbc:duckdb:");
    try (Statement statement = connection.createStatement()) {
      statement.execute(VIEW.formatted(csv.toString().replace("'", "''")));
    }
  }

  <A extends Record> List<A> ask(Question<A> question) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(question.sql())) {
      List<A> answer = new ArrayList<>();
      while (result.next()) {
        answer.add(question.read(result));
      }
      return answer;
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
