package dev.tenon.releases.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.jdbc.Jdbc;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Reads what {@link Writing} stored. Maven does not run these tests; {@code StoredDataIT} does. */
public class Reading {
  /** The property that names the folder. */
  public static final String FOLDER = "tenon.storedIn";

  private final Place place = new Place(Path.of(System.getProperty(FOLDER)));

  @TestFactory
  Stream<DynamicTest> files() {
    return StoredFile.all().stream()
        .map(
            file ->
                dynamicTest(file.name(), () -> assertWhole(file.read(place.files()), file.rows())));
  }

  @TestFactory
  Stream<DynamicTest> everyType() {
    return onEachDatabase(
        jdbc ->
            assertWhole(
                jdbc.query(SpecimenSchema.INSTANCE, "SELECT * FROM specimens ORDER BY shirt"),
                Specimen.all(ZoneOffset.UTC).stream()
                    .sorted(Comparator.comparing(Specimen::shirt))
                    .toList()));
  }

  @TestFactory
  Stream<DynamicTest> children() {
    return onEachDatabase(
        jdbc -> assertWhole(jdbc.query(Order_JoinedSchema.INSTANCE, Order.JOIN), Order.joined()));
  }

  /** Today's load takes the old tables, finds the old rows unchanged, and replaces old children. */
  @TestFactory
  Stream<DynamicTest> loadingAgain() {
    return onEachDatabase(
        jdbc -> {
          jdbc.createTable(OrderSchema.INSTANCE, "orders");
          Sink<Order> orders = jdbc.upsert(OrderSchema.INSTANCE, "orders");
          Sink<Specimen> specimens = jdbc.upsert(SpecimenSchema.INSTANCE, "specimens");

          assertThat(Rows.of(Order.all()).writeTo(orders).rowsUnchanged()).isEqualTo(2);
          assertThat(Rows.of(Specimen.all(ZoneOffset.UTC)).writeTo(specimens).rowsUnchanged())
              .isEqualTo(3);

          Order emptied = new Order(2024, "A-1", List.of());
          assertThat(Rows.of(List.of(emptied)).writeTo(orders).rowsUpdated()).isEqualTo(1);
          assertThat(jdbc.query(Order_JoinedSchema.INSTANCE, Order.JOIN).toList())
              .hasSize(2)
              .allMatch(row -> row.product().isEmpty());
        });
  }

  /** Each test is rolled back, so that the next finds what the release left. */
  private Stream<DynamicTest> onEachDatabase(Consumer<Jdbc> test) {
    return place.databases().entrySet().stream()
        .map(each -> dynamicTest(each.getKey(), () -> rolledBack(each.getValue(), test)));
  }

  private static void rolledBack(String url, Consumer<Jdbc> test) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url)) {
      connection.setAutoCommit(false);
      try {
        test.accept(Jdbc.on(connection));
      } finally {
        connection.rollback();
      }
    }
  }

  private static void assertWhole(Rows<?> stored, List<?> expected) {
    List<Problem> warnings = new ArrayList<>();
    List<?> rows = Engine.local().onWarning(warnings::add).toList(stored);

    assertThat(rows).isEqualTo(expected);
    assertThat(warnings).isEmpty();
  }
}
