package dev.tenon.jdbc;

import static dev.tenon.jdbc.Database.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.Engine;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Children;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ChildrenTest extends OnEachDatabase {
  private JdbcSink<Order> orders() {
    db.jdbc.createTable(OrderSchema.INSTANCE, "orders");
    return db.jdbc.upsert(OrderSchema.INSTANCE, "orders");
  }

  private List<String> lines() throws SQLException {
    return db.rows("SELECT order_id, place, product FROM lines ORDER BY 1, 2");
  }

  @Test
  void childrenEndUpExactlyAsGivenAndTheParentStays() throws SQLException {
    load(List.of(Order.of(1, "a", "b"), Order.of(2, "a")), orders());
    db.run("ALTER TABLE orders ADD COLUMN seen INT", "UPDATE orders SET seen = 7");
    assertThat(lines()).containsExactly("1 0 a", "1 1 b", "2 0 a");

    assertThat(load(List.of(Order.of(1, "a", "b")), orders())).containsExactly(0L, 0L, 1L);
    assertThat(load(List.of(Order.of(1, "b", "a")), orders())).containsExactly(0L, 1L, 0L);
    assertThat(load(List.of(Order.of(1, "b")), orders())).containsExactly(0L, 1L, 0L);
    assertThat(lines()).containsExactly("1 0 b", "2 0 a");
    assertThat(load(List.of(Order.of(1)), orders())).containsExactly(0L, 1L, 0L);

    assertThat(lines()).containsExactly("2 0 a");
    assertThat(db.rows("SELECT * FROM tags ORDER BY 3")).containsExactly("2 a a1", "2 a a2");
    assertThat(db.rows("SELECT id, seen FROM orders ORDER BY 1")).containsExactly("1 7", "2 7");
  }

  @Test
  void aChangeAtAnyDepthCountsButAnOrderThatIsNotStoredDoesNot() throws SQLException {
    Function<List<String>, List<Order>> tagged =
        tags -> List.of(new Order(1, "", List.of(new Order.Line("a", tags))));
    load(tagged.apply(List.of("x", "y", "y")), orders());

    assertThat(load(tagged.apply(List.of("y", "x", "y")), orders())).containsExactly(0L, 0L, 1L);
    assertThat(load(tagged.apply(List.of("y", "x", "x")), orders())).containsExactly(0L, 1L, 0L);

    assertThat(db.rows("SELECT * FROM tags ORDER BY 3")).containsExactly("1 a x", "1 a x", "1 a y");
    assertThatThrownBy(() -> db.run("DELETE FROM orders")).isInstanceOf(SQLException.class);
  }

  @Test
  void childrenAreNotReplacedAfterABadRowUnlessTheCallerSaysSo() throws SQLException {
    load(List.of(Order.of(1, "a", "b")), orders());
    Rows<Order> rows = Rows.of(List.of(Order.of(1, "a"), new Order(2, null, List.of())));
    Engine lenient = Engine.local().onBadRow(problem -> {});

    assertThatThrownBy(() -> lenient.run(rows, orders()))
        .hasMessageContainingAll("onBadRow let 1 row go", "allowMissingChildren()");
    assertThat(lines()).hasSize(2);

    lenient.run(rows, orders().allowMissingChildren());
    assertThat(lines()).hasSize(1);
  }

  @Test
  void insertAddsRowsWithTheirChildren() throws SQLException {
    db.jdbc.createTable(OrderSchema.INSTANCE, "orders");

    assertThat(load(List.of(Order.of(1, "a")), db.jdbc.insert(OrderSchema.INSTANCE, "orders")))
        .containsExactly(1L, 0L, 0L);

    assertThatThrownBy(
            () ->
                load(
                    List.of(Order.of(2), Order.of(1)),
                    db.jdbc.insert(OrderSchema.INSTANCE, "orders")))
        .hasMessageStartingWith(
            "rows:2: cannot load orders: the database refused the row with id = 1: ");
    assertThat(db.rows("SELECT count(*) FROM orders, tags")).containsExactly("2");
  }

  @Test
  void aChildWithAKeyKeepsItsRowAndWhatRefersToIt() throws SQLException {
    db.run(
        "CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR(9))",
        "CREATE TABLE lines (order_id INT, place INT CHECK (place >= 0), product VARCHAR(9), seen INT, PRIMARY KEY (order_id, product), UNIQUE (order_id, place))",
        "CREATE TABLE returns (order_id INT, product VARCHAR(9), FOREIGN KEY (order_id, product) REFERENCES lines (order_id, product))");
    load(List.of(Order.of(1, "a", "b", "c"), Order.of(2, "a")), orders());
    db.run("UPDATE lines SET seen = 7", "INSERT INTO returns VALUES (1, 'a')");
    List<Order> next =
        List.of(
            new Order(
                1,
                "note",
                List.of(
                    new Order.Line("c", List.of("new")),
                    Order.of(1, "d").lines().get(0),
                    Order.of(1, "a").lines().get(0))));

    assertThat(load(next, orders())).containsExactly(0L, 1L, 0L);

    assertThat(db.rows("SELECT order_id, place, product, seen FROM lines ORDER BY 1, 2"))
        .containsExactly("1 0 c 7", "1 1 d null", "1 2 a 7", "2 0 a 7");
    assertThat(db.rows("SELECT * FROM tags WHERE order_id = 1 ORDER BY 3"))
        .containsExactly("1 a a1", "1 a a2", "1 d d1", "1 d d2", "1 c new");
    assertThat(load(next, orders())).containsExactly(0L, 0L, 1L);
    assertThatThrownBy(() -> load(List.of(Order.of(1, "c")), orders()))
        .hasMessageContaining("refused the row with id = 1");
  }

  @Test
  void aListIsReorderedThoughItsOrderColumnIsNearlyFull() throws SQLException {
    db.run(
        "CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR(9))",
        "CREATE TABLE lines (order_id INT, place NUMERIC(1), product VARCHAR(9), PRIMARY KEY (order_id, product), UNIQUE (order_id, place))");
    load(List.of(Order.of(1, "abcdefgh".split("", 8))), orders());

    assertThat(load(List.of(Order.of(1, "hgfedcba".split("", 8))), orders()))
        .containsExactly(0L, 1L, 0L);
    assertThat(String.join("", db.rows("SELECT product FROM lines ORDER BY place")))
        .isEqualTo("hgfedcba");
  }

  record Seat(@Key String guest, int chair) {}

  @Schema
  record Party(@Key int id, @Children(table = "seats", foreignKey = "party") List<Seat> seats) {}

  private List<Long> seat(Seat... seats) {
    return load(
        List.of(new Party(1, List.of(seats))),
        db.jdbc.upsert(ChildrenTest_PartySchema.INSTANCE, "parties"));
  }

  @Test
  void childrenThatSwapUniqueValuesAreReplaced() throws SQLException {
    db.run(
        "CREATE TABLE parties (id INT PRIMARY KEY)",
        "CREATE TABLE seats (party INT, guest VARCHAR(9), chair INT UNIQUE)");
    seat(new Seat("Ann", 1), new Seat("Bo", 2));

    assertThat(seat(new Seat("Ann", 2), new Seat("Bo", 1))).containsExactly(0L, 1L, 0L);
    assertThat(db.rows("SELECT guest FROM seats ORDER BY chair")).containsExactly("Bo", "Ann");
  }

  private String caselessText() {
    return switch (kind) {
      case H2 -> "VARCHAR_IGNORECASE";
      case SQLITE -> "TEXT COLLATE NOCASE";
      default -> "VARCHAR(9)";
    };
  }

  @Test
  void aChildIsMatchedAsItsKeysCollationSays() throws SQLException {
    assumeTrue(kind != Database.Kind.POSTGRES, "that needs an extension");
    db.run(
        "CREATE TABLE parties (id INT PRIMARY KEY)",
        "CREATE TABLE seats (party INT, guest "
            + caselessText()
            + ", chair INT, seen INT, PRIMARY KEY (party, guest))");
    seat(new Seat("Zoe", 1), new Seat("Bo", 2));
    db.run("UPDATE seats SET seen = 7");
    Seat[] next = {new Seat(kind.isMySql() ? "zoé" : "zoe", 3), new Seat("Cy", 4)};

    assertThat(seat(next)).containsExactly(0L, 1L, 0L);
    assertThat(seat(next)).containsExactly(0L, 0L, 1L);
    assertThat(db.rows("SELECT guest, chair, seen FROM seats ORDER BY chair"))
        .containsExactly("Zoe 3 7", "Cy 4 null");
  }

  @Test
  void childrenAreThoseInTheirParentsSchema() throws SQLException {
    assumeTrue(kind != Database.Kind.SQLITE, "it has no schemas");
    String other = db.schema + "_copy";
    RecordSchema<Party> party = ChildrenTest_PartySchema.INSTANCE;
    db.jdbc.createTable(party, "parties");
    seat(new Seat("Ann", 1));
    db.run("CREATE SCHEMA " + other);
    try {

      db.jdbc.createTable(party, other + ".parties");
      List<Party> copy = List.of(new Party(1, List.of(new Seat("Bo", 2))));

      load(copy, db.jdbc.upsert(party, other + ".parties"));

      assertThat(db.rows("SELECT guest FROM seats")).containsExactly("Ann");
      assertThat(db.jdbc.query(party, "SELECT * FROM " + other + ".parties").toList())
          .isEqualTo(copy);
    } finally {
      db.run("DROP SCHEMA " + other + (kind.isMySql() ? "" : " CASCADE"));
    }
  }

  @Test
  void soAreThoseWhoseKeyDoesNotTellThemApart() throws SQLException {

    db.run(
        "CREATE TABLE parties (id INT PRIMARY KEY)",
        "CREATE TABLE seats (party INT, guest " + caselessText() + ", chair INT)");
    seat(new Seat("Ann", 1), new Seat("ann", 2));

    seat(new Seat("Ann", 1), new Seat("ann", 3));
    assertThat(db.rows("SELECT guest, chair FROM seats ORDER BY chair"))
        .containsExactly("Ann 1", "ann 3");
    seat(new Seat("Ann", 1), new Seat("Ann", 4));
    assertThat(db.rows("SELECT guest, chair FROM seats ORDER BY chair"))
        .containsExactly("Ann 1", "Ann 4");
  }

  @Schema
  record Invoice(int invoiceId, LocalDateTime invoiceDate, BigDecimal total) {}

  @Schema
  record InvoiceLine(
      @Key int invoiceLineId, int invoiceId, int trackId, BigDecimal unitPrice, int quantity) {}

  @Schema
  record Bill(
      @Key int invoiceId,
      LocalDateTime invoiceDate,
      BigDecimal total,
      @Children(table = "invoice_line", foreignKey = "invoice_id") List<InvoiceLine> lines) {}

  @Schema
  record PlaylistTrack(@Key int playlistId, @Key int trackId) {}

  @Transforms
  interface Shop {
    @Steps(
        """
        let grouped = {
          from lines
          set quantity = invoiceLineId == $changed ? it + 1 : it
          add invoice = invoiceId
          group by invoice as lines
        }
        join grouped on invoiceId == invoice
        """)
    Rows<Bill> bills(Rows<Invoice> invoices, Rows<InvoiceLine> lines, int changed);
  }

  @Test
  void aChildThatNamesAnotherParentIsABadRow() {
    db.jdbc.createTable(ChildrenTest_BillSchema.INSTANCE, "invoice");
    Bill bill =
        new Bill(
            1,
            LocalDate.EPOCH.atStartOfDay(),
            BigDecimal.ONE,
            List.of(new InvoiceLine(1, 2, 3, BigDecimal.ONE, 1)));

    assertThatThrownBy(
            () -> load(List.of(bill), db.jdbc.upsert(ChildrenTest_BillSchema.INSTANCE, "invoice")))
        .hasMessage("rows:1: [wrong-parent] lines[0].invoiceId: 2 is not its parent's 1");
  }

  @Test
  void chinook() throws SQLException {
    db.jdbc.createTable(ChildrenTest_BillSchema.INSTANCE, "invoice");
    db.jdbc.createTable(ChildrenTest_PlaylistTrackSchema.INSTANCE, "playlist_track");
    IntFunction<List<Long>> bills =
        changed ->
            Database.counts(
                new ChildrenTest_ShopImpl()
                    .bills(
                        table(ChildrenTest_InvoiceSchema.INSTANCE),
                        table(ChildrenTest_InvoiceLineSchema.INSTANCE),
                        changed)
                    .writeTo(db.jdbc.upsert(ChildrenTest_BillSchema.INSTANCE, "invoice")));
    Supplier<List<Long>> tracks =
        () ->
            Database.counts(
                table(ChildrenTest_PlaylistTrackSchema.INSTANCE)
                    .writeTo(
                        db.jdbc.upsert(
                            ChildrenTest_PlaylistTrackSchema.INSTANCE, "playlist_track")));

    assertThat(bills.apply(0)).containsExactly(412L, 0L, 0L);
    assertThat(tracks.get()).containsExactly(8715L, 0L, 0L);
    assertThat(bills.apply(0)).containsExactly(0L, 0L, 412L);
    assertThat(tracks.get()).containsExactly(0L, 0L, 8715L);
    assertThat(bills.apply(1000)).containsExactly(0L, 1L, 411L);

    assertThat(db.rows("SELECT count(*), sum(quantity) FROM invoice_line"))
        .containsExactly("2240 2241");
  }

  private static <T> Rows<T> table(RecordSchema<T> schema) {
    String folder = System.getProperty("tenon.referenceData", "");
    assumeTrue(!folder.isEmpty(), "tenon.referenceData is not set");
    return Json.array(schema)
        .at("/" + schema.name())
        .read(Path.of(folder, "chinook", "ChinookData.json"));
  }
}
