package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Children;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import jakarta.validation.constraints.Min;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A query fills the lists that a load stores. */
class QueriedChildrenTest extends OnEachDatabase {
  record Ref(UUID id, Instant at) {}

  record Place(String city, Optional<LocalDate> since) {}

  record Stop(@Key int number, Optional<Place> place, @Min(0) int minutes) {}

  @Schema(skipUnused = true)
  record Trip(
      @Children(
              table = "stops",
              foreignKey = {"trip", "at"})
          List<Stop> stops,
      @Key Ref ref,
      @Children(
              table = "notes",
              foreignKey = {"trip", "at"},
              orderColumn = "place")
          List<String> notes) {}

  record Length(int stops) {}

  @Transforms
  interface Trips {
    @Steps("keep stops; set stops = size(it)")
    Rows<Length> lengths(Rows<Trip> trips);
  }

  private static final RecordSchema<Trip> TRIP = QueriedChildrenTest_TripSchema.INSTANCE;
  private static final Ref REF = new Ref(new UUID(1, 2), Instant.parse("2021-11-07T05:30:00Z"));
  private static final Stop LUNA =
      new Stop(1, Optional.of(new Place("Luna", Optional.of(LocalDate.EPOCH))), 5);
  private static final Trip SHORT_TRIP =
      new Trip(List.of(LUNA, new Stop(2, Optional.empty(), 0)), REF, List.of("z", "a"));

  private <T> void store(RecordSchema<T> schema, String table, List<T> rows) {
    db.jdbc.createTable(schema, table);
    load(rows, db.jdbc.upsert(schema, table));
  }

  private static Rows<Order> orders(Jdbc jdbc) {
    return jdbc.query(OrderSchema.INSTANCE, "SELECT * FROM orders ORDER BY id");
  }

  @Test
  void whatIsLoadedIsReadBackThroughOneConnection() throws SQLException {
    Random random = new Random(19);
    for (int round = 0; round < 2; round++) {
      List<Order> orders =
          IntStream.range(0, 1100)
              .mapToObj(
                  id ->
                      Order.of(
                          id,
                          random
                              .ints(random.nextInt(4), 0, 5)
                              .distinct()
                              .mapToObj(n -> "p" + n)
                              .toArray(String[]::new)))
              .toList();
      store(OrderSchema.INSTANCE, "orders", orders);
      try (HikariDataSource pool = db.poolOfOne();
          Connection connection = db.connect()) {
        assertThat(orders(Jdbc.on(pool)).toList()).isEqualTo(orders);
        assertThat(orders(Jdbc.on(connection)).toList()).isEqualTo(orders);
      }
    }
  }

  @Test
  void aParentMayComeTwiceAndHaveAnyKey() {
    store(TRIP, "trips", List.of(SHORT_TRIP));

    assertThat(db.jdbc.query(TRIP, "SELECT * FROM trips UNION ALL SELECT * FROM trips").toList())
        .containsExactly(SHORT_TRIP, SHORT_TRIP);
  }

  @Test
  void onlyTheListsThatAreUsedAreRead() throws SQLException {
    store(TRIP, "trips", List.of(SHORT_TRIP));
    db.run("DROP TABLE notes");
    Rows<Trip> trips = db.jdbc.query(TRIP, "SELECT * FROM trips");

    assertThat(new QueriedChildrenTest_TripsImpl().lengths(trips).toList())
        .containsExactly(new Length(2));
    assertThatThrownBy(trips::toList)
        .hasMessage("cannot read the children in notes: there is no such table");
  }

  @Test
  void aBadChildMakesItsParentABadRow() throws SQLException {
    List<Trip> trips =
        IntStream.range(0, 3)
            .mapToObj(
                n -> new Trip(SHORT_TRIP.stops(), new Ref(new UUID(0, n), REF.at()), List.of()))
            .toList();
    store(TRIP, "trips", trips);
    db.run(
        "UPDATE stops SET place_city = NULL WHERE number = 1 AND trip = '" + new UUID(0, 0) + "'",
        "UPDATE stops SET minutes = -1 WHERE number = 2 AND trip = '" + new UUID(0, 1) + "'");
    List<Problem> problems = new ArrayList<>();

    assertThat(
            Engine.local()
                .onBadRow(problems::add)
                .toList(db.jdbc.query(TRIP, "SELECT * FROM trips ORDER BY 1")))
        .containsExactly(trips.get(2));
    assertThat(problems)
        .map(Problem::line, Problem::field)
        .containsExactly(tuple(1L, "stops[0].place.city"), tuple(2L, "stops[1].minutes"));
    assertThat(problems.get(0).message()).containsIgnoringCase("in column \"place_city\" of stops");
  }

  @Test
  void longChildrenAreReadForAFewParentsAtATime() {
    List<Trip> trips =
        IntStream.range(0, 40)
            .mapToObj(
                n ->
                    new Trip(
                        List.of(),
                        new Ref(new UUID(0, n), REF.at()),
                        List.of(n + "x".repeat(200_000))))
            .toList();
    store(TRIP, "trips", trips);

    assertThat(db.jdbc.query(TRIP, "SELECT * FROM trips ORDER BY 1").toList()).isEqualTo(trips);
  }

  @Test
  void parentsAndChildrenAreOfOneMoment() {
    assumeTrue(kind != Database.Kind.SQLITE, "a reader keeps writers out");
    store(OrderSchema.INSTANCE, "orders", List.of(Order.of(1, "old")));
    AtomicBoolean changed = new AtomicBoolean();
    Jdbc overtaken =
        Database.listening(
            db.url,
            (connection, sql) -> {
              if (sql.matches("(?is)SELECT.*FROM.*lines.*") && !changed.getAndSet(true)) {
                store(OrderSchema.INSTANCE, "orders", List.of(Order.of(1, "new")));
              }
            });

    assertThat(orders(overtaken).toList()).containsExactly(Order.of(1, "old"));
    assertThat(orders(db.jdbc).toList()).containsExactly(Order.of(1, "new"));
  }
}
