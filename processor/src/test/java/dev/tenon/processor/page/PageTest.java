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

  @TempDir private static Path folder;
  private static Fixture compiled;
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = Browser.start();
    compiled =
        Fixture.compileWithOptions(List.of("-Atenon.pages=true", "-Atenon.previews=true"), SOURCE);
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings()).isEmpty();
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
    Path page = folder.resolve("Shop.html");
    try (InputStream bytes = compiled.resource("shop/Shop.html").orElseThrow().openInputStream()) {
      Files.write(page, bytes.readAllBytes());
    }
    browser.open(page);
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
