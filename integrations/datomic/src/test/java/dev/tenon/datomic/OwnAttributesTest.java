package dev.tenon.datomic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Key;
import dev.tenon.annotations.Schema;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Databases whose attributes Tenon did not make, and references. */
class OwnAttributesTest {
  @RegisterExtension final InMemory db = new InMemory();

  enum Type {
    PERSON,
    GROUP
  }

  @Schema
  record Artist(@Key String name, int startYear, Type type, String country, boolean active) {}

  private static final RecordSchema<Artist> ARTIST = OwnAttributesTest_ArtistSchema.INSTANCE;

  @Test
  void otherSpellingsBindAndOtherAttributesStay() {
    db.attributes(
        ":artist/name string",
        ":artist/startYear long",
        ":artist/type ref",
        ":artist/country ref",
        ":artist/active? boolean",
        ":artist/gid long");
    db.transact(
        "{:db/ident :artist.type/person} {:db/ident :artist.type/group} {:db/ident :country/NO}");
    db.transact("{:artist/name \"a-ha\" :artist/gid 7}");
    Artist artist = new Artist("a-ha", 1982, Type.GROUP, "country/NO", true);

    assertThat(db.upsert(ARTIST, "artist", List.of(artist))).containsExactly(0L, 1L, 0L);
    assertThat(db.datomic.entities(ARTIST, "artist").toList()).containsExactly(artist);
    assertThat(db.ask("[:find ?g ?y :where [?e :artist/gid ?g] [?e :artist/startYear ?y]]"))
        .containsExactly("[7 1982]");
  }

  @Test
  void allThatDoesNotFitIsToldBeforeAnyRow() {
    db.attributes(":artist/name string many", ":artist/start-year instant");
    Iterable<Artist> unread =
        () -> {
          throw new AssertionError("a row was asked for");
        };

    assertThatThrownBy(() -> Rows.of(unread).writeTo(db.datomic.upsert(ARTIST, "artist")))
        .hasMessageContainingAll(
            "`name` needs string, but :artist/name is many of string",
            "`startYear` needs long, but :artist/start-year is instant",
            ":artist/type",
            ":artist.type/group",
            "call createAttributes");
  }

  @Schema
  record Customer(@Key String taxId, Optional<String> parent) {}

  @Schema
  record Order(@Key String customer, @Key int number) {}

  private static final RecordSchema<Customer> CUSTOMER = OwnAttributesTest_CustomerSchema.INSTANCE;
  private static final RecordSchema<Order> ORDER = OwnAttributesTest_OrderSchema.INSTANCE;

  private void createWithLookUps() {
    db.datomic =
        db.datomic
            .lookUp(":order/customer", ":customer/tax-id")
            .lookUp(":customer/parent", ":customer/tax-id");
    db.datomic.createAttributes(CUSTOMER, "customer");
    db.datomic.createAttributes(ORDER, "order");
  }

  @Test
  void aReferenceIsLookedUpAlsoInAKey() {
    createWithLookUps();
    db.transact("{:customer/tax-id \"1\"}");
    List<Order> orders = List.of(new Order("1", 1), new Order("2", 1));

    assertThat(db.upsert(ORDER, "order", orders)).containsExactly(1L, 0L, 0L);
    assertThat(db.problems)
        .singleElement()
        .asString()
        .contains(":2", "customer", "no entity has :customer/tax-id \"2\"");
    assertThat(db.upsert(ORDER, "order", orders)).containsExactly(0L, 0L, 1L);
    assertThat(db.datomic.entities(ORDER, "order").toList()).containsExactly(orders.get(0));
    assertThat(db.ask("[:find ?t :where [_ :order/customer ?c] [?c :customer/tax-id ?t]]"))
        .containsExactly("[\"1\"]");
  }

  @Test
  void rowsReferToEachOtherAndFallWithThoseThatTheyNeed() {
    createWithLookUps();
    List<Customer> customers =
        List.of(
            new Customer("child", Optional.of("root")),
            new Customer("root", Optional.empty()),
            new Customer("second", Optional.of("first")),
            new Customer("first", Optional.of("nobody")));

    db.upsert(CUSTOMER, "customer", customers);

    assertThat(db.datomic.entities(CUSTOMER, "customer").toList())
        .containsExactlyInAnyOrderElementsOf(customers.subList(0, 2));
    assertThat(db.problems)
        .extracting(each -> each.line() + " " + each.code())
        .containsExactly("3 bad-reference", "4 bad-reference");
  }

  @Schema
  record Invoice(@Key int number, Customer customer) {}

  @Test
  void aNestedRecordThatIsNoComponentIsFoundByItsKeyAndLeftAlone() {
    db.attributes(
        ":invoice/number long",
        ":invoice/customer ref",
        ":customer/tax-id string unique",
        ":customer/parent string");
    db.transact("{:customer/tax-id \"1\" :customer/parent \"stored\"}");
    RecordSchema<Invoice> schema = OwnAttributesTest_InvoiceSchema.INSTANCE;

    db.upsert(schema, "invoice", List.of(new Invoice(1, new Customer("1", Optional.empty()))));

    assertThat(db.datomic.entities(schema, "invoice").toList())
        .containsExactly(new Invoice(1, new Customer("1", Optional.of("stored"))));
  }

  @Schema
  record Account(@Key int id, @Field("login/email") String email, List<String> roles) {}

  private static final RecordSchema<Account> ACCOUNT = OwnAttributesTest_AccountSchema.INSTANCE;

  private void accounts() {
    db.attributes(":account/id long", ":login/email string unique", ":account/roles string many");
  }

  @Test
  void aListWithNoOrderStoredRefusesARepeat() {
    accounts();

    db.upsert(ACCOUNT, "account", List.of(new Account(1, "a", List.of("x", "y", "x"))));

    assertThat(db.problems).singleElement().asString().contains("roles[2]", "stands twice");
  }

  @Test
  void aNewRowNeverTakesOverAnEntityByAnotherIdentity() {
    accounts();
    Account first = new Account(1, "a", List.of());
    db.upsert(ACCOUNT, "account", List.of(first));

    db.upsert(
        ACCOUNT,
        "account",
        List.of(
            new Account(2, "a", List.of()),
            new Account(3, "b", List.of()),
            new Account(4, "b", List.of())));

    assertThat(db.problems)
        .extracting(each -> each.line() + " " + each.field() + " " + each.code())
        .containsExactly("1 email duplicate-key", "3 email duplicate-key");
    assertThat(db.datomic.entities(ACCOUNT, "account").toList())
        .containsExactly(first, new Account(3, "b", List.of()));
  }

  @Test
  void aKeyThatIsStoredTwiceIsABadRow() {
    accounts();
    db.transact("{:account/id 1} {:account/id 1}");

    db.upsert(ACCOUNT, "account", List.of(new Account(1, "a", List.of())));

    assertThat(db.problems).singleElement().asString().contains("2 entities have :account/id 1");
  }
}
