package dev.tenon.manual.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.manual.Manual;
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

/** Runs the {@code example} blocks, and the tables that follow them. */
class ExamplesTest {
  private static final List<Example> examples = new ArrayList<>();

  @TempDir Path folder;

  @BeforeAll
  static void readTheManual() throws IOException {
    for (Path page : Manual.pages()) {
      if (!Manual.blocks(page, "example").isEmpty()) {
        List<Example> found = Page.examples(page);
        assertThat(found).as(page.toString()).isNotEmpty();
        examples.addAll(found);
      }
    }
    assertThat(examples).isNotEmpty();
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
