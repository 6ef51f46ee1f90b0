package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends InShop {

  @Test
  void followTheUnsavedText() {
    assertThat(steps("keep id").marks()).isEmpty();
    assertThat(steps("keep id; sort by price").marks()).containsExactly("field-removed price");
    assertThat(steps("keep id, price; sort by price").marks()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "filter prise > 1",
        "keep id; sort by name; filter id = 1",
        "add n = upper(id); filtr n",
        "join customers on name == id",
        "filter status == 'OPN'"
      })
  void areJavacsWhetherOrNotItHasRunSinceTheEdit(String text) {
    List<Diagnostic> compiled = steps(text).diagnostics();
    steps("keep id").diagnostics();
    List<Diagnostic> edited = steps(text + " // again").diagnostics();

    assertThat(edited)
        .map(Diagnostic::getRange)
        .isEqualTo(compiled.stream().map(Diagnostic::getRange).toList());
    assertThat(edited)
        .isNotEmpty()
        .map(each -> "[" + each.getCode().getLeft() + "] " + firstLine(each.getMessage().getLeft()))
        .isEqualTo(editor.build().stream().map(DiagnosticsTest::firstLine).toList());
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"filter name != \\\"😀\\t\\\" && prise > 1\"",
        "value = \"filter id > 1\\n\" /* \"a\" */ + (\"filter \" + // \"b\"\n \"prise > 1\")",
        "\"\"\"\r\n\t\tfilter name != '😀é' \\\r\n\t\t  && id > 1\\s\r\n\r\n\t\tfilter prise > 1\r\n\t\t\"\"\"",
        "\"\"\"\n    filter name != '\\u00e9\\101\\\\' && prise > 1\"\"\"",
        "FIRST + \"take \" + 3 + \"; \" + Sales.LAST",
        "Texts.PLAIN + \"; filter prise > 1\"",
        "\"filter id < \" + Integer.MAX_VALUE + \"; filter prise > 1\""
      })
  void markTheVeryCharactersHoweverJavaSpellsTheSteps(String argument) {
    editor.type(
        "shop/Texts.java", "package shop; class Texts { static final String PLAIN = \"take 1\"; }");
    String constants =
        argument.contains("LAST")
            ? "String FIRST = \"take 9; \"; String LAST = \"filter prise > 1\";"
            : "";
    editor.type(
        SALES,
        IMPORTS
            + "@Transforms interface Sales { "
            + constants
            + " @Steps("
            + argument
            + ") Rows<Order> run(Rows<Order> all); }");

    assertThat(editor.marks()).containsExactly("unknown-field prise");
    // The build's message has the same place.
    var start = editor.diagnostics().get(0).getRange().getStart();
    assertThat(editor.build())
        .singleElement()
        .asString()
        .contains(
            "--> "
                + folder.resolve(SALES)
                + ":"
                + (start.getLine() + 1)
                + ":"
                + (start.getCharacter() + 1)
                + "\n");
  }

  @Test
  void whatHasNoPlaceInTheStepsIsOnItsDeclaration() {
    editor.type(
        SALES,
        descriptor(
            """
            @Steps("keep id") Label label(Order order);
            Label label(Customer customer);
            @Steps("filter prise > 1") Rows<NotYet> later(Rows<Order> orders);
            """));

    assertThat(editor.marks())
        .containsExactlyInAnyOrder(
            "missing-field @Steps",
            "missing-field label",
            "unresolved-type Sales",
            "unknown-field prise");
  }

  @Test
  void aWarningIsOne() {
    assertThat(steps("filter name == null").diagnostics())
        .map(Diagnostic::getSeverity)
        .containsExactly(DiagnosticSeverity.Warning);
  }

  @Test
  void followARecordInAnotherFileBeforeItIsSaved() {
    assertThat(steps("filter price > 1").marks()).isEmpty();
    String order = editor.text(ORDER);

    editor.type(ORDER, order.replace("BigDecimal price", "BigDecimal cost"));
    editor.awaitMarks(SALES, "unknown-field price");
    editor.type(ORDER, order);
    editor.awaitMarks(SALES);
  }

  @Test
  void followTheDiskAlsoForADescriptorThatIsClosed() throws IOException {
    write(SALES, descriptor("@Steps(\"filter price > 1\") Rows<Order> run(Rows<Order> all);"));
    String order = editor.text(ORDER);
    editor.type(ORDER, order.replace("BigDecimal price", "BigDecimal cost")).save(ORDER);
    editor.awaitMarks(SALES, "unknown-field price");

    Files.delete(folder.resolve(SALES));
    editor
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(
            new DidChangeWatchedFilesParams(
                List.of(new FileEvent(editor.uri(SALES), FileChangeType.Deleted))));
    editor.awaitDiagnostics(SALES, List::isEmpty);
  }

  @Test
  void followARecordThatAnotherDescriptorDerives() {
    steps("keep id, name");
    String reports = "shop/Reports.java";
    editor.type(
        reports,
        IMPORTS
            + "@Transforms interface Reports { @Steps(\"sort by name\") Rows<Result> sorted(Rows<Result> all); }");
    assertThat(editor.marks()).isEmpty();

    steps("keep id");
    editor.awaitMarks(reports, "unknown-field name");
  }

  @Test
  void stepsThatAnInterfaceOnlyLendsAreCheckedInTheirOwnFile() {
    editor.type(SALES, IMPORTS + "@Transforms interface Sales extends Base {}");
    String base =
        IMPORTS
            + "interface Base { @Steps(\"filter prise > 1\") Rows<Order> run(Rows<Order> all); }";

    assertThat(editor.type("shop/Base.java", base).marks()).containsExactly("unknown-field prise");
    editor.type(SALES, IMPORTS + "interface Sales {}");
    editor.awaitMarks("shop/Base.java", "bad-annotation Base");
  }

  @Test
  void ofTwoClassesOfOneNameTheNearerCounts() {
    editor.type("other/src/shop/Order.java", "package shop; public record Order(int number) {}");
    String text = descriptor("@Steps(\"sort by number\") Rows<Order> run(Rows<Order> all);");

    assertThat(editor.type("other/src/" + SALES, text).marks()).isEmpty();
    assertThat(editor.type(SALES, text).marks()).containsExactly("unknown-field number");
  }
}
