package dev.tenon.datomic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UpsertTest {
  @RegisterExtension final InMemory db = new InMemory();

  enum Status {
    OPEN,
    ON_HOLD
  }

  record Line(String product, BigDecimal price) {}

  @Schema
  record Order(
      @Key int year,
      @Key String productId,
      Status status,
      Optional<String> note,
      Set<String> tags,
      List<Line> lines) {}

  private static final RecordSchema<Order> ORDER = UpsertTest_OrderSchema.INSTANCE;

  private static Order order(int year, String product) {
    return new Order(
        year, product, Status.OPEN, Optional.of("n"), Set.of("a", "b"), List.of(line("tea")));
  }

  private static Line line(String product) {
    return new Line(product, new BigDecimal("1.50"));
  }

  private static List<Order> orders(int count) {
    return IntStream.range(0, count).mapToObj(i -> order(2000 + i % 3, "p" + i / 3)).toList();
  }

  @BeforeEach
  void create() {
    db.datomic.createAttributes(ORDER, "order");
  }

  @Test
  void fieldsAreAttributesAndEnumsAreIdents() {
    db.upsert(ORDER, "order", List.of(order(2025, "p")));

    assertThat(
            db.ask(
                """
                [:find ?p ?s ?price :where [?o :order/product-id ?p] [?o :order/status ?e]
                 [?e :db/ident ?s] [?o :order/lines ?l] [?l :line/price ?price]]
                """))
        .containsExactly("[\"p\" :order.status/open 1.50M]");
    assertThat(db.connection.db().attribute(":order/lines").isComponent()).isTrue();
  }

  @Test
  void doingItAgainTransactsNothing() {
    assertThat(db.upsert(ORDER, "order", orders(300))).containsExactly(300L, 0L, 0L);
    long basis = db.basis();

    db.datomic.createAttributes(ORDER, "order");
    assertThat(db.upsert(ORDER, "order", orders(300))).containsExactly(0L, 0L, 300L);
    assertThat(db.basis()).isEqualTo(basis);
  }

  @Test
  void whatIsGoneIsRetracted() {
    db.upsert(ORDER, "order", List.of(order(2024, "p"), order(2025, "p")));
    Order changed =
        new Order(
            2025, "p", Status.ON_HOLD, Optional.empty(), Set.of("b", "c"), List.of(line("jam")));

    assertThat(db.upsert(ORDER, "order", List.of(changed, order(2025, "q"))))
        .containsExactly(1L, 1L, 0L);
    assertThat(db.datomic.entities(ORDER, "order").toList())
        .containsExactly(order(2024, "p"), changed, order(2025, "q"));
    assertThat(db.ask("[:find ?p (count ?l) :where [?l :line/product ?p]]"))
        .containsExactly("[\"jam\" 1]", "[\"tea\" 2]");
  }

  @Test
  void theLastRowOfAKeyWins() {
    Order last = new Order(2025, "p", Status.ON_HOLD, Optional.empty(), Set.of(), List.of());

    assertThat(db.upsert(ORDER, "order", List.of(order(2025, "p"), last)))
        .containsExactly(1L, 0L, 0L);
    assertThat(db.datomic.entities(ORDER, "order").toList()).containsExactly(last);
  }

  @Test
  void loadsAtOnceMakeNoDuplicate() {
    for (int round = 1; round <= 5; round++) {
      Rows<Order> rows = Rows.of(orders(200 * round));
      List<CompletableFuture<RunReport>> loads =
          Stream.generate(
                  () ->
                      CompletableFuture.supplyAsync(
                          () -> rows.writeTo(db.datomic.upsert(ORDER, "order")),
                          run -> new Thread(run).start()))
              .limit(4)
              .toList();

      assertThat(loads.stream().mapToLong(load -> load.join().rowsInserted()).sum()).isEqualTo(200);
      assertThat(db.datomic.entities(ORDER, "order").toList()).hasSize(200 * round);
    }
  }

  @Test
  void aRunIsOneTransaction() {
    db.datomic.createAttributes(ORDER, "copy");

    Rows.of(orders(2500))
        .writeTo(Sink.all(db.datomic.upsert(ORDER, "order"), db.datomic.upsert(ORDER, "copy")));

    assertThat(db.ask("[:find ?tx :where (or [_ :order/year _ ?tx] [_ :copy/year _ ?tx])]"))
        .hasSize(1);
  }

  @Test
  void aLoadPastTheLimitIsRefusedBeforeItsSourceEnds() {
    List<Line> lines = Collections.nCopies(1000, line("tea"));
    Iterable<Order> endless =
        () ->
            Stream.iterate(0, i -> i + 1)
                .map(i -> new Order(i, "p", Status.OPEN, Optional.empty(), Set.of(), lines))
                .iterator();
    long basis = db.basis();

    assertThatThrownBy(() -> Rows.of(endless).writeTo(db.datomic.upsert(ORDER, "order")))
        .hasMessageContaining("more than 1,000,000 values");
    assertThat(db.basis()).isEqualTo(basis);
  }

  sealed interface Mark {}

  record Star(int points) implements Mark {}

  record Flag() implements Mark {}

  @Schema
  record Bag(
      @Key int id,
      List<Integer> numbers,
      List<Status> statuses,
      List<Mark> marks,
      Optional<Mark> best,
      List<Map<String, List<Integer>>> maps,
      Map<String, Map<Integer, Line>> deep) {}

  private static Bag bag(int id, Random random) {
    List<Integer> numbers = random.ints(random.nextInt(4), 0, 3).boxed().toList();
    List<Mark> marks =
        random
            .ints(random.nextInt(3), 0, 3)
            .<Mark>mapToObj(i -> i == 0 ? new Flag() : new Star(i))
            .toList();
    return new Bag(
        id,
        numbers,
        numbers.stream().map(i -> Status.values()[i % 2]).toList(),
        marks,
        marks.stream().findFirst(),
        numbers.stream()
            .map(i -> i == 0 ? Map.<String, List<Integer>>of() : Map.of("k" + i, numbers))
            .toList(),
        marks.isEmpty() ? Map.of() : Map.of("k", Map.of(marks.size(), line("p" + numbers))));
  }

  @Test
  void afterAnyChangesItHasWhatAFreshLoadWould() {
    RecordSchema<Bag> schema = UpsertTest_BagSchema.INSTANCE;
    db.datomic.createAttributes(schema, "bag");
    Random random = new Random(19);
    Map<Integer, Bag> expected = new HashMap<>();
    for (int round = 0; round < 40; round++) {
      List<Bag> bags = IntStream.range(0, 8).mapToObj(id -> bag(id, random)).toList();
      long unchanged = bags.stream().filter(bag -> bag.equals(expected.put(bag.id, bag))).count();

      assertThat(db.upsert(schema, "bag", bags).get(2)).isEqualTo(unchanged);
      assertThat(db.datomic.entities(schema, "bag").toList()).isEqualTo(bags);
      assertThat(db.upsert(schema, "bag", bags)).containsExactly(0L, 0L, 8L);
      assertThat(db.ask("[:find ?e :where [?e :mark/type]]"))
          .hasSize(
              bags.stream()
                  .mapToInt(bag -> bag.marks.size() + (bag.best.isPresent() ? 1 : 0))
                  .sum());
    }
  }
}
