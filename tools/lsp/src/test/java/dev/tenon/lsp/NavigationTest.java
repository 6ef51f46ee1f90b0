package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.lsp.feature.Highlighting;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hover, definitions, references and colours. */
class NavigationTest extends InShop {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filter pri¦ce > 1                          | price: BigDecimal              | From `Order.price`.
          unnest address; sort by ci¦ty              | city: String                   | From `Address.city`.
          add n = id * 2L; filter ¦n > 1             | n: long                        | Made at Sales.java:15: `add n = id * 2L`
          rename name -> label; sort by lab¦el       | Renamed at Sales.java:15       | From `Order.name`.
          bring mail from customers on id; sort by m¦ail | mail: String?              | From `Customer.mail`.
          set name = upp¦er(it)                      | upper(s)                       | The text in capitals.
          set name = sh¦out(it)                      | shout(text: String): String    | A method of `Sales`.
          filter id > $ye¦ar                         | year: int                      | A parameter of `run`.
          keep id, address.¦*                        | city: String                   | zip: String
          """)
  void aHoverSaysWhatANameIs(String marked, String first, String second) {
    assertThat(steps(marked).hover()).containsSubsequence(first, second);
  }

  @Test
  void aHoverOnAKeywordGivesTheFieldsAfterItsStep() {
    assertThat(steps("aggre¦gate by name { total = sum(price) }; keep name").hover())
        .contains("Makes one row of totals")
        .endsWith("name: String\ntotal: BigDecimal\n```");
    assertThat(editor.goTo(SALES, "Rows<Or¦der>").hover()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filter pri¦ce > 1                    | Order.java: BigDecimal «price»,
          filter address.zi¦p == ''            | Model.java: record Address(String city, String «zip») {}
          add n = 1; set n = 2; sort by ¦n     | Sales.java: add «n» = 1
          let few = { take 1 }; union f¦ew     | Sales.java: let «few» = { take 1 }
          set name = sh¦out(it)                | Sales.java: static String «shout»(String text) { return text; }
          apply lab¦el                         | Sales.java: Label «label»(Order order);
          filter id > $y¦ear                   | Sales.java: Rows<Result> run(Rows<Order> orders, Rows<Customer> customers, int «year»);
          """)
  void aDefinitionIsTheNameWhereItIsDeclared(String marked, String place) {
    assertThat(steps(marked).definitions()).containsExactly(place);
  }

  @Test
  void findsTheRightOverloadInAnotherClassAndAnInheritedProperty() {
    editor.type(
        "util/Texts.java",
        """
        package util;
        public class Texts {
          public static String show(String value) { return value; }
          public static String show(long value) { return ""; }
          public static class Entity { public long getKey() { return 0; } }
          public static class Account extends Entity {}
        }
        """);
    editor.type(
        SALES,
        IMPORTS
            + """
            @Transforms(uses = util.Texts.class)
            interface Sales {
              @Steps("add id = 1, title = sh¦ow(key)") Label label(util.Texts.Account account);
            }
            """);

    assertThat(editor.definitions()).singleElement().asString().contains("«show»(long value)");
    assertThat(editor.goTo(SALES, "(k¦ey)").definitions())
        .singleElement()
        .asString()
        .contains("«getKey»()");
  }

  @Test
  void referencesAreThoseOfOneFieldInEveryFileAndThroughDerivedRecords() {
    write(
        "shop/Reports.java",
        IMPORTS
            + """
            @Transforms interface Reports {
              @Steps("sort by name") Rows<Result> sorted(Rows<Result> all);
              @Steps("sort by name desc") Rows<Customer> customers(Rows<Customer> all);
            }
            """);
    String[] expected = {
      "Reports.java: @Steps(\"sort by «name»\") Rows<Result> sorted(Rows<Result> all);",
      "Sales.java: @Steps(\"rename «name» -> title\")",
      "Sales.java: keep id, «name»"
    };

    assertThat(steps("keep id, na¦me").references()).containsExactly(expected);
    assertThat(editor.goTo(ORDER, "String na¦me").references()).containsExactly(expected);
    assertThat(editor.goTo("shop/Reports.java", "by na¦me").definitions())
        .containsExactly("Order.java: String «name»,");
  }

  @Test
  void everyWordHasItsColour() {
    editor.type(
        SALES,
        descriptor(
            """
            static int twice(int n) { return n; }
            @Steps("filter name != \\"😀\\" && twice(id) > $n // why\\n"
                + "expect id: int; sort by length(name) desc; take 3")
            Rows<Order> run(Rows<Order> all, int n);
            """));
    List<Integer> data =
        Editor.answer(
                editor.documents().semanticTokensFull(new SemanticTokensParams(editor.document())))
            .getData();

    List<String> tokens = new ArrayList<>();
    for (int i = 0, line = 0, column = 0; i < data.size(); i += 5) {
      line += data.get(i);
      column = data.get(i + 1) + (data.get(i) == 0 ? column : 0);
      Range range =
          new Range(new Position(line, column), new Position(line, column + data.get(i + 2)));
      tokens.add(
          editor.textAt(SALES, range)
              + ":"
              + Highlighting.legend().getTokenTypes().get(data.get(i + 3)));
    }
    assertThat(
            String.join(" ", tokens.stream().filter(each -> !each.endsWith(":operator")).toList()))
        .isEqualTo(
            "filter:keyword name:property \\\"😀\\\":string twice:method id:property $:parameter n:parameter"
                + " // why:comment expect:keyword id:property int:type sort:keyword by:keyword length:function"
                + " name:property desc:keyword take:keyword 3:number");
  }
}
