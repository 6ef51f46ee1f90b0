package dev.tenon.mongodb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mongodb.client.model.CreateCollectionOptions;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ValidationOptions;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadTest {
  @RegisterExtension final Server server = Server.replicaSet();

  record Address(String city) {}

  @Schema
  record Order(
      @Key int year, @Key String number, Optional<String> note, Address shipTo, List<Long> sizes) {}

  private static final RecordSchema<Order> ORDER = LoadTest_OrderSchema.INSTANCE;

  static Order order(String number) {
    return new Order(2025, number, Optional.empty(), new Address("Oslo"), List.of(1L));
  }

  static List<Order> orders(int count) {
    return IntStream.range(0, count).mapToObj(i -> order("n" + i)).toList();
  }

  private List<Long> upsert(List<Order> orders) {
    RunReport report = Rows.of(orders).writeTo(server.mongo().upsert(ORDER, "orders"));
    return List.of(report.rowsInserted(), report.rowsUpdated(), report.rowsUnchanged());
  }

  @Test
  void loadingAgainWritesNothing() {
    assertThat(upsert(orders(2500))).containsExactly(2500L, 0L, 0L);
    int inserts = server.sent("insert").size();

    assertThat(upsert(orders(2500))).containsExactly(0L, 0L, 2500L);
    assertThat(server.sent("insert")).hasSize(inserts);
    assertThat(server.sent("update")).isEmpty();
  }

  @Test
  void anUpdateKeepsWhatTheRecordDoesNotName() {
    server.store(
        "orders",
        "{_id: 1, year: 2025.0, number: 'a', note: 'x', shipTo: {city: 'Rome', zip: 1}, sizes: [3, 2], own: 1}",
        "{_id: 2, year: 2025, number: 'b', note: null, shipTo: {city: 'Oslo'}, sizes: [1]}");

    assertThat(upsert(List.of(order("a"), order("b")))).containsExactly(0L, 1L, 1L);
    assertThat(server.stored("orders").subList(0, 1))
        .isEqualTo(
            Server.parsed(
                "{_id: 1, year: 2025.0, number: 'a', shipTo: {city: 'Oslo', zip: 1}, sizes: [NumberLong(1)], own: 1}"));
  }

  @Test
  void anUpdateKeepsTheSpellingThatADocumentHas() {
    server.store(
        "orders",
        "{_id: 1, year: 2025, number: 'a', shipTo: {City: 'Rome'}, sizes: [1]}",
        "{_id: 2, year: 2025, number: 'b', NOTE: 'x', ship_to: {city: 'Rome'}, sizes: [1]}");

    assertThat(upsert(List.of(order("a"), order("b")))).containsExactly(0L, 2L, 0L);
    assertThat(server.stored("orders"))
        .isEqualTo(
            Server.parsed(
                "{_id: 1, year: 2025, number: 'a', shipTo: {City: 'Oslo'}, sizes: [1]}",
                "{_id: 2, year: 2025, number: 'b', ship_to: {city: 'Oslo'}, sizes: [1]}"));
  }

  enum Tier {
    OLD_GOLD
  }

  @Schema
  record Rate(@Key int accountId, @Key Tier tier) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {accountId: '1', tier: 'OLD_GOLD'} | `accountId` is stored as the text "1"
          {accountId: 1, tier: 'Old gold'}   | `tier` is stored as the text "Old gold"
          {account_id: 1, tier: 'OLD_GOLD'}  | say @Field("account_id")
          """)
  void aKeyInAnotherFormIsRefusedWhereverItIs(String document, String reason) {
    server.store("rates", "{accountId: 2, tier: 'UNKNOWN'}", document);
    Sink<Rate> rates = server.mongo().upsert(LoadTest_RateSchema.INSTANCE, "rates");

    assertThatThrownBy(() -> Rows.of(List.of(new Rate(1, Tier.OLD_GOLD))).writeTo(rates))
        .hasMessageContaining(reason);
    assertThat(server.stored("rates")).hasSize(2);
  }

  @Schema
  record Chain(Optional<Chain> next) {}

  @Test
  void aRowThatIsTooDeepForADocumentIsBad() {
    List<Chain> chains =
        Stream.iterate(new Chain(Optional.empty()), each -> new Chain(Optional.of(each)))
            .limit(101)
            .toList();
    List<Problem> problems = new ArrayList<>();

    Engine.local()
        .onBadRow(problems::add)
        .run(Rows.of(chains), server.mongo().insert(LoadTest_ChainSchema.INSTANCE, "chains"));

    assertThat(problems).map(Problem::code).containsExactly("does-not-fit");
    assertThat(server.stored("chains")).hasSize(100);
  }

  @Test
  void theLastRowOfAKeyWinsAndTextIsNoOperator() {
    Order last = new Order(2025, "$ne", Optional.of("$year"), new Address("Lima"), List.of());
    assertThat(upsert(List.of(order("$ne"), order("b")))).containsExactly(2L, 0L, 0L);

    assertThat(upsert(List.of(order("$ne"), last))).containsExactly(0L, 1L, 0L);
    assertThat(server.mongo().find(ORDER, "orders").toList()).containsExactly(last, order("b"));
  }

  @Test
  void aRefusalByTheServerUndoesEveryLoadOfTheRun() {
    server.database.createCollection(
        "strict",
        new CreateCollectionOptions()
            .validationOptions(new ValidationOptions().validator(Filters.ne("number", "n2400"))));
    Mongo mongo = server.mongo();

    assertThatThrownBy(
            () ->
                Rows.of(orders(2500))
                    .writeTo(
                        Sink.all(mongo.upsert(ORDER, "orders"), mongo.insert(ORDER, "strict"))))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("strict", ":2401", "validation");
    assertThat(server.stored("strict")).isEmpty();
    assertThat(server.database.listCollectionNames()).containsExactly("strict");
  }

  @Test
  void loadsAtOnceMakeNoDuplicate() {
    List<CompletableFuture<Boolean>> loads =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                            () -> upsert(orders(500)), run -> new Thread(run).start())
                        .handle((counts, failure) -> failure == null))
            .limit(3)
            .toList();

    assertThat(loads).map(CompletableFuture::join).contains(true);
    assertThat(server.stored("orders")).hasSize(500);
  }

  @Test
  void aKeyThatIsStoredTwiceIsABadRow() {
    server.store("orders", "{year: 2025, number: 'a'}", "{year: 2025, number: 'a'}");
    List<Problem> problems = new ArrayList<>();

    Engine.local()
        .onBadRow(problems::add)
        .run(Rows.of(List.of(order("b"), order("a"))), server.mongo().upsert(ORDER, "orders"));

    assertThat(problems)
        .extracting(each -> each.line() + each.code())
        .containsExactly("2duplicate-key");
    assertThat(server.stored("orders")).hasSize(3);
  }

  @Test
  void anotherSpellingInTheCollectionIsRefused() {
    server.store("orders", "{Year: 2025, number: 'a'}");

    assertThatThrownBy(() -> upsert(orders(1))).hasMessageContaining("say @Field(\"Year\")");
  }

  @Schema
  record Comment(@Key @Field("_id") String id, String filmId) {}

  @Test
  void objectIdsComeBackAsSuch() {
    String id = "5a9427648b0beebeb69579e7";
    List<Problem> problems = new ArrayList<>();

    Engine.local()
        .onBadRow(problems::add)
        .run(
            Rows.of(List.of(new Comment(id, id), new Comment("own", id), new Comment("x", "y"))),
            server.mongo().objectIds("filmId").upsert(LoadTest_CommentSchema.INSTANCE, "comments"));

    assertThat(server.stored("comments"))
        .isEqualTo(
            Server.parsed(
                "{_id: ObjectId('%s'), filmId: ObjectId('%1$s')}".formatted(id),
                "{_id: 'own', filmId: ObjectId('%s')}".formatted(id)));
    assertThat(problems).singleElement().asString().contains("filmId", "not an ObjectId");
  }

  @Test
  void aDocumentPastTheLimitIsABadRow() {
    assertThatThrownBy(() -> upsert(List.of(order("x".repeat(17 << 20)))))
        .hasMessageContaining("at most 16 MiB");
  }

  @Test
  void aDatabaseWithoutItsClientSaysWhatToDo() {
    assertThatThrownBy(
            () -> Rows.of(orders(1)).writeTo(Mongo.on(server.database).upsert(ORDER, "orders")))
        .hasMessageContaining("use Mongo.on(client, \"" + server.database.getName());
  }
}
