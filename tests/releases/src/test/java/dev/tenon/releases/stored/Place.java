package dev.tenon.releases.stored;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.TreeMap;

/** Where the data lies: a folder, and on PostgreSQL a schema that is named after it. */
public record Place(Path folder) {
  private static final String POSTGRES_URL = System.getenv("TENON_POSTGRES_URL");

  public Path files() {
    return folder.resolve("files");
  }

  /** JDBC URLs, by the database's name. */
  public Map<String, String> databases() {
    Map<String, String> urls = new TreeMap<>();
    // So that one query can name the column `value` on every database.
    urls.put("H2", "jdbc:h2:" + folder.resolve("h2") + ";NON_KEYWORDS=VALUE");
    urls.put("SQLite", "jdbc:sqlite:" + folder.resolve("sqlite") + "?foreign_keys=true");
    if (POSTGRES_URL != null) {
      String joint = POSTGRES_URL.contains("?") ? "&" : "?";
      urls.put("PostgreSQL", POSTGRES_URL + joint + "currentSchema=" + schema());
    }
    return urls;
  }

  public void createSchema() throws SQLException {
    if (POSTGRES_URL != null) {
      run(POSTGRES_URL, "CREATE SCHEMA " + schema());
    }
  }

  public void dropSchema() throws SQLException {
    if (POSTGRES_URL != null) {
      run(POSTGRES_URL, "DROP SCHEMA IF EXISTS " + schema() + " CASCADE");
    }
  }

  public static void run(String url, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private String schema() {
    return "tenon_" + folder.getFileName();
  }
}
