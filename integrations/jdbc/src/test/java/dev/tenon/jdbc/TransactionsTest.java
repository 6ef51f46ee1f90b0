package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.io.Json;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A load is whole, or leaves the tables as they were. */
class TransactionsTest extends OnEachDatabase {
  private static final List<Order> MANY =
      IntStream.rangeClosed(1, 30).mapToObj(id -> Order.of(id, "new")).toList();

  private List<String> before;

  private static JdbcSink<Order> orders(Jdbc jdbc) {
    return jdbc.upsert(OrderSchema.INSTANCE, "orders").batchSize(10);
  }

  private List<String> everything() throws SQLException {
    return db.rows(
        "SELECT o.*, l.product, t.* FROM orders o LEFT JOIN lines l ON id = l.order_id LEFT JOIN tags t ON id = t.order_id AND l.product = t.product ORDER BY 1, 3, 6");
  }

  @BeforeEach
  void fill() throws SQLException {
    db.run("CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR(9) CHECK (note <> 'refused'))");
    db.jdbc.createTable(OrderSchema.INSTANCE, "orders");
    load(List.of(Order.of(1, "old")), orders(db.jdbc));
    before = everything();
  }

  private static List<Order> withRefusedRow() {
    List<Order> rows = new ArrayList<>(MANY);
    rows.set(24, new Order(25, "refused", List.of()));
    return rows;
  }

  /** Acts when the last batch's orders are about to be inserted. */
  private static Jdbc inMidLoad(String url, Database.Listener trouble) {
    AtomicInteger inserts = new AtomicInteger();
    return Database.listening(
        url,
        (connection, sql) -> {
          if (sql.matches("(?i)INSERT INTO \\S*orders.*") && inserts.incrementAndGet() == 3) {
            trouble.preparing(connection, sql);
          }
        });
  }

  @Test
  void aRefusedRowIsNamedByItsKeyAndLine() throws Exception {
    Path file = folder.resolve("orders.jsonl");
    Rows.of(withRefusedRow()).writeTo(Json.lines(OrderSchema.INSTANCE).write(file));

    assertThatThrownBy(() -> Json.lines(OrderSchema.INSTANCE).read(file).writeTo(orders(db.jdbc)))
        .hasMessageStartingWith(
            file + ":25: cannot load orders: the database refused the row with id = 25: ")
        .hasMessageMatching("(?i).*(check constraint|constraint `orders.note` failed).*");

    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void aConnectionThatIsCut() throws SQLException {
    Jdbc cut =
        inMidLoad(
            db.url,
            (connection, sql) -> {
              if (kind == Database.Kind.POSTGRES) {
                db.run(
                    "SELECT pg_terminate_backend("
                        + connection.unwrap(org.postgresql.PGConnection.class).getBackendPID()
                        + ", 5000)");
              } else {
                connection.close();
              }
            });

    assertThatThrownBy(() -> load(MANY, orders(cut)))
        .isInstanceOf(TenonException.class)
        .hasMessageStartingWith("cannot load orders: ")
        .message()
        .doesNotContain("refused the row");

    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void aProcessThatIsKilled() throws Exception {
    db.release();
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Killed.class.getName(),
                db.url)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      assertThat(child.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }

    assertThat(child.exitValue()).isEqualTo(Killed.STATUS);
    assertThat(everything()).isEqualTo(before);
  }

  static final class Killed {
    static final int STATUS = 9;

    private Killed() {}

    public static void main(String[] args) {
      load(
          MANY, orders(inMidLoad(args[0], (connection, sql) -> Runtime.getRuntime().halt(STATUS))));
    }
  }

  @Test
  void joinsTheCallersTransactionAndUndoesOnlyItsOwnWork() throws SQLException {
    try (Connection connection = db.connect()) {
      connection.setAutoCommit(false);
      Jdbc joined = Jdbc.on(connection);
      load(List.of(Order.of(100)), orders(joined));

      assertThatThrownBy(
              () ->
                  load(
                      withRefusedRow(),
                      Sink.all(
                          Sink.split(order -> order.id() < 5, orders(joined), orders(joined)))))
          .hasMessageContaining("id = 25");

      assertThat(everything()).isEqualTo(before);
      connection.commit();
    }
    assertThat(everything()).hasSize(before.size() + 1).containsAll(before);
  }

  @Test
  void onAConnectionThatCommitsByItselfALoadIsStillWhole() throws SQLException {
    try (Connection connection = db.connect()) {
      assertThatThrownBy(() -> load(withRefusedRow(), orders(Jdbc.on(connection))))
          .hasMessageContaining("id = 25");
      assertThat(everything()).isEqualTo(before);

      assertThat(load(MANY, orders(Jdbc.on(connection)))).containsExactly(29L, 1L, 0L);
      assertThat(connection.getAutoCommit()).isTrue();
    }
    assertThat(everything()).hasSize(60);
  }

  @Test
  void twoLoadsAtOnceBothFinishOrOneFailsWhole() throws Exception {
    load(List.of(Order.of(2, "old")), orders(db.jdbc));
    CountDownLatch bothWriting = new CountDownLatch(2);
    List<CompletableFuture<Boolean>> loads = new ArrayList<>();
    for (List<Order> rows :
        List.of(
            List.of(Order.of(1, "x"), Order.of(2, "x")),
            List.of(Order.of(2, "y"), Order.of(1, "y")))) {
      Jdbc meeting =
          Database.listening(
              db.url,
              (connection, sql) -> {
                if (sql.startsWith("DELETE")) {
                  bothWriting.countDown();
                  assertThatCode(() -> bothWriting.await(10, TimeUnit.SECONDS))
                      .doesNotThrowAnyException();
                }
              });
      loads.add(
          CompletableFuture.supplyAsync(
                  () -> load(rows, orders(meeting).batchSize(1)), work -> new Thread(work).start())
              .handle(
                  (counts, failure) -> {
                    assertThat(failure == null || failure.getCause() instanceof TenonException)
                        .isTrue();
                    return failure == null;
                  }));
    }

    assertThat(loads).map(CompletableFuture::join).contains(true);
    assertThat(db.rows("SELECT product FROM lines")).isIn(List.of("x", "x"), List.of("y", "y"));
  }
}
