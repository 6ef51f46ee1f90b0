package dev.tenon.jdbc;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.Callable;
import javax.sql.DataSource;

/** An empty database for one test, which is dropped afterwards. */
final class Database implements AutoCloseable {
  private static final String POSTGRES_URL = System.getenv("TENON_POSTGRES_URL");

  private static final String MARIADB_URL = System.getenv("TENON_MARIADB_URL");
  private static final String MYSQL_URL = System.getenv("TENON_MYSQL_URL");

  enum Kind {
    H2,
    SQLITE,
    POSTGRES,
    MARIADB,
    MARIADB_BY_CONNECTOR_J,
    MYSQL,
    DUCKDB;

    boolean isMySql() {
      return this == MARIADB || this == MARIADB_BY_CONNECTOR_J || this == MYSQL;
    }

    boolean upserts() {
      return this != DUCKDB;
    }
  }

  final Kind kind;
  final String url;
  final Jdbc jdbc;
  final String schema = "tenon_" + UUID.randomUUID().toString().replace("-", "");
  private final Connection own;

  private Database(Kind kind, Path folder) throws SQLException {
    this.kind = kind;
    url =
        switch (kind) {
          case H2 -> "jdbc:h2:" + folder.resolve(schema) + ";LOCK_TIMEOUT=10000";
          case SQLITE -> "jdbc:sqlite:" + folder.resolve(schema) + "?foreign_keys=true";
          case DUCKDB -> "jdbc:duckdb:" + folder.resolve(schema);
          case MARIADB -> inSchema(MARIADB_URL);
          case MARIADB_BY_CONNECTOR_J ->
              inSchema(MARIADB_URL.replace("jdbc:mariadb:", "jdbc:mysql:"));
          case MYSQL -> inSchema(MYSQL_URL);
          case POSTGRES ->
              POSTGRES_URL
                  + (POSTGRES_URL.contains("?") ? "&" : "?")
                  + "reWriteBatchedInserts=true&currentSchema="
                  + schema;
        };
    own = connect();
    jdbc = Jdbc.on(source(this::connect));
    if (kind == Kind.POSTGRES) {
      run("CREATE SCHEMA " + schema);
    }
  }

  private String inSchema(String server) {
    return server.replace("/?", "/" + schema + "?createDatabaseIfNotExist=true&");
  }

  /** Skips the test if no server was given. */
  static Database of(Kind kind, Path folder) throws SQLException {
    assumeTrue(kind != Kind.POSTGRES || POSTGRES_URL != null, "TENON_POSTGRES_URL is not set");
    assumeTrue(kind != Kind.MYSQL || MYSQL_URL != null, "TENON_MYSQL_URL is not set");
    assumeTrue(
        !kind.isMySql() || kind == Kind.MYSQL || MARIADB_URL != null,
        "TENON_MARIADB_URL is not set");
    return new Database(kind, folder);
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection(url);
  }

  HikariDataSource poolOfOne() {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(url);
    pool.setMaximumPoolSize(1);
    pool.setConnectionTimeout(5000);
    return pool;
  }

  static DataSource source(Callable<Connection> connections) {
    return (DataSource)
        Proxy.newProxyInstance(
            Database.class.getClassLoader(),
            new Class<?>[] {DataSource.class},
            (self, method, arguments) -> connections.call());
  }

  /** Something to do to a connection when it is asked to prepare a statement. */
  interface Listener {
    void preparing(Connection connection, String sql) throws SQLException;
  }

  static Jdbc listening(String url, Listener listener) {
    return Jdbc.on(
        source(
            () -> {
              Connection real = DriverManager.getConnection(url);
              return (Connection)
                  Proxy.newProxyInstance(
                      Database.class.getClassLoader(),
                      new Class<?>[] {Connection.class},
                      (self, method, arguments) -> {
                        if (method.getName().equals("prepareStatement")) {
                          listener.preparing(real, (String) arguments[0]);
                        }
                        try {
                          return method.invoke(real, arguments);
                        } catch (InvocationTargetException e) {
                          throw e.getCause();
                        }
                      });
            }));
  }

  /** For a test's own SQL, which has the standard's quotes. */
  private Connection connectWithStandardQuotes() throws SQLException {
    Connection connection = connect();
    if (kind.isMySql()) {
      try (Statement statement = connection.createStatement()) {
        statement.execute("SET sql_mode = 'ANSI_QUOTES'");
      }
    }
    return connection;
  }

  /** MySQL reserves the name of this table of {@link Order}. */
  private String spelt(String sql) {
    return kind.isMySql() ? sql.replaceAll("\\blines\\b", "`lines`") : sql;
  }

  void run(String... statements) throws SQLException {
    try (Connection connection = connectWithStandardQuotes();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(spelt(sql));
      }
    }
  }

  /** Each row of a query, as its values with a space between. */
  List<String> rows(String sql) throws SQLException {
    try (Connection connection = connectWithStandardQuotes();
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(spelt(sql))) {
      List<String> rows = new ArrayList<>();
      while (row.next()) {
        StringJoiner values = new StringJoiner(" ");
        for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
          values.add(row.getString(i));
        }
        rows.add(values.toString());
      }
      return rows;
    }
  }

  /** Inserted, updated and unchanged. */
  static <T> List<Long> load(List<T> rows, Sink<T> sink) {
    return counts(Rows.of(rows).writeTo(sink));
  }

  static List<Long> counts(RunReport report) {
    return List.of(report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
  }

  /** Lets go of an embedded database's files, for another process. */
  void release() throws SQLException {
    own.close();
  }

  @Override
  public void close() throws SQLException {
    if (kind == Kind.POSTGRES) {
      run("DROP SCHEMA " + schema + " CASCADE");
    } else if (kind.isMySql()) {
      run("DROP DATABASE " + schema);
    }
    release();
  }
}
