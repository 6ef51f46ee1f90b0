package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated code silences a warning only where the user's declarations give cause for it. */
class SuppressedWarningsTest {
  private static Fixture compile(String annotation) {
    return Fixture.compile(
        """
        package app;
        import dev.tenon.Rows;
        import dev.tenon.annotations.*;
        @Transforms
        public interface Job {
          record Item(String name) {}
          %s static String tidy(String text) { return text.strip(); }
          @Steps("set name = tidy(it); distinct")
          Rows<Item> run(Rows<Item> items);
        }
        """
            .formatted(annotation));
  }

  @Test
  void plainDeclarationsNeedNone() {
    Fixture compiled = compile("");

    assertThat(compiled.diagnostics()).isEmpty();
    assertThat(compiled.generatedSource("app.JobImpl")).doesNotContain("SuppressWarnings");
  }

  @ParameterizedTest
  @CsvSource({"@Deprecated, deprecation", "@Deprecated(forRemoval = true), removal"})
  void aDeprecatedMethodNeedsOne(String annotation, String warning) {
    Fixture compiled = compile(annotation);

    assertThat(compiled.diagnostics()).isEmpty();
    assertThat(compiled.generatedSource("app.JobImpl"))
        .containsOnlyOnce("@SuppressWarnings")
        .contains("@SuppressWarnings(\"" + warning + "\")");
  }
}
