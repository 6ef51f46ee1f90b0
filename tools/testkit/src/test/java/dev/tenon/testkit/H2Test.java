package dev.tenon.testkit;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.jdbc.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import java.util.UUID;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AfterEach;

class H2Test extends ConnectorContract {
  /** The database lasts while this is open. */
  private Connection held;

  @Override
  protected Store emptyStore() throws SQLException {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:mem:" + UUID.randomUUID());
    held = database.getConnection();
    Jdbc jdbc = Jdbc.on(database);
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        jdbc.createTable(schema, "things");
        return jdbc.upsert(schema, "things");
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return jdbc.query(schema, "SELECT * FROM things ORDER BY id");
      }
    };
  }

  @Override
  protected Set<Kind> unsupported() {
    return EnumSet.range(Kind.COLLECTIONS, Kind.RECURSION);
  }

  @AfterEach
  void close() throws SQLException {
    if (held != null) {
      held.close();
    }
  }
}
