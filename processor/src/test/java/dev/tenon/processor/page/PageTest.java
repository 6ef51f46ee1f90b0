package dev.tenon.processor.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Outline;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.processor.Fixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
  private static final String MARKUP = "</pre><img src=x onerror=\"document.title='run'\">&amp;\\t";

  private static final String SOURCE =
      """
      package shop;

      import dev.tenon.Rows;
      import dev.tenon.annotations.*;
      import java.util.*;

      @Transforms
      public interface Shop {
        record Line(String sku, int quantity) {}
        record Sale(String city, int units, double price, String note, List<Line> lines) {}
        record City(String name, String country) {}
        record Total(Optional<String> land, double revenue) {}
        record Label(String text) {}

        @Steps(\"""
            check units > 0 else note
            check note != "</script><!--" warn "é\\\\t" + note
            let known = { from cities; filter country != "" }
            rename lines -> parts
            within parts { rename sku -> code }
            filter count(parts.code) >= 0
            set units = toLong(it)
            bring country -> land from known on city == name
            fuse value = units * price * $rate
            aggregate by land { revenue = sum(value) }
            \""")
        Rows<Total> totals(Rows<Sale> sales, Rows<City> cities, double rate);

        @Steps("add text = name")
        Label label(City city);

        static Rows<Total> example(String note) {
          List<Line> lines = List.of(new Line("a", 1));
          return new ShopImpl().totals(
              Rows.of(List.of(
                  new Sale("Oslo", 2, 1.5, note, lines),
                  new Sale("Oslo", 0, 1, note, lines),
                  new Sale("Rome", 1, 4, "</script><!--", lines),
                  new Sale("Oslo", 1, 1, "", lines))),
              Rows.of(List.of(new City("Oslo", "Norway"), new City("Rome", ""))),
              1);
        }
      }
      """;

  private static final String LEDGER =
      """
      package shop;

      import dev.tenon.*;
      import dev.tenon.annotations.*;
      import dev.tenon.annotations.Field;
      import java.util.*;

      @Transforms
      public interface Ledger {
        record Part(int size) {}
        record Entry(@Field("Project no") String project, String owner, int q1, int q2, List<Part> parts) {}
        record Cell(String project, String quarter, int amount) {}
        record Spot(int x) {}
        record Trip(Spot start, Spot end, String a, int b, int c) {}

        @Steps(\"""
            check q1 > 0 warn "the first quarter of the project is -1234.5 from 2025-01-02"
            set q1 = it - 1
            check q1 > 0 warn "the first quarter of the project is -1234.5 from 2025-01-02"
            within parts { check size > 0 warn "empty" }
            apply audited
            deduplicate by project keep first on conflict in owner warn
            \""")
        Rows<Entry> checked(Rows<Entry> entries);

        @Steps("check q2 < 100 warn owner")
        Entry audited(Entry entry);

        @Steps(\"""
            filter q2 > 0
            nest q1, q2 under quarters
            fuse cells = list([quarters])
            within cells { unpivot * into quarter, amount }
            explode cells
            add quarter = cells.quarter, amount = cells.amount
            take 1000
            \""")
        Rows<Cell> cells(Rows<Entry> entries);

        @Steps(\"""
            rename a -> b, b -> a
            rename start -> end, end -> start
            rename a -> c, c -> d
            set c = d, d = 0
            rename b -> a, d -> b
            \""")
        Trip swapped(Trip trip);

        static Rows<Cell> example(int more) {
          List<Entry> entries = new ArrayList<>(List.of(
              new Entry("a", "Ada", 0, 1, List.of(new Part(0), new Part(0), new Part(0))),
              new Entry("a", "Bo", 1, 100, List.of())));
          for (int i = 0; i < more; i++) {
            entries.add(new Entry("p" + i, "Cy", 5, 100, List.of()));
          }
          Source.Split<Entry> split = new Source.Split<>() {
            public String name() { return "exports/projects.csv"; }
            public Source.Reader<Entry> open() {
              return out -> {
                out.warn(Problem.of("odd", "project", "", "the header is repeated"));
                for (int i = 0; i < entries.size(); i++) {
                  out.row(entries.get(i), i + 2);
                }
                return false;
              };
            }
          };
          Ledger ledger = new LedgerImpl();
          return ledger.cells(ledger.checked(ledger.checked(Rows.from(() -> List.of(split)))));
        }
      }
      """;

  private static final String CHOSEN = ".box[aria-pressed=true] .text";

  @TempDir private static Path folder;
  private static Fixture compiled;
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = Browser.start();
    compiled =
        Fixture.compileWithOptions(
            List.of("-Atenon.pages=true", "-Atenon.previews=true"), SOURCE, LEDGER);
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings()).isEmpty();
  }

  @BeforeEach
  void onADesktop() {
    browser.resize(1280, 800);
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(browser.complaints()).isEmpty();
    assertThat(browser.run("return performance.getEntriesByType('resource').length")).isEqualTo(0L);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  private static void openDescriptor() throws IOException {
    openDescriptor("Shop", "");
  }

  private static void openDescriptor(String name, String fragment) throws IOException {
    Path page = folder.resolve(name + ".html");
    try (InputStream bytes =
        compiled.resource("shop/" + name + ".html").orElseThrow().openInputStream()) {
      Files.write(page, bytes.readAllBytes());
    }
    browser.open(page, fragment);
  }

  private static void openLedgerRun(int moreRows, String fragment)
      throws ReflectiveOperationException {
    Rows<?> rows =
        (Rows<?>)
            compiled.load("shop.Ledger").getMethod("example", int.class).invoke(null, moreRows);
    Engine.local()
        .run(rows, Sink.into(new ArrayList<Object>()))
        .writePage(folder.resolve("run.html"));
    browser.open(folder.resolve("run.html"), fragment);
  }

  private static void open(RunReport report) {
    report.writePage(folder.resolve("run.html"));
    browser.open(folder.resolve("run.html"));
  }

  private static RunReport run(int previewRows) throws ReflectiveOperationException {
    Rows<?> rows =
        (Rows<?>)
            compiled.load("shop.Shop").getMethod("example", String.class).invoke(null, MARKUP);
    return Engine.local()
        .onBadRow(problem -> {})
        .previewRows(previewRows)
        .run(rows, Sink.into(new ArrayList<Object>()));
  }

  @Test
  void thereIsNoPageUnlessItIsAskedFor() throws IOException {
    openDescriptor();

    assertThat(browser.texts("nav button")).containsExactly("totals", "label");
    assertThat(Fixture.compile(SOURCE).resource("shop/Shop.html")).isEmpty();
  }

  @Test
  void aMethodIsAGraphInWhichNoBoxCoversAnother() throws IOException {
    openDescriptor();

    assertThat(browser.texts(".box.source, .box.value, .box.result"))
        .containsExactly("Source sales", "Source cities", "Value rate", "Result Total");
    assertThat(browser.texts(".box.step"))
        .hasSize(10)
        .contains("Filter rows in known filter country != \"\"");
    assertThat(browser.all(".wire")).hasSize(13);
    assertThat(browser.all(".box").stream().map(box -> box.getRect().getPoint()))
        .doesNotHaveDuplicates();

    browser.click("nav button", "label");
    assertThat(browser.texts(".box .text")).containsExactly("city", "add text = name", "Label");
  }

  @Test
  void aStepShowsWhatItAddedRemovedMovedAndRetyped() throws IOException {
    openDescriptor();

    browser.click(".box .text", "fuse value = units * price * $rate");
    assertThat(browser.texts("tr.added")).containsExactly("value number added");
    assertThat(browser.texts("tr.removed code")).containsExactly("units", "price");

    browser.click(".box .text", "set units = toLong(it)");
    assertThat(browser.texts("tr.retyped")).containsExactly("units long was int");

    browser.click(".box .text", "within parts { rename sku -> code }");
    assertThat(browser.texts(".change")).containsExactly("was parts.sku");
  }

  @Test
  void aResultFieldLightsUpWhatJavaSaysItComesFrom() throws Exception {
    Outline.Method totals =
        ((Outline) compiled.load("shop.ShopImpl").getField("OUTLINE").get(null)).method("totals");
    openDescriptor();

    browser.click(".field", "revenue");
    assertThat(browser.texts(".box.lit .text"))
        .containsExactly(
            "sales",
            "rate",
            "set units = toLong(it)",
            "fuse value = units * price * $rate",
            "aggregate by land { revenue = sum(value) }",
            "Total")
        .isEqualTo(totals.stepsOf("revenue").stream().map(Outline.Step::text).toList());
    assertThat(browser.texts(".box.source .chip")).containsExactly("units", "price");
    assertThat(browser.texts(".sources li"))
        .containsExactly("sales.units summarised", "sales.price summarised", "rate summarised");

    browser.click(".field", "land");
    assertThat(browser.texts(".sources li")).containsExactly("cities.country copied");
  }

  @Test
  void aRunShowsItsCountsProblemsAndTimesButNoRows() throws Exception {
    open(run(0));

    assertThat(browser.texts("#summary").get(0))
        .startsWith("2 rows written, 1 bad row, 1 warning, in ");
    assertThat(browser.texts(".box"))
        .contains(
            "Check 4 → 3 rows 1 bad check units > 0 else note",
            "Filter rows in known 2 → 1 row filter country != \"\"");
    assertThat(browser.texts(".warnings td")).contains("rows, line 3", "é\\t</script><!--");
    assertThat(browser.texts(".stages td:first-child")).hasSize(5).contains("Read sales");
    assertThat(Files.readString(folder.resolve("run.html"))).doesNotContain("Oslo", "Norway");
  }

  @Test
  void previewsAndProblemsStayText() throws Exception {
    open(run(2));

    assertThat(browser.texts(".bads td")).contains(MARKUP);
    browser.click(".box .text", "within parts { rename sku -> code }");
    assertThat(browser.texts(".preview tr"))
        .containsExactly(
            "city units price note parts",
            "Oslo 2 1.5 " + MARKUP + " [{code: a, quantity: 1}]",
            "Rome 1 4.0 </script><!-- [{code: a, quantity: 1}]");
    assertThat(browser.all("img")).isEmpty();
    assertThat(browser.run("return document.title")).isEqualTo("A run of Shop.totals");
  }

  @Test
  void theAddressHoldsTheChoiceForAReloadAndForBack() throws IOException {
    openDescriptor();
    browser.click("nav button", "label");
    browser.click(".box .text", "add text = name");
    browser.click(".field", "text");
    assertThat(browser.fragment()).isEqualTo("#method=label&step=2&field=text");

    browser.reload();
    assertThat(browser.texts(CHOSEN)).containsExactly("add text = name");
    assertThat(browser.texts(".sources li")).containsExactly("city.name copied");

    browser.go(-1);
    assertThat(browser.texts(CHOSEN)).containsExactly("add text = name");
    assertThat(browser.all(".sources")).isEmpty();
    browser.go(-2);
    assertThat(browser.texts(CHOSEN)).containsExactly("Total");
    browser.go(1);
    assertThat(browser.texts(CHOSEN)).containsExactly("Label");
  }

  @Test
  void aLinkNamesOneOfTwoCallsAndAStaleOneStillOpens() throws Exception {
    openLedgerRun(0, "#method=Ledger.checked-2&step=1");
    assertThat(browser.texts("#details p")).contains("From Ledger.checked");

    openDescriptor("Shop", "#method=label&step=99&field=%E0%");
    assertThat(browser.texts(CHOSEN)).containsExactly("Label");
    openDescriptor("Shop", "#method=gone&step=1");
    assertThat(browser.texts(CHOSEN)).containsExactly("Total");
  }

  @Test
  void itWorksInASandboxedFrame() throws Exception {
    open(run(0));
    String page = Files.readString(folder.resolve("run.html"));
    browser.open(
        Files.writeString(
            folder.resolve("outer.html"),
            "<iframe sandbox=allow-scripts width=1000 height=500 srcdoc=\""
                + page.replace("&", "&amp;").replace("\"", "&quot;")
                + "\"></iframe>"));
    browser.enterFrame();

    browser.click(".field", "land");
    assertThat(browser.texts(".sources li")).containsExactly("cities.country copied");
    browser.click("#summary a", "1 warning");
    assertThat(browser.shows(".warnings")).isTrue();
    browser.all(".warnings a").get(0).click();
    assertThat(browser.texts(CHOSEN).get(0)).startsWith("check note");
  }

  @Test
  void eachWarningIsMarkedOnTheBoxThatGaveIt() throws Exception {
    String marks =
        "return [...document.querySelectorAll('.box')].map(box => box.querySelector('.warned')?.textContent.trim() ?? '').join('|')";

    openLedgerRun(0, "#method=Ledger.checked");
    assertThat(browser.run(marks))
        .isEqualTo("1 warning|1 warning||2 warnings|3 warnings|1 warning|1 warning|");
    browser.click(".box .text", "apply audited");
    assertThat(browser.texts(".step-warnings li"))
        .containsExactly("Bo exports/projects.csv, line 3");

    openLedgerRun(0, "#method=Ledger.checked-2");
    assertThat(browser.run(marks)).isEqualTo("|1 warning||1 warning|3 warnings|||");
  }

  @Test
  void warningsAreCountedBeyondThoseThatAreKept() throws Exception {
    openLedgerRun(10_000, "#method=Ledger.checked");

    assertThat(browser.texts("#summary a")).containsExactly("20,014 warnings");
    assertThat(browser.texts(".warned")).contains("10,001 warnings");
    assertThat(browser.all(".warnings tr")).hasSize(101);
  }

  @Test
  void theSummaryLinksToTheProblemsAndAWarningToItsBox() throws Exception {
    browser.resize(390, 700);
    open(run(0));
    assertThat(browser.shows("#warnings")).isFalse();

    browser.click("#summary a", "1 warning");
    assertThat(browser.shows("#warnings")).isTrue();
    browser.reload();
    assertThat(browser.shows("#warnings")).isTrue();
    browser.click("#summary a", "1 bad row");
    assertThat(browser.shows("#bads")).isTrue();

    browser.all(".warnings a").get(0).click();
    assertThat(browser.texts(CHOSEN).get(0)).startsWith("check note");
    assertThat(browser.shows(CHOSEN)).isTrue();
  }

  @Test
  void onAPhoneTheDetailsOfABoxAreInSightFromTheirTop() throws IOException {
    browser.resize(390, 600);
    openDescriptor();
    browser.click(".field", "revenue");
    assertThat(browser.shows(".sources li")).isTrue();
    assertThat(browser.shows("#details h2")).isFalse();

    browser.click(".box .text", "rename lines -> parts");
    assertThat(browser.texts("#details h2")).containsExactly("Rename");
    assertThat(browser.shows("#details h2")).isTrue();
    assertThat(browser.shows(CHOSEN)).isTrue();
  }

  @Test
  void noTableBreaksAWordOrANumber() throws Exception {
    String broken =
        """
        const broken = [];
        for (const table of document.querySelectorAll("table")) {
          const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
          for (let text; (text = texts.nextNode()); ) {
            for (const word of text.data.matchAll(/[\\d.]+ m?s|line \\d+|[-\\d.]{2,}|\\w+/g)) {
              const range = new Range();
              range.setStart(text, word.index);
              range.setEnd(text, word.index + word[0].length);
              if (range.getClientRects().length > 1) broken.push(word[0]);
            }
          }
        }
        return broken.join() + (document.documentElement.scrollWidth > innerWidth ? " too wide" : "");
        """;

    openLedgerRun(0, "#method=Ledger.checked&step=1");
    for (int width : new int[] {320, 390, 900, 1280}) {
      browser.resize(width, 800);
      assertThat(browser.run(broken)).as("at %d px", width).isEqualTo("");
    }
  }

  @Test
  void aChosenFieldKeepsWhatDecidesItsRowsAndNamesItsColumn() throws Exception {
    openLedgerRun(0, "");

    browser.click(".field", "project");
    assertThat(browser.texts(".sources li"))
        .containsExactly("entries.project (column “Project no”) copied");
    assertThat(browser.texts(".deciders li")).contains("entries.q2 to filter or check");
    assertThat(browser.texts(".box.decides .text"))
        .containsExactly("filter q2 > 0", "take 1000")
        .isEqualTo(browser.texts(".deciding li"));

    browser.click(".box .text", "nest q1, q2 under quarters");
    browser.click(".field", "owner");
    assertThat(browser.texts(".deciding li")).containsExactly("filter q2 > 0");
  }

  @Test
  void anUnpivotedFieldIsCopiedAndAWarningChoosesNoRows() throws IOException {
    openDescriptor("Ledger", "#method=cells&field=amount");
    assertThat(browser.texts(".sources li"))
        .containsExactly("entries.q1 copied", "entries.q2 copied");

    browser.click("nav button", "checked");
    assertThat(browser.texts(".deciders li"))
        .containsExactly("entries.project (column “Project no”) to group");
  }

  @Test
  void namesThatAreSwappedOrPassedAlongAreRenamed() throws IOException {
    String changes = "tr:has(.change)";
    openDescriptor("Ledger", "#method=swapped&step=2");
    assertThat(browser.texts(changes)).containsExactly("b text was a", "a whole number was b");

    browser.click(".box .text", "rename start -> end, end -> start");
    assertThat(browser.texts(".change"))
        .containsExactly("was start", "was start.x", "was end", "was end.x");

    browser.click(".box .text", "rename a -> c, c -> d");
    assertThat(browser.texts(changes))
        .containsExactly("c whole number was a", "d whole number was c");

    browser.click(".box .text", "set c = d, d = 0");
    assertThat(browser.texts(".change")).containsExactly("changed", "changed");
  }

  @Test
  void aRunWithoutStepsHasAPage() {
    open(Rows.of(List.of("a")).writeTo(Sink.into(new ArrayList<>())));

    assertThat(browser.texts("#details")).containsExactly("These rows went through no steps.");
  }

  @Test
  void itFollowsTheReadersColourScheme() throws IOException {
    openDescriptor();
    String ground = "return getComputedStyle(document.body).backgroundColor";

    browser.prefer("dark");
    assertThat(browser.run(ground)).isEqualTo("rgb(20, 23, 26)");
    browser.prefer("light");
    assertThat(browser.run(ground)).isEqualTo("rgb(246, 246, 243)");
  }
}
