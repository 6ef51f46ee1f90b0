package dev.tenon.jdbc;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** Gives each test of a parameterized class an empty database of its kind. */
abstract class WithDatabase {
  @Parameter Database.Kind kind;
  @TempDir Path folder;
  Database db;

  @BeforeEach
  void open() throws SQLException {
    db = Database.of(kind, folder);
  }

  @AfterEach
  void drop() throws SQLException {
    if (db != null) {
      db.close();
    }
  }
}
