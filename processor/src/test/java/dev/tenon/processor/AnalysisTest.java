package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.analysis.NamesInScope;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.syntax.Step;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The entry point for tools. In these texts, ¦ marks the place that is asked about. */
class AnalysisTest {

  private static final Models MODELS =
      new Models(
          List.of(
              """
              package app;
              import dev.tenon.Rows;
              import dev.tenon.annotations.*;
              import java.util.List;
              @Transforms
              public interface Job {
                record Address(String city, String zip) {}
                record Line(String sku, int count) {}
                record Order(int id, String name, Address address, List<Line> lines) {}
                record Customer(int id, String name, String mail) {}
                record Label(int id, String title) {}
                class Account {
                  public Owner getOwner() { return null; }
                }
                class Owner {
                  public String getNick() { return ""; }
                }
                static String shout(String text) { return text; }
                static String shout(int number) { return ""; }
                @DeriveResult @Steps("keep id")
                Rows<Result> run(Rows<Order> orders, Rows<Customer> customers, int year);
                @Steps("rename name -> title") Label label(Order order);
                @Steps("add id = 1, title = 'a'") Label ofAccount(Account account);
              }
              """));

  private static Analysis analyse(String marked) {
    return MODELS.analyse("app.Job", "run", marked.replace("¦", ""));
  }

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }

  private static NamesInScope namesAt(String marked) {
    return analyse(marked).namesAt(marked.indexOf('¦'));
  }

  private static List<String> targetsAt(String marked) {
    return analyse(marked).referencesAt(marked.indexOf('¦')).stream()
        .map(reference -> show(reference.target()))
        .toList();
  }

  private static String show(Target target) {
    if (target instanceof Target.Component component) {
      return component.owner().simple() + "." + component.name();
    } else if (target instanceof Target.StepField made) {
      return made.name()
          + "@"
          + made.place().start()
          + (made.renamedFrom() == null ? "" : " was " + show(made.renamedFrom()));
    } else if (target instanceof Target.JavaMethod java) {
      return java.method().signature();
    } else if (target instanceof Target.BuiltIn builtIn) {
      return builtIn.function().usage();
    } else if (target instanceof Target.Let let) {
      return "let@" + let.place().start();
    }
    return target instanceof Target.Keyword keyword
        ? keyword.step().title()
        : "$" + ((Target.Parameter) target).name();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ¦                                                     | id name address lines
          keep id, name; ¦                                      | id name
          keep id, na¦me; keep id                               | id name address lines
          rename name -> title; filter ¦                        | id title address lines
          filter id > 1 && ¦                                    | id name address lines
          filter address.¦                                      | city zip
          filter address.ci¦ == ''                              | city zip
          keep address.¦                                        | city zip
          add a = 1, b = ¦                                      | id name address lines a
          add a = 1, b = ; keep ¦                               | id name address lines a b
          add lines.twice = ¦                                   | sku count
          within lines { ¦ }                                    | sku count
          within lines { remove sku; ¦                          | count
          within lines { remove sku; filter ¦ }                 | count
          within lines { remove sku }; ¦                        | id name address lines
          join customers as c on ¦                              | id name address lines
          join customers as c on name == ¦                      | id name mail
          join customers as c on na¦me == mail                  | id name address lines
          bring ¦ from customers on id                          | id name mail
          bring mail, ma¦l from customers on id                 | id name mail
          let few = { from customers; ¦ }; union few            | id name mail
          filtr ¦                                               | id name address lines
          aggregate by name { n = count() }; sort by ¦          | name n
          """)
  void knowsTheFieldsInEachPlace(String marked, String fields) {
    assertThat(names(namesAt(marked).fields())).containsExactly(fields.split(" ", -1));
  }

  @Test
  void knowsWhatElseCanBeNamed() {
    assertThat(names(namesAt("within lines { filter ¦").outer())).contains("name");
    assertThat(names(namesAt("aggregate by name { n = ¦").aggregated())).contains("id");
    assertThat(names(namesAt("aggregate by name { n = sum(¦").fields())).contains("id");
    assertThat(namesAt("filter ¦").values()).containsEntry("year", Scalar.INT);
    assertThat(namesAt("let few = { take 3 }; union ¦").collections())
        .containsExactly("orders", "customers", "few");
    assertThat(namesAt("keep id; ¦").certain()).isTrue();
    assertThat(namesAt("unnest nothing; ¦").certain()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          filter na¦me == ''                                    | Order.name
          filter address.ci¦ty == ''                            | Address.city
          unnest address; filter ci¦ty == ''                    | Address.city
          nest name under x; filter x.na¦me == ''               | Order.name
          rename name -> title; sort by tit¦le                  | title@15 was Order.name
          rename na¦me -> title                                 | Order.name
          rename name -> tit¦le                                 | title@15 was Order.name
          add n = 1; set n = it + 1; filter ¦n > 1              | n@4
          remove name; add name = 1; filter na¦me > 1           | name@17
          aggregate by name { n = count() }; sort by na¦me      | Order.name
          within lines { filter cou¦nt > id }                   | Line.count
          within lines { filter count > i¦d }                   | Order.id
          bring ma¦il from customers on id                      | Customer.mail
          bring mail from customers on id; sort by ma¦il        | Customer.mail
          join customers as c on i¦d                            | Order.id,Customer.id
          join customers as c on id; filter c.na¦me == ''       | Customer.name
          join cust¦omers as c on id                            | $customers
          filter id > $ye¦ar                                    | $year
          let few = { take 3 }; union f¦ew                      | let@4
          set name = sho¦ut(id)                                 | shout(int)
          set name = upp¦er(it)                                 | upper(s)
          apply lab¦el                                          | label(Order)
          so¦rt by id                                           | Sort
          keep id, address.¦*                                   | Address.city,Address.zip
          filter na¦me ==                                       | Order.name
          filter id > 1 and address.zi¦p == ''                  | Address.zip
          keep nothing, na¦me                                   | Order.name
          join nobody on na¦me                                  | Order.name
          """)
  void knowsWhatEachNameRefersTo(String marked, String targets) {
    assertThat(targetsAt(marked)).containsExactlyInAnyOrder(targets.split(",", -1));
  }

  @Test
  void anUnknownNameRefersToNothing() {
    assertThat(targetsAt("filter nothi¦ng > 1")).isEmpty();
  }

  @Test
  void tellsADefinitionFromAUseAndASelection() {
    assertThat(analyse("add n = 1.5; keep n*").references())
        .filteredOn(reference -> reference.target() instanceof Target.StepField)
        .extracting(
            reference -> reference.kind() + " " + reference.span().text() + " " + reference.type())
        .containsExactly("DEFINITION n double", "SELECTION n* double");
  }

  @Test
  void looksIntoAClassThatTheCompilerNeverDid() {
    Analysis analysis = MODELS.analyse("app.Job", "ofAccount", "add id = 1, title = owner.nick");

    assertThat(analysis.findings()).isEmpty();
    assertThat(analysis.referencesAt(28))
        .singleElement()
        .extracting(each -> show(each.target()))
        .isEqualTo("Owner.nick");
  }

  @Test
  void checksTheResultAgainstTheNewText() {
    assertThat(MODELS.analyse("app.Job", "label", "rename name -> title").findings()).isEmpty();
    assertThat(MODELS.analyse("app.Job", "label", "remove name").findings())
        .extracting(Diagnostic::code)
        .containsExactly(Code.MISSING_FIELD);
    // A derived one follows the text.
    assertThat(analyse("keep name").findings()).isEmpty();
  }

  @Test
  void offsetsHoldThroughLineEndsCommentsAndWideCharacters() {
    String steps = "// 😀 first\r\nfilter name != '😀' // why\r\n\r\n  sort by nam";
    Analysis analysis = analyse(steps);

    assertThat(analysis.script().comments())
        .extracting(span -> steps.substring(span.start(), span.end()))
        .containsExactly("// 😀 first", "// why");
    assertThat(analysis.findings().get(0).mends().get(0).applyTo(steps)).isEqualTo(steps + "e");
  }

  @Test
  void anEditWrapsAllOfAnExpressionInBracketsOrOnSeveralLines() {
    String steps = "add a = upper((id + 1) *\n  2)";

    assertThat(analyse(steps).findings().get(0).mends().get(0).applyTo(steps))
        .isEqualTo("add a = upper(toText((id + 1) *\n  2))");
  }

  @Test
  void aBrokenStepKeepsWhatCouldBeRead() {
    Step.Broken broken = (Step.Broken) analyse("add a = id, b = ").script().lines().get(0).step();

    assertThat(((Step.Add) broken.partial()).assignments())
        .extracting(each -> each.target().toString())
        .containsExactly("a", "b");
  }
}
