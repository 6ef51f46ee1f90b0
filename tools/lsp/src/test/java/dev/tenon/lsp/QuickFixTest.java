package dev.tenon.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuickFixTest extends InShop {
  private static final String WRITE = "Write the result record for these steps";
  private static final String TOTALS =
      """
      @Steps("aggregate by name, address.city { total = sum(price), last = max(id) }; nest total, last under sums")
      Rows<To¦tal> totals(Rows<Order> orders);
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "filter pri¦se > 1"              | Write `price`       | "filter price > 1"
          "filter pri¦" + "se > 1"         | Write `price`       | "filter price" + " > 1"
          "filter status == \\"OP¦N\\""    | Write `"OPEN"`      | "filter status == \\"OPEN\\""
          "set name = upper(i¦d)"          | Write `toText(id)`  | "set name = upper(toText(id))"
          """)
  void aMendIsMadeInTheJavaThatSpellsTheSteps(String marked, String title, String expected) {
    editor
        .type(SALES, descriptor("@Steps(" + marked + ") Rows<Order> run(Rows<Order> all);"))
        .fix(title);

    assertThat(editor.text(SALES)).contains("@Steps(" + expected + ")");
    assertThat(editor.build()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@DeriveResult\n"})
  void writesTheResultRecordInAFileOfItsOwn(String annotation) {
    WorkspaceEditCapabilities edits = new WorkspaceEditCapabilities();
    edits.setResourceOperations(List.of(ResourceOperationKind.Create));
    ClientCapabilities can = new ClientCapabilities();
    can.setWorkspace(new WorkspaceClientCapabilities());
    can.getWorkspace().setWorkspaceEdit(edits);
    editor.close();
    editor = new Editor(folder, Map.of(), can);

    editor.type(SALES, descriptor(annotation + TOTALS)).fix(WRITE);

    assertThat(editor.text(SALES)).isEqualTo(descriptor(TOTALS).replace("¦", ""));
    assertThat(editor.text("shop/Total.java"))
        .contains("@Schema\npublic record Total(String name, String city, Total.Sums sums)")
        .doesNotContain("Generated");
    assertThat(editor.build()).isEmpty();
  }

  @Test
  void orInTheDescriptorIfTheEditorCannotMakeFiles() {
    editor.type(SALES, descriptor(TOTALS).replace("\n", "\r\n")).fix(WRITE);

    assertThat(editor.text(SALES))
        .contains("import java.math.BigDecimal;", "\r\n  record Total(")
        .doesNotContainPattern("[^\r]\n");
    assertThat(editor.build()).isEmpty();
  }

  @Test
  void changesARecordThatNoLongerFitsAndKeepsWhatStillDoes() {
    String total =
        "record Total(@Field(\"Who\") String name, /* why */ @Field(\"Town\") int city, boolean gone) { static int keep() { return 1; } }\n";
    editor
        .type(SALES, descriptor(total + TOTALS))
        .fix("Change Total to the result record for these steps");

    assertThat(editor.text(SALES))
        .contains(
            "@Field(\"Who\") String name,",
            "/* why */ @Field(\"Town\") String city,",
            "Total.Sums sums)",
            "keep()");
    assertThat(editor.build()).isEmpty();
    assertThat(editor.goTo(SALES, "Rows<To¦tal>").fixes()).isEmpty();
  }

  @Test
  void changesNoRecordThatTheStepsStartFrom() {
    editor.type(SALES, descriptor("@Steps(\"add ¦x = 1\") Rows<Order> run(Rows<Order> all);"));

    assertThat(editor.fixes()).isEmpty();
  }

  @Test
  void writesNoRecordForStepsWithAMistake() {
    assertThat(editor.type(SALES, descriptor(TOTALS.replace("price", "nothing"))).fixes())
        .isEmpty();
  }
}
