package dev.tenon.studio.run;

import dev.tenon.studio.project.Refusal;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;

/** The connections of one job, through a driver on the project's class path. */
final class Database implements AutoCloseable {
  private final String url;
  private final ClassLoader drivers;
  private final List<Connection> open = new ArrayList<>();

  Database(String url, ClassLoader drivers) {
    this.url = url;
    this.drivers = drivers;
  }

  /** Whatever a query does on it is rolled back. */
  Connection toRead() {
    return connect(false);
  }

  Connection toWrite() {
    return connect(true);
  }

  private Connection connect(boolean commits) {
    if (url.isEmpty()) {
      throw new Refusal("Give the database's JDBC URL first.");
    }
    try {
      for (Driver driver : ServiceLoader.load(Driver.class, drivers)) {
        Connection connection = driver.connect(url, new Properties());
        if (connection != null) {
          open.add(connection);
          connection.setAutoCommit(commits);
          return connection;
        }
      }
    } catch (SQLException e) {
      throw new Refusal("The database cannot be reached: " + e.getMessage());
    }
    throw new Refusal(
        "No driver takes this URL. Add the database's driver to the project's dependencies, and save.");
  }

  @Override
  public void close() throws SQLException {
    for (Connection connection : open) {
      try (connection) {
        if (!connection.getAutoCommit()) {
          connection.rollback();
        }
      }
    }
  }
}
