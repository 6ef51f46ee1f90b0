package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.syntax.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must follow the table of steps. */
class StepKindTest {
  private static final Path PAGE_WORDS =
      Path.of("../runtime/src/main/resources/dev/tenon/internal/report/steps.tsv");

  /** A run makes its page without the processor, so the runtime has a copy. */
  @Test
  void thePageHasTheTablesTitlesAndHelp() throws IOException {
    List<String> lines =
        Stream.of(StepKind.values())
            .map(kind -> String.join("\t", "help", kind.keyword(), kind.title(), kind.help()))
            .toList();
    if (System.getProperty("tenon.rewriteSnapshots") != null) {
      Files.writeString(PAGE_WORDS, String.join("\n", lines) + "\n");
    }

    assertThat(Files.readAllLines(PAGE_WORDS))
        .as("steps.tsv, which -Dtenon.rewriteSnapshots writes")
        .isEqualTo(lines);
  }

  @ParameterizedTest
  @EnumSource
  void aStepThatIsBadlyWrittenIsKnownAndRefused(StepKind kind) {
    Script script = Script.parse(kind.keyword() + " )");

    assertThat(script.lines())
        .singleElement()
        .matches(line -> line.keyword().equals(kind.keyword()));
    assertThat(script.errors()).hasSize(1);
    assertThat(kind.usage()).startsWith(kind.keyword());
  }
}
