package dev.tenon.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.lsp4j.CompletionItemKind.Field;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenInputTest extends InShop {
  private static final String STEPS =
      "let few = { take 3 }; filter status in [\"OPEN\"] && id > $year; join customers as c on id; "
          + "add n = match status { \"OPEN\" -> upper(name), else -> shout(c.mail) }; within lines { keep s* }; "
          + "aggregate by n, address.city { total = sum(price where id > 1) }; sort by total desc";

  @Test
  void stepsAreServedWhileTheJavaAroundThemIsHalfTyped() {
    steps("keep id; filter ").diagnostics();
    editor
        .type(ORDER, editor.text(ORDER))
        .type(ORDER, editor.text(ORDER).replace("int id,", "int id, Str ("));
    editor.type(
        SALES, editor.text(SALES).replace("return text; }", "return text.; if ( }\n  Rows<Or"));

    assertThat(
            editor
                .goTo(SALES, "filter¦")
                .type(SALES, editor.text(SALES).replace("filter", "filter ¦"))
                .labels(Field))
        .containsExactly("id");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Rows<", "Rows<Order> next(", "Rows<Order> next(Rows<Order> all)"})
  void aHalfTypedMethodDoesNotHideTheNext(String typed) {
    String method = "@Steps(\"keep id; filter ¦\")\nRows<Order> run(Rows<Order> all);";
    editor.type(SALES, descriptor(method)).diagnostics();

    assertThat(editor.type(SALES, descriptor(typed + "\n\n" + method)).labels(Field))
        .containsExactly("id");
  }

  @Test
  void aFileThatWasNeverWholeIsServedToo() {
    editor.type(
        SALES, descriptor("@Steps(\"keep id; filter ¦\") Rows<Order> run(Rows<Order> all);\nint"));

    assertThat(editor.labels(Field)).containsExactly("id");
  }

  /** Any request that fails throws here. */
  private int askEverything() {
    editor.diagnostics();
    editor.hover();
    editor.definitions();
    editor.fixes();
    Editor.answer(
        editor.documents().semanticTokensFull(new SemanticTokensParams(editor.document())));
    return editor.completions().size();
  }

  @Test
  void everyRequestIsAnsweredAfterEachKeyOfSomeSteps() {
    int offered = 0;
    for (int typed = 0; typed <= STEPS.length(); typed++) {
      steps(STEPS.substring(0, typed) + "¦");
      offered += Math.min(1, askEverything());
    }

    assertThat(offered).isGreaterThan(STEPS.length() * 2 / 3);
    assertThat(editor.marks()).containsExactly("unused-field few");
  }

  @Test
  void everyRequestIsAnsweredWhateverIsCutOutOrPutIn() {
    String whole = steps(STEPS).text(SALES);
    List<String> pieces =
        List.of(
            "", "\"", "\"\"\"", "{", "}", "(", "\\", "\\u", "/*", "@", "😀", "\r", "<", "'", "`");
    Random random = new Random(20);
    for (int round = 0; round < 150; round++) {
      int from = random.nextInt(whole.length());
      int to = Math.min(whole.length(), from + random.nextInt(random.nextBoolean() ? 3 : 80));
      editor.type(
          SALES,
          whole.substring(0, from)
              + pieces.get(random.nextInt(pieces.size()))
              + "¦"
              + whole.substring(to));
      askEverything();
    }

    editor.type(SALES, whole);
    editor.awaitMarks(SALES, "unused-field few");
  }

  @Test
  void aMessageThatMakesNoSenseIsPassedOver() throws IOException {
    editor.toServer.write("Content-Length: 5\r\n\r\n{\"a\":".getBytes(UTF_8));
    for (String uri :
        List.of("jdt://contents/String.class", editor.uri("Nowhere.java"), "file://a b")) {
      HoverParams params = new HoverParams(new TextDocumentIdentifier(uri), new Position(99, 99));
      assertThat(Editor.answer(editor.documents().hover(params))).isNull();
    }

    assertThat(steps("sort by nam").marks()).containsExactly("unknown-field nam");
  }

  @Test
  void theServerEndsWhenItsEditorIsGone() throws IOException {
    editor.toServer.close();

    assertThat(Editor.answer(editor.exitCode)).isEqualTo(1);
  }
}
