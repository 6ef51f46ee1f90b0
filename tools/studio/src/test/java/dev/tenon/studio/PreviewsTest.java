package dev.tenon.studio;

import static dev.tenon.studio.Page.SALES;
import static dev.tenon.studio.Page.descriptor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class PreviewsTest {
  private static final String SALE = "record Sale(String city, Optional<Integer> units) {}\n";

  @TempDir Path folder;
  private Page page;

  private void open(String members) throws IOException {
    Page.write(folder, SALES, descriptor(SALE + members));
    Page.write(folder, "sales.csv", "city,units\nOslo,1\nLima,\nOslo,3\n");
    page = new Page(folder);
    page.feed("sales", "sales.csv");
  }

  private static String deriving(String steps) {
    return "@DeriveResult @Steps(\"" + steps + "\") Rows<Result> run(Rows<Sale> sales);\n";
  }

  @AfterEach
  void close() {
    page.close();
  }

  @Test
  void eachBoxHasItsOwnRowsAlsoInBranchesAndBeforeAMistake() throws IOException {
    open(
        deriving(
                "require units; add n = units * 2; let all = { from sales; take 2 }; let big = { filter n > 2; keep city };"
                    + " let again = { from big; distinct }; semi join again on city; semi join all on city; sort by nothing")
            + "@Steps(\"filter wrong\") Rows<Sale> other(Rows<Sale> sales); default Object both() { return other(null); }");

    assertThat(page.rows("source.sales")).containsExactly("[Oslo,1]", "[Lima,null]", "[Oslo,3]");
    assertThat(page.preview("step.0").getAsJsonArray("badRows").toString())
        .contains("require units");
    assertThat(page.rows("step.2")).containsExactly("[Oslo,1]", "[Lima,null]");
    assertThat(page.rows("step.3.0")).containsExactly("[Oslo,3,6]");
    assertThat(page.rows("step.4.1")).containsExactly("[Oslo]");
    assertThat(page.rows("step.6")).containsExactly("[Oslo,1,2]", "[Oslo,3,6]");
    assertThatThrownBy(() -> page.preview("step.7"))
        .hasMessageContaining("there is no field `nothing`");
  }

  @Test
  void aMapperIsShownOnRowsAndItsResultIsBound() throws IOException {
    open(
        "record Label(String title) {}\n@Steps(\"add title = $prefix + city\") Label run(Sale sales, String prefix);");
    page.edit("feed", "name", "prefix", "feed", Map.of("value", "\\u0022); System.exit(1); ("));

    assertThat(page.rows("result").get(0)).isEqualTo("[\\\\u0022); System.exit(1); (Oslo]");
  }

  @Test
  void aColumnsMenuWritesStepsThatRun() throws IOException {
    open(deriving(""));
    record Action(String name, String column, List<String> values, String firstRow) {}
    for (Action action :
        List.of(
            new Action("rename", "city", List.of("town"), "[Oslo,1]"),
            new Action("remove", "city", List.of(), "[1]"),
            new Action("convert", "units", List.of("toDouble"), "[Oslo,1.0]"),
            new Action("only", "units", List.of(), "[Lima,null]"),
            new Action("without", "city", List.of("Oslo"), "[Lima,null]"),
            new Action("descending", "units", List.of(), "[Oslo,3]"),
            new Action("split", "city", List.of("s"), "[[O, lo],1]"),
            new Action("split-columns", "city", List.of("s", "3"), "[Oslo,1,O,lo,null]"),
            new Action("split-rows", "city", List.of("s"), "[O,1]"),
            new Action("fill", "units", List.of("0"), "[Oslo,1]"),
            new Action("group", "city", List.of(), "[Oslo,2]"),
            new Action("pivot", "city", List.of("Oslo", "Lima"), "[2,1]"))) {
      page.edit(
          "column", "name", action.name, "path", List.of(action.column), "values", action.values);
      assertThat(page.rows("result").get(0)).as(action.name).isEqualTo(action.firstRow);
      page.edit("undo");
    }
  }

  @Test
  void anOptionalTextIsSplitIntoRowsAndReadAsDates() throws IOException {
    open(deriving("add days = units == 1 ? '7/1/2030;8/1/2030' : null; keep days"));
    List<String> days = List.of("days");
    page.edit(
        "column", "after", "result", "name", "split-rows", "path", days, "values", List.of(";"));
    page.edit(
        "column",
        "after",
        "result",
        "name",
        "convert",
        "path",
        days,
        "values",
        List.of("toDate", "d/M/yyyy"));

    assertThat(page.rows("result"))
        .containsExactly("[2030-01-07]", "[2030-01-08]", "[null]", "[null]");
  }

  @Test
  void aPivotLeavesOutTheRowsWithNoValueInAStepOfItsOwn() throws IOException {
    open(deriving(""));
    page.edit("column", "name", "pivot", "path", List.of("units"), "values", List.of("1", "3"));

    assertThat(page.steps().get(0).text()).isEqualTo("filter units != null");
    assertThat(page.rows("result")).containsExactly("[1,1]");
    assertThat(page.preview("result").get("problems").getAsInt()).isZero();
  }

  @Test
  void aRunDoesNotReplaceItsSource() throws IOException {
    open(deriving("take 1"));
    Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("sales.csv"));
    for (String name : List.of("sales.csv", "./sales.csv", "link.csv")) {
      assertThatThrownBy(() -> page.edit("output", "output", Map.of("file", name)))
          .hasMessageContaining("feeds sales");
    }

    page.edit("output", "output", Map.of("file", "later.csv"));
    Files.createSymbolicLink(folder.resolve("later.csv"), folder.resolve("sales.csv"));
    assertThatThrownBy(() -> page.ask("run")).hasMessageContaining("feeds sales");
  }

  @Test
  void aLongSourceIsASampleAndSaysSo() throws IOException {
    open(deriving("aggregate { n = count() }"));
    assertThat(page.preview("step.0").get("isSample").getAsBoolean()).isFalse();

    Page.write(folder, "sales.csv", "city,units\n" + "Oslo,1\n".repeat(30_000));
    assertThat(page.rows("step.0")).containsExactly("[10000]");
    assertThat(page.preview("step.0").get("isSample").getAsBoolean()).isTrue();

    Page.write(folder, "sales.csv", "city,units\n" + "Oslo,x\n".repeat(30_000));
    assertThat(page.preview("source.sales").get("problems").getAsInt()).isBetween(10_000, 10_001);
  }

  private static final String FUNCTIONS =
      """
      static boolean exits(String city) { System.exit(3); return true; }
      static boolean loops(String city) {
        new java.io.File("looping").mkdir();
        while (city != null) { Thread.onSpinWait(); }
        return true;
      }
      """;

  private void awaitLoop() {
    while (!Files.exists(folder.resolve("looping"))) {
      LockSupport.parkNanos(10_000_000);
    }
  }

  @Test
  void aFunctionThatExitsOrLoopsCostsOnlyItsPreview() throws IOException {
    open(FUNCTIONS + deriving("take 1; filter exits(city)"));
    assertThat(page.preview("step.1").get("failure").getAsString()).contains("System.exit");

    page.edit("replace", "box", "step.1", "text", "filter loops(city)");
    CompletableFuture<JsonObject> looping =
        CompletableFuture.supplyAsync(() -> page.preview("step.1"));
    awaitLoop();

    assertThat(page.rows("step.0")).containsExactly("[Oslo,1]");
    assertThat(looping.join().get("failure").getAsString()).contains("stopped");
  }

  @Test
  void aCancelledRunWritesNothing() throws Exception {
    open(FUNCTIONS + deriving("filter loops(city)"));
    page.edit("output", "output", Map.of("file", "all.csv"));

    JsonObject answer =
        page.run(
            () -> {
              awaitLoop();
              page.ask("cancel");
            });

    assertThat(answer.get("failure").getAsString()).contains("cancelled");
    assertThat(folder.resolve("all.csv")).doesNotExist();
  }

  @Test
  void aQueryFeedsATableAndItsUrlIsKeptNowhere() throws Exception {
    open(deriving("aggregate by city { n = count() }"));
    String url = "jdbc:h2:" + folder.resolve("shop") + ";USER=ada;PASSWORD=hunter2";
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute(
          "create table sales(city varchar, units int) as values ('Rome', 1), ('Rome', 2)");
    }
    page.edit("feed", "name", "sales", "feed", Map.of("query", "select * from sales"));
    page.edit("output", "output", Map.of("table", "totals"));
    page.ask("database", "text", url);

    assertThat(page.rows("result")).containsExactly("[Rome,2]");
    assertThat(page.run(() -> {}).get("written").getAsInt()).isEqualTo(1);
    page.edit("save");

    assertThat(page.read("tenon-studio.json") + page.poll())
        .contains("select * from sales")
        .doesNotContain("hunter2");
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement();
        var rows = statement.executeQuery("select n from totals where city = 'Rome'")) {
      assertThat(rows.next() ? rows.getInt(1) : 0).isEqualTo(2);
    }
  }
}
