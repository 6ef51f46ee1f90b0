package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.eclipse.lsp4j.CompletionItemKind.EnumMember;
import static org.eclipse.lsp4j.CompletionItemKind.Field;
import static org.eclipse.lsp4j.CompletionItemKind.Function;
import static org.eclipse.lsp4j.CompletionItemKind.Keyword;

import dev.tenon.processor.model.StepKind;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest extends InShop {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          filter ¦                                        | Field      | id name price status address lines
          keep id, name; filter ¦; sort by id             | Field      | id name
          keep id, name; filter id > 1 && na¦             | Field      | id name
          filter address.¦; sort by id                    | Field      | city zip
          keep id, address.c¦                             | Field      | city zip
          keep id; add a = 1, b = (a + ¦                  | Field      | id a
          keep id, lines; within lines { filter ¦ }       | Field      | sku count id lines
          join customers as c on id == ¦                  | Field      | id name mail
          keep id; join customers as c on ¦               | Field      | id
          join customers as c on id; filter c.¦           | Field      | id name mail
          bring ¦                                         | Field      | id name mail
          bring mail, ¦ from customers on id              | Field      | id name mail
          keep id, price; aggregate by id { n = sum(¦     | Field      | id price
          within ¦                                        | Field      | address lines
          explode ¦                                       | Field      | lines
          filtr x; keep id; sort by ¦                     | Field      | id
          join ¦                                          | Variable   | orders customers
          let few = { take 3 }; union f¦                  | Variable   | orders customers few
          filter id > $¦                                  | Variable   | $year
          take ¦                                          | Variable   | $year
          set name = ¦                                    | Variable   | $year it
          filter ¦                                        | Variable   | $year
          sort ¦                                          | Keyword    | by
          sort by id ¦                                    | Keyword    | in asc desc
          left ¦                                          | Keyword    | join
          join customers ¦                                | Keyword    | as where on
          deduplicate by id keep ¦                        | Keyword    | min max first last
          window sort by id over 3 ¦                      | Keyword    | rows weeks days hours minutes seconds
          filter status == ¦                              | EnumMember | OPEN PAID
          filter status == "¦"                            | EnumMember | OPEN PAID
          filter status in ["OPEN", "P¦                   | EnumMember | OPEN PAID
          set status = '¦'                                | EnumMember | OPEN PAID
          add n = match status { ¦ }                      | EnumMember | OPEN PAID
          add n = match status { "OPEN" -> 1, "¦" }       | EnumMember | OPEN PAID
          apply ¦                                         | Method     | label
          """)
  void offersJustWhatIsValidThere(String marked, CompletionItemKind kind, String labels) {
    assertThat(steps(marked).labels(kind)).containsExactly(labels.split(" ", -1));
  }

  @Test
  void aStepCanStartALineOrABlockAndNothingElseCan() {
    List<String> steps =
        StepKind.keywords().stream().filter(word -> !word.equals("match")).toList();
    assertThat(steps("keep id; fil¦").labels()).isEqualTo(steps);
    assertThat(steps("filter id ==== 1; ¦").labels()).isEqualTo(steps);
    assertThat(steps("within lines { ¦ }").labels()).isEqualTo(steps);
    assertThat(steps("filter ¦").labels(Keyword)).doesNotContain("sort", "filter");
  }

  @Test
  void givesTypesAndSignatures() {
    assertThat(steps("filter ¦").completions())
        .extracting(CompletionItem::getLabel, CompletionItem::getDetail)
        .contains(
            tuple("price", "BigDecimal"),
            tuple("lines", "List<Line>"),
            tuple("$year", "int"),
            tuple("shout", "shout(text: String): String"),
            tuple("substring", "substring(s, from[, to])"));
  }

  @Test
  void offersAggregatesAndWindowFunctionsWhereTheyHaveRows() {
    assertThat(steps("keep id; filter ¦").labels(Function)).doesNotContain("sum", "rank");
    assertThat(steps("filter ¦").labels(Function)).contains("sum").doesNotContain("rank");
    assertThat(steps("keep id; aggregate { n = ¦").labels(Function))
        .contains("sum")
        .doesNotContain("rank");
    assertThat(steps("keep id; window sort by id { n = ¦").labels(Function))
        .contains("sum", "rank");
  }

  @Test
  void aNewFieldMayBeOneThatTheResultLacks() {
    editor.type(SALES, descriptor("@Steps(\"rename name -> ¦\") Label label(Order order);"));

    assertThat(editor.labels()).containsExactly("title");
  }

  @Test
  void offersTheRecordsOfASealedInterface() {
    editor.type(
        SALES,
        descriptor(
            """
            sealed interface Pay {}
            record Card(String number) implements Pay {}
            record Cash() implements Pay {}
            record Bill(int id, Pay pay) {}
            @Steps("add title = match pay { ¦ }") Label label(Bill bill);
            """));

    assertThat(editor.labels(EnumMember)).containsExactly("Card", "Cash");
  }

  @Test
  void worksBeforeTheResultRecordIsWritten() {
    editor.type(
        SALES, descriptor("@Steps(\"keep id; filter ¦\") Rows<NotYet> run(Rows<Order> orders);"));

    assertThat(editor.labels(Field)).containsExactly("id");
  }

  @Test
  void writesWhatJavaMustEscapeAndWhatStepsMustQuote() {
    editor.type(
        SALES,
        descriptor("@Steps(\"filter status == \\\"P¦\\\"\") Rows<Order> run(Rows<Order> all);"));
    editor.complete("PAID");
    assertThat(editor.text(SALES)).contains("@Steps(\"filter status == \\\"PAID\\\"\")");

    steps("add `a b` = 1; filter a¦ > $year").complete("a b");
    assertThat(editor.text(SALES)).contains("filter `a b` > $year");

    steps("filter id > $y¦").complete("$year");
    assertThat(editor.text(SALES)).contains("filter id > $year\n");
  }

  @Test
  void saysNothingInJavaInACommentOrInPlainText() {
    assertThat(steps("keep id // ¦").labels()).isEmpty();
    assertThat(steps("filter name == \"a¦\"").labels()).isEmpty();
    assertThat(editor.goTo(SALES, "return te¦xt").labels()).isEmpty();
    assertThat(editor.type(SALES, descriptor("String NOTE = \"filter ¦\";")).labels()).isEmpty();
  }
}
