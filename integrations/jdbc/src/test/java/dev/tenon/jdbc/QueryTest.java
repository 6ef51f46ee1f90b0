package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueryTest extends OnEachDatabase {
  @Schema
  record Customer(@Key int id, String taxId) {}

  record Sale(String taxId, int units) {}

  record Booked(int customerId, int units) {}

  @Transforms
  interface Booking {
    @Steps("bring id -> customerId from customers on taxId; require customerId")
    Rows<Booked> book(Rows<Sale> sales, Rows<Customer> customers);
  }

  @BeforeEach
  void fill() throws SQLException {
    db.run(
        "CREATE TABLE customers (id BIGINT PRIMARY KEY, tax_id VARCHAR(9), since DATE)",
        "INSERT INTO customers VALUES (1, '007', NULL), (2, '', NULL), (3, NULL, NULL), (3000000000, 'x', NULL)");
  }

  private Rows<Customer> query(String sql, Object... arguments) {
    return db.jdbc.query(QueryTest_CustomerSchema.INSTANCE, sql, arguments);
  }

  @Test
  void isTheOtherSideOfALookUp() {
    Rows<Booked> booked =
        new QueryTest_BookingImpl()
            .book(
                Rows.of(List.of(new Sale("007", 5))),
                query("SELECT * FROM customers WHERE id < ?", 3));

    assertThat(booked.toList()).containsExactly(new Booked(1, 5));
  }

  @Test
  void aValueThatTheFieldCannotHoldIsABadRow() {
    List<Problem> problems = new ArrayList<>();

    assertThat(
            Engine.local()
                .onBadRow(problems::add)
                .toList(query("SELECT * FROM customers ORDER BY id")))
        .containsExactly(new Customer(1, "007"), new Customer(2, ""));

    assertThat(problems)
        .map(Problem::line, Problem::code, Problem::field)
        .containsExactly(tuple(3L, "missing-value", "taxId"), tuple(4L, "bad-value", "id"));
  }

  @Test
  void columnsAreCheckedEvenWithNoRow() {
    assertThatThrownBy(
            () -> query("SELECT id, tax_id AS tax_di FROM customers WHERE id < 0").toList())
        .hasMessageMatching(
            "(?i)the query for Customer: no column for \"taxId\" \\(is it \"tax_di\".*");
    assertThatThrownBy(() -> query("SELECT nothing FROM customers").toList())
        .hasMessageStartingWith("cannot run the query for Customer: ");
    assumeTrue(kind != Database.Kind.SQLITE, "its results have no types");
    assertThatThrownBy(
            () -> query("SELECT since AS id, tax_id FROM customers WHERE id < 0").toList())
        .hasMessageMatching(
            "(?i).*`id` is of the type int, but the value in column \"id\" is date.*");
  }

  @Test
  void aTableCanBeLoadedFromItself() {
    assertThat(
            Database.counts(
                query("SELECT id, 'new' AS tax_id FROM customers WHERE id < 3")
                    .writeTo(db.jdbc.upsert(QueryTest_CustomerSchema.INSTANCE, "customers"))))
        .containsExactly(0L, 2L, 0L);
  }

  @Test
  void postgresStreams() {
    assumeTrue(kind == Database.Kind.POSTGRES);

    // A driver that fetched everything first would meet the division by zero.
    try (Stream<Customer> rows =
        query("SELECT n + 0 / (500000 - n) AS id, '' AS tax_id FROM generate_series(1, 500000) n")
            .stream()) {
      assertThat(rows.limit(2)).map(Customer::id).containsExactly(1, 2);
    }
  }

  @Test
  void anotherDatabaseIsReadAndInsertedIntoButNotUpserted() throws SQLException {
    assumeTrue(kind == Database.Kind.H2);
    try (Connection real = db.connect()) {
      DatabaseMetaData catalogue =
          renaming(
              DatabaseMetaData.class, real.getMetaData(), "getDatabaseProductName", "Elsewhere");
      Jdbc other = Jdbc.on(renaming(Connection.class, real, "getMetaData", catalogue));

      assertThatThrownBy(
              () -> load(List.of(), other.upsert(QueryTest_CustomerSchema.INSTANCE, "customers")))
          .hasMessage(
              "cannot upsert into customers: Tenon does that on H2, MariaDB, MySQL, PostgreSQL and SQLite, and this is Elsewhere; query and insert work on any database");
      load(
          List.of(new Customer(9, "n")),
          other.insert(QueryTest_CustomerSchema.INSTANCE, "customers"));
      assertThat(
              other
                  .query(QueryTest_CustomerSchema.INSTANCE, "SELECT * FROM customers WHERE id = 9")
                  .toList())
          .containsExactly(new Customer(9, "n"));
    }
  }

  private static <T> T renaming(Class<T> type, T real, String name, Object answer) {
    return type.cast(
        Proxy.newProxyInstance(
            QueryTest.class.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) ->
                method.getName().equals(name) ? answer : method.invoke(real, arguments)));
  }

  @Test
  void noFailureShowsAPassword() {
    Jdbc nowhere =
        Jdbc.on(
            Database.source(
                () ->
                    DriverManager.getConnection(
                        "jdbc:no-such-driver://ann:hunter2@db/x?user=ann&password=hunter2")));

    for (Runnable use :
        List.<Runnable>of(
            () -> nowhere.query(QueryTest_CustomerSchema.INSTANCE, "SELECT 1").toList(),
            () -> nowhere.createTable(QueryTest_CustomerSchema.INSTANCE, "t"),
            () -> load(List.of(), nowhere.upsert(QueryTest_CustomerSchema.INSTANCE, "t")))) {
      StringWriter trace = new StringWriter();
      catchThrowableOfType(TenonException.class, use::run).printStackTrace(new PrintWriter(trace));

      assertThat(trace.toString())
          .contains("No suitable driver", "password=***")
          .doesNotContain("hunter2");
    }
  }
}
