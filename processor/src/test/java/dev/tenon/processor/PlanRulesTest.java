package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Each rule that saves work shows in the generated code, and none skips what can fail. */
class PlanRulesTest {
  private static String generated(String steps) {
    Fixture compiled =
        Fixture.compile(
            """
        import dev.tenon.Rows;
        import dev.tenon.annotations.*;
        import java.util.List;
        @Transforms interface Job {
          @Schema(skipUnused = true) record In(String name, int size, int spare, List<String> tags) {}
          record Out(String name) {}
          @Steps("%s") Rows<Out> run(Rows<In> rows);
        }
        """
                .formatted(steps));
    assertThat(compiled.errors()).isEmpty();
    // Comments and the outline quote the steps, and are no code.
    return (compiled.generatedSource("JobImpl") + compiled.generatedSource("JobImpl_Support"))
        .replaceAll("//.*|(?s)\"\"\".*\"\"\"", "");
  }

  /** The steps of the stage that reads the input's columns. */
  private static String firstLoop(String steps) {
    return from("static void ", steps);
  }

  private static String from(String method, String steps) {
    String source = generated(steps);
    int start = source.indexOf(method);
    return source.substring(start, source.indexOf("\n  }\n", start));
  }

  @Test
  void fieldsThatNothingNeedsAreNeitherParsedComputedNorKept() {
    String source = generated("add loud = upper(name); sort by size; remove loud");

    assertThat(source)
        .contains("return new int[] {0, 1};", "Row(String name, int size)")
        .doesNotContain("toUpperCase");
  }

  @Test
  void whatCanFailIsComputedThoughNothingNeedsIt() {
    assertThat(firstLoop("add twice = spare * 2; remove twice"))
        .contains("Numbers.multiply(spare, 2)");
  }

  @Test
  void aFilterGoesBeforeWorkThatItDoesNotNeed() {
    assertThat(firstLoop("set name = upper(name); explode tags; filter size > 3"))
        .containsSubsequence("size > 3", "toUpperCase", "for (String");
    assertThat(from("run(Columns columns", "set name = upper(name); filter size > 3"))
        .containsSubsequence("runAcceptsSize(columns, rows)", "rows.load(0)");
  }

  @Test
  void aFilterStaysBehindWhatItNeedsAndWhatCanFail() {
    assertThat(from("static boolean ", "set name = upper(name); filter length(name) > 3"))
        .containsSubsequence("toUpperCase", "> 3");
    assertThat(firstLoop("set name = toText(size * spare); filter size > 3"))
        .containsSubsequence("multiply", "size > 3");
    assertThat(firstLoop("explode tags; filter size * 2 > 3"))
        .containsSubsequence("for (String", "multiply");
  }

  @Test
  void aFilterGoesBeforeASortUnlessItCanFail() {
    assertThat(generated("sort by name; filter size > 3"))
        .containsSubsequence("runAcceptsSize(int size)", "size > 3");
    assertThat(firstLoop("sort by name; filter size * 2 > 3")).doesNotContain("> 3");
  }

  @Test
  void aTableIsProbedAheadWhereItsKeyIsAPlainField() {
    String totals = "aggregate by name { n = count() }; filter n > 1";

    assertThat(from("run(Columns columns", totals))
        .containsSubsequence("Probes.add(", "beforeFeeding", "JobImpl.feedRunByName(");
    assertThat(from("run(Columns columns", "set name = trim(name); " + totals))
        .doesNotContain("Probes");
  }
}
