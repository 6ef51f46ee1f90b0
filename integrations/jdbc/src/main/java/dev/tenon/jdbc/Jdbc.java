package dev.tenon.jdbc;

import static java.util.Objects.requireNonNull;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.jdbc.internal.LoadOptions;
import dev.tenon.jdbc.internal.Query;
import dev.tenon.jdbc.internal.Session;
import dev.tenon.jdbc.internal.TableMaker;
import dev.tenon.jdbc.internal.TableShape;
import dev.tenon.jdbc.internal.TableSink;
import dev.tenon.spi.GeneratedSchema;
import java.sql.Connection;
import java.util.Arrays;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A database, to read from and to load. H2, MariaDB, MySQL, PostgreSQL and SQLite can be upserted
 * into; any other can be read and inserted into.
 *
 * <pre>{@code
 * RunReport report = orders.writeTo(Jdbc.on(dataSource).upsert(OrderSchema.INSTANCE, "orders"));
 * }</pre>
 */
public final class Jdbc {
  private final Session.Opener sessions;

  private Jdbc(Session.Opener sessions) {
    this.sessions = sessions;
  }

  /**
   * Each query takes a connection while it is read. A run's loads then share one, and commit it.
   */
  public static Jdbc on(DataSource dataSource) {
    requireNonNull(dataSource, "dataSource");
    return new Jdbc(new Session.Pooled(dataSource));
  }

  /**
   * Everything uses the caller's connection, and leaves it open. If that is in a transaction, a
   * load joins it: it does not commit, and on a failure undoes only its own work.
   */
  public static Jdbc on(Connection connection) {
    requireNonNull(connection, "connection");
    return new Jdbc(() -> new Session(connection, false));
  }

  /**
   * The rows of a query, whose columns bind to fields by name. Its {@code @Children} are read from
   * their tables. Every run asks anew.
   *
   * @param arguments a value for each {@code ?}
   */
  public <T> Rows<T> query(RecordSchema<T> schema, String sql, @Nullable Object... arguments) {
    return Query.of(
        sessions,
        GeneratedSchema.of(schema),
        requireNonNull(sql, "sql"),
        Arrays.asList(arguments.clone()));
  }

  /**
   * A sink that inserts or updates each row by its {@code @Key}, and makes its {@code @Children}
   * exactly those given.
   *
   * @throws TenonException if the record has no key, or does not fit in tables
   */
  public <T> JdbcSink<T> upsert(RecordSchema<T> schema, String table) {
    TableShape shape = TableShape.of(GeneratedSchema.of(schema), table);
    if (shape.key().isEmpty()) {
      throw new TenonException(
          schema.name() + " cannot be upserted: put @Key on the components that identify it");
    }
    return new TableSink<>(schema, new LoadOptions(sessions, shape, true));
  }

  /** A sink that adds each row, with its children. */
  public <T> JdbcSink<T> insert(RecordSchema<T> schema, String table) {
    return new TableSink<>(
        schema, new LoadOptions(sessions, TableShape.of(GeneratedSchema.of(schema), table), false));
  }

  /**
   * Makes a record's table and those of its children, with their keys. A table that is already
   * there is left as it is.
   */
  public void createTable(RecordSchema<?> schema, String table) {
    TableMaker.make(sessions, TableShape.of(GeneratedSchema.of(schema), table));
  }
}
