package dev.tenon.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final List<Example> examples = new ArrayList<>();

  @TempDir Path folder;

  @BeforeAll
  static void readTheManual() throws IOException {
    for (String page : List.of("steps.md", "expressions.md", "coming-from.md")) {
      List<Example> found = Page.examples(Path.of("..", "docs", page));
      assertThat(found).as(page).isNotEmpty();
      examples.addAll(found);
    }
  }

  @TestFactory
  Stream<DynamicTest> everyExampleDoesWhatTheManualSays() throws Exception {
    Map<Example, Outcome> outcomes = Build.outcomes(examples, folder);
    return examples.stream()
        .map(example -> dynamicTest(example.place(), () -> check(example, outcomes.get(example))));
  }

  private static void check(Example example, Outcome outcome) {
    String context = example.place() + ": " + example.steps() + "\n" + outcome.compilerMessages();
    if (example.cell() == null) {
      assertThat(outcome.parts()).as(context).isEqualTo(example.promised());
    } else if (example.cell().isEmpty()) {
      assertThat(outcome.parts()).as(context).containsOnlyKeys("gives");
    } else {
      assertThat(outcome.cell()).as(context).isEqualTo(example.cell());
    }
  }
}
