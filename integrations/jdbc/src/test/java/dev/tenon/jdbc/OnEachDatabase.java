package dev.tenon.jdbc;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The base of tests that run on every database that takes upserts. */
@ParameterizedClass
@EnumSource(value = Database.Kind.class, mode = EnumSource.Mode.EXCLUDE, names = "DUCKDB")
abstract class OnEachDatabase {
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
