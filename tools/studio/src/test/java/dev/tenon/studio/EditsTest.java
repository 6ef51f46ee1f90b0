package dev.tenon.studio;

import static dev.tenon.studio.Page.SALES;
import static dev.tenon.studio.Page.descriptor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.tenon.processor.model.StepKind;
import dev.tenon.studio.steps.Boxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
  private static final String RECORDS =
      """
      record Line(String sku, int count) {}
      record Place(String city) {}
      record Sale(String name, int shopId, List<Line> lines, Place place) {}
      record Shop(int id, String manager) {}
      """;
  private static final List<String> STEPS =
      List.of(
          "take 3",
          "filter name != \"a\\b\" && name != '\"\"\"'",
          "filter name == \"😀 \\u0041 // no comment\"",
          "aggregate by name {\n  n = count()\n}",
          "set name = \"x\"",
          "filter",
          "sort by name,");

  @TempDir Path folder;

  private Page open(String annotation) throws IOException {
    Page.write(
        folder,
        SALES,
        descriptor(
            RECORDS
                + annotation
                + "\n@DeriveResult Rows<Result> run(Rows<Sale> sales, Rows<Shop> shops);"));
    return new Page(folder);
  }

  private static List<String> textsOf(List<Boxes.Box> boxes) {
    return boxes.stream().filter(box -> box.kind().equals("step")).map(Boxes.Box::text).toList();
  }

  private static String idOf(int index) {
    return index < 0 ? "" : "step." + index;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "@Steps(\"take 1; take 2\")",
        "@Steps(\"take 1\\n\"\n    + \"take 2\")",
        "@Steps(\"\"\"\n    // first\n    take 1  // one\n\n    // second\n    take 2; take 4\n    \"\"\")",
        "@Steps(value = \"\"\"\n\t\ttake 1\n\t\ttake 2\"\"\")"
      })
  void anyEditsSavedAndOpenedAgainGiveTheSamePipeline(String annotation) throws IOException {
    Random random = new Random(21);
    open(annotation).close();
    String original =
        annotation.contains("\t")
            ? Files.readString(folder.resolve(SALES)).replace("\n", "\r\n")
            : Files.readString(folder.resolve(SALES));
    Page.write(folder, SALES, original);
    List<String> expected;
    try (Page page = new Page(folder)) {
      expected = new ArrayList<>(textsOf(page.view().boxes()));
      for (int round = 0; round < 150; round++) {
        int at = random.nextInt(Math.max(1, expected.size()));
        int after = random.nextInt(expected.size() + 1) - 1;
        String step = STEPS.get(random.nextInt(STEPS.size()));
        Editing.Outcome outcome;
        switch (expected.isEmpty() ? 0 : expected.size() > 5 ? 1 : random.nextInt(4)) {
          case 0 -> {
            outcome = page.edit("insert", "name", "take", "after", idOf(after));
            expected.add(after + 1, "take 100");
          }
          case 1 -> {
            outcome = page.edit("delete", "box", idOf(at));
            expected.remove(at);
          }
          case 2 -> {
            outcome = page.edit("replace", "box", idOf(at), "text", step);
            expected.set(at, step);
          }
          default -> {
            outcome = page.edit("move", "box", idOf(at), "after", idOf(after));
            int to = after < at ? after + 1 : after;
            expected.add(to, expected.remove(at));
            assertThat(outcome.box()).isEqualTo(idOf(to));
          }
        }
        page.edit("save");
        assertThat(textsOf(outcome.view().boxes()))
            .as("round %d in %s", round, page.read(SALES))
            .isEqualTo(expected);
      }
      String edited = page.read(SALES);
      assertThat(edited)
          .contains(
              original.substring(
                  original.indexOf("record Line"), original.indexOf("String manager")));
      assertThat(edited.contains("\r") ? edited.replace("\r\n", "") : "").doesNotContain("\n");
      if (annotation.contains("//")) {
        assertThat(edited).contains("// first", "// one", "// second");
      }
      try (Page again = new Page(folder)) {
        assertThat(textsOf(again.view().boxes())).isEqualTo(expected);
      }

      while (page.edit("undo").view().canUndo()) {}
      page.edit("save");
      assertThat(page.read(SALES)).isEqualTo(original);
      while (page.edit("redo").view().canRedo()) {}
      page.edit("save");
      assertThat(page.read(SALES)).isEqualTo(edited);
    }
  }

  @Test
  void aStepMovesWithItsCommentsAndIntoABranch() throws IOException {
    try (Page page =
        open(
            """
            @Steps(\"""
                // why
                take 1  // few
                let b = {
                  take 2
                }
                union b
                \""")""")) {
      assertThat(page.edit("move", "box", "step.0", "after", "step.1.0").box())
          .isEqualTo("step.0.1");
      page.edit("save");

      assertThat(page.read(SALES))
          .contains(
              """
              @Steps(\"""
                  let b = {
                    take 2
                    // why
                    take 1  // few
                  }
                  union b
                  \""")
              """
                  .indent(2));
    }
  }

  @Test
  void aStepThatWouldSwallowTheNextIsRefused() throws IOException {
    try (Page page = open("@Steps(\"take 1; take 2\")")) {
      assertThatThrownBy(() -> page.edit("replace", "box", "step.0", "text", "within lines {"))
          .hasMessageContaining("run into the next step");
      assertThat(page.view().unsaved()).isEmpty();
    }
  }

  @Test
  void everyStepOfTheLanguageIsAddedWithAFormThatSpellsIt() throws IOException {
    // These need something that this method lacks.
    Set<String> unfinished =
        Set.of("merge", "ignore", "match", "renest", "apply", "include", "union", "let");
    try (Page page = open("@Steps(\"\")")) {
      for (String keyword : StepKind.keywords()) {
        Editing.Outcome outcome = page.edit("insert", "name", keyword);
        Boxes.Box box =
            outcome.view().boxes().stream()
                .filter(each -> each.id().equals(outcome.box()))
                .findFirst()
                .orElseThrow();
        String spelt =
            new Gson()
                .toJsonTree(box).getAsJsonObject().getAsJsonArray("parts").asList().stream()
                    .map(part -> part.getAsJsonObject())
                    .filter(
                        part ->
                            !part.get("isOptional").getAsBoolean()
                                || !part.get("value").getAsString().isEmpty())
                    .map(
                        part ->
                            part.get("before").getAsString()
                                + part.get("value").getAsString()
                                + part.get("after").getAsString())
                    .collect(Collectors.joining("", keyword, ""));

        assertThat(spelt).isEqualToIgnoringWhitespace(box.text());
        assertThat(box.messages())
            .as(box.text())
            .noneMatch(
                each ->
                    unfinished.contains(keyword) ? each.code().equals("syntax") : each.isError());
        page.edit("undo");
      }
    }
  }

  @Test
  void aSaveNeverWritesOverAChangeOnDisk() throws IOException {
    try (Page page = open("@Steps(\"take 1\")")) {
      String original = page.read(SALES);
      page.edit("replace", "box", "step.0", "text", "take 2");
      Page.write(folder, SALES, original.replace("take 1", "take 3"));

      assertThatThrownBy(() -> page.edit("save")).hasMessageContaining("changed on disk");
      assertThat(page.read(SALES)).contains("take 3");
      assertThat(textsOf(page.edit("resolve", "file", SALES, "flag", false).view().boxes()))
          .containsExactly("take 3");
      assertThat(textsOf(page.edit("undo").view().boxes())).containsExactly("take 2");
    }
  }

  @Test
  void choicesOfALaterVersionAreNotTouched() throws IOException {
    Page.write(folder, "tenon-studio.json", "{\"version\": 2}");
    try (Page page = open("@Steps(\"take 1\")")) {
      assertThat(page.view().notices()).singleElement().asString().contains("version 2");
      assertThatThrownBy(() -> page.feed("sales", "a.csv")).hasMessageContaining("version 2");
    }
  }
}
