package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.model.FunctionKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must follow the table of functions. */
class FunctionKindTest {

  /**
   * The build runs the manual's examples, so each function is also checked, written as Java and
   * run.
   */
  @ParameterizedTest
  @EnumSource
  void theManualHasAnExample(FunctionKind function) throws IOException {
    assertThat(Files.readAllLines(Path.of("../docs/expressions.md")))
        .anyMatch(
            line ->
                line.startsWith("| `" + function.word() + "(")
                    && line.indexOf(function.word() + "(", function.word().length() + 3) > 0);
  }
}
