package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenameTest extends InShop {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          add ¦n = 1; sort by n; remove n; add n = 2                 | m    | add m = 1; sort by m; remove m; add n = 2
          add n = 1; filter n¦ > 1; keep id                                | a b  | add `a b` = 1; filter `a b` > 1; keep id
          rename name -> x; sort by ¦x                               | y    | rename name -> y; sort by y
          let few = { take 1 }; union f¦ew                           | some | let some = { take 1 }; union some
          filter id > $y¦ear                                         | from | filter id > $from
          join customers as c on id; sort by na¦me, c.name           | who  | join customers as c on id; sort by who, c.name
          join customers as c on id; sort by name, c.na¦me           | who  | join customers as c on id; sort by name, c.who
          sort by na¦me; semi join customers on name                 | who  | sort by who; semi join customers on who == name
          join customers as c on name; sort by c.na¦me               | who  | join customers as c on name == who; sort by c.who
          sort by na¦me; semi join orders on name                    | who  | sort by who; semi join orders on who
          bring ma¦il from customers on id; sort by mail             | to   | bring to from customers on id; sort by to
          within lines { filter cou¦nt > 0 }; add n = sum(lines.count) | qty | within lines { filter qty > 0 }; add n = sum(lines.qty)
          """)
  void changesWhatMeansTheSameAndNothingElse(String marked, String name, String expected) {
    steps(marked).rename(name);

    assertThat(editor.text(SALES).replaceAll("\n +", "; "))
        .contains("\"\"\"; " + expected + "; \"\"\"");
    assertThat(editor.messages).isEmpty();
    assertThat(editor.build()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aComponentIsRenamedInEveryFilesStepsAndJava(boolean onTheComponent) {
    write(
        ORDER,
        editor
            .text(ORDER)
            .replace(
                " {}",
                """
                 {
                  public Order { price = price.abs(); }
                  BigDecimal twice() { return price.add(this.price()); }
                  static int other(int price) { return price; }
                }"""));
    write(
        "shop/Texts.java",
        "package shop; class Texts { static final String DEAR = \"filter price > 9\"; }");
    write(
        "shop/Reports.java",
        IMPORTS
            + """
            @Transforms interface Reports {
              record Offer(int price) {}
              @Steps(Texts.DEAR) Rows<Order> dear(Rows<Order> all);
              @Steps("sort by price desc") Rows<Result> sorted(Rows<Result> all);
              @Steps("sort by price") Rows<Offer> offers(Rows<Offer> all);
            }
            """);
    write(
        "shop/Main.java",
        """
        package shop;
        class Main {
          Object run(dev.tenon.Rows<Order> all, Reports.Offer offer) {
            var dear = new ReportsImpl().dear(all).toList();
            return dear.get(0).price() + " " + dear.stream().map(Order::price) + offer.price();
          }
        }
        """);
    steps("keep id, pri¦ce").save(SALES);
    (onTheComponent ? editor.goTo(ORDER, "BigDecimal pri¦ce,") : editor).rename("cost");

    assertThat(editor.text(SALES)).contains("keep id, cost");
    assertThat(editor.text("shop/Texts.java")).contains("filter cost > 9");
    assertThat(editor.text("shop/Reports.java")).contains("sort by cost desc", "\"sort by price\"");
    assertThat(editor.text(ORDER))
        .contains(
            "@param cost for",
            "BigDecimal cost,",
            "cost = cost.abs()",
            "cost.add(this.cost())",
            "return price;");
    assertThat(editor.text("shop/Main.java"))
        .contains("get(0).cost()", "Order::cost", "offer.price()");
    assertThat(editor.messages).isEmpty();
    assertThat(editor.build()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"name -> ti¦tle", "String ti¦tle"})
  void aFieldThatIsMadeForAComponentKeepsItsName(String begun) {
    steps("add title = 1");
    editor.goTo(begun.contains("->") ? SALES : "shop/Model.java", begun).rename("text");

    assertThat(editor.text(SALES)).contains("rename name -> text", "add title = 1");
    assertThat(editor.text("shop/Model.java")).contains("Label(int id, String text)");
    assertThat(editor.build()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sort by pri¦ce; keep id, status, p*, na* | name2  | Sales.java:16: this no longer compiles: `p*` selects no field.
          sort by pri¦ce; keep id, *e              | cost   | Sales.java:16: `*e` no longer picks `cost`.
          sort by pri¦ce; keep id, na*             | nab    | Sales.java:16: `na*` now picks `nab`.
          sort by i¦d                              | number | Sales.java:10: `number` no longer fills Label.id.
          within lines { filter count > pri¦ce }   | count  | Sales.java:15: `count` no longer means Order.count.
          """)
  void warnsWhereAMeaningChanges(String marked, String name, String warning) {
    steps(marked).rename(name);

    assertThat(editor.messages).containsExactly(warning);
  }

  @Test
  void warnsThatFilesBindByTheName() {
    editor.type(
        SALES,
        descriptor(
            """
            @Schema record Sale(int units, @Field("Town") String city) {}
            @Steps("sort by uni¦ts, city") Rows<Sale> run(Rows<Sale> all);
            """));
    editor.rename("count");
    editor.goTo(SALES, ", ci¦ty").rename("place");

    assertThat(editor.messages)
        .singleElement()
        .asString()
        .contains("files and tables bind by this name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sort by pri¦ce                         | name  | Order already has `name`.
          sort by pri¦ce                         | class | `class` cannot be a name in Java.
          keep ¦*                                | x     | picks fields by a pattern
          flatten address; sort by addressC¦ity  | x     | makes this name
          set name = sho¦ut(it)                  | x     | Rename a method in Java.
          """)
  void refusesWithAReason(String marked, String name, String reason) {
    assertThatThrownBy(() -> steps(marked).rename(name)).hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          { int plus(int extra) { return amount + extra; } }  | extra    | already means something else
          { public int total() { return amount * 2; } }       | total    | the method Sale.total()
          implements Priced {}                                | total    | the method Priced.amount()
          {}                                                  | hashCode | hashCode()
          {}; int                                             | total    | syntax error
          """)
  void refusesWhatWouldChangeTheJava(String body, String name, String reason) {
    editor.type(
        SALES,
        descriptor(
            """
            interface Priced { default int amount() { return 0; } }
            @Steps("filter amo¦unt > 0") Rows<Sale> run(Rows<Sale> all);
            record Sale(int amount)\s"""
                + body.replace("; ", ";\n")));

    assertThatThrownBy(() -> editor.rename(name)).hasMessageContaining(reason);
  }

  @Test
  void theAccessorsOfADerivedRecordFollow() {
    write(
        "shop/Main.java",
        "package shop; class Main { String of(Result row) { return row.name() + row.n(); } }");
    steps("aggregate by name { ¦n = count() }").rename("orders");
    editor.goTo(SALES, "by na¦me").rename("who");

    assertThat(editor.text("shop/Main.java")).contains("row.who() + row.orders()");
    assertThat(editor.build()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          set price = match pay { Card -> f¦ee + price, else -> price } | price | `price` no longer means Bill.price.
          unpivot pri¦ce, tip into k, v; filter k == 'price'            | cost  | `unpivot` no longer gives the text "price".
          """)
  void warnsOfACapturedNameAndOfANameThatIsData(String marked, String name, String warning) {
    editor.type(
        SALES,
        descriptor(
            """
            sealed interface Pay { record Card(int fee) implements Pay {} record Cash() implements Pay {} }
            record Bill(int price, int tip, Pay pay) {}
            @DeriveResult @Steps("%s") Rows<Result> run(Rows<Bill> all);
            """
                .formatted(marked)));
    editor.rename(name);

    assertThat(editor.messages).singleElement().asString().endsWith(warning);
  }

  @Test
  void leavesToTheJavaServerWhatNoStepUses() {
    steps("keep id");

    assertThat(editor.goTo(ORDER, "int i¦d").canRename()).isTrue();
    assertThat(editor.goTo("shop/Model.java", "String ma¦il").canRename()).isFalse();
    assertThat(editor.goTo(ORDER, "record Or¦der").canRename()).isFalse();
  }
}
