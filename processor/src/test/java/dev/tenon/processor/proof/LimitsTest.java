package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.Rows;
import dev.tenon.processor.Fixture;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Steps as large as the stated limits work, and larger ones get a diagnostic. */
class LimitsTest {
  /**
   * A way to grow steps. They see {@code x = 1} and an absent {@code none}, and must set {@code x}.
   *
   * @param most the largest size within the limit
   * @param result what {@code x} becomes at that size
   */
  private record Growth(String name, int most, int result, IntFunction<String> steps) {}

  private static final List<Growth> GROWTHS =
      List.of(
          new Growth("brackets", 250, 1, n -> "set x = " + nested("(", n, "x", ")")),
          new Growth("sums", 250, 251, n -> "set x = x" + " + x".repeat(n)),
          new Growth("signs", 250, 1, n -> "set x = " + "-".repeat(n) + "x"),
          new Growth("calls", 250, 1, n -> "set x = " + nested("abs(", n, "x", ")")),
          new Growth(
              "optional calls", 248, 7, n -> "set x = " + nested("abs(", n, "none", ")") + " ?? 7"),
          new Growth("fallbacks", 250, 1, n -> "set x = " + "none ?? ".repeat(n) + "x"),
          new Growth("conditionals", 248, 1, n -> "set x = " + "x > 5 ? 0 : ".repeat(n) + "x"),
          new Growth("logic", 246, 7, n -> "set x = " + "none > 0 || ".repeat(n) + "x > 0 ? 7 : 0"),
          new Growth(
              "texts",
              248,
              249,
              n -> "add s = toText(x)\nset x = length(s" + " + s".repeat(n) + ")"),
          new Growth(
              "matches",
              250,
              1,
              n -> "set x = " + nested("match x { 0 -> 0, else -> ", n, "x", " }")),
          new Growth(
              "cases",
              250,
              2,
              n -> "set x = match x { " + items(n, i -> i + " -> " + 2 * i) + " }"),
          new Growth(
              "arguments", 250, 250, n -> "set x = greatest(" + items(n, i -> "x + " + i) + ")"),
          new Growth(
              "elements", 250, 250, n -> "set x = size([" + items(n, i -> "x + " + i) + "])"),
          new Growth("steps", 500, 501, n -> "set x = x + 1\n".repeat(n)),
          new Growth(
              "records",
              31,
              2,
              n ->
                  "nest x under p\n"
                      + "nest p under q; rename q -> p\n".repeat(n - 1)
                      + "set "
                      + "p.".repeat(n)
                      + "x = it + 1\nfuse x = "
                      + "p.".repeat(n)
                      + "x"),
          new Growth(
              "blocks",
              16,
              2,
              n ->
                  "nest x under p\n"
                      + "nest p under q; rename q -> p\n".repeat(n - 1)
                      + nested("within p {", n, "set x = x + 1", "}")
                      + "\nfuse x = "
                      + "p.".repeat(n)
                      + "x"));

  @TestFactory
  Stream<DynamicTest> withinALimit() {
    return GROWTHS.stream()
        .map(
            growth ->
                dynamicTest(
                    growth.name,
                    () -> {
                      Fixture compiled = compile(growth.steps.apply(growth.most));

                      assertThat(compiled.errors()).isEmpty();
                      assertThat(compiled.warnings()).isEmpty();
                      Object job = Records.construct(compiled.load("large.JobImpl"));
                      Object row = Records.construct(compiled.load("large.Job$In"), 1, null);
                      assertThat(Records.call(Records.method(job.getClass(), "run"), job, row))
                          .hasToString("Out[x=" + growth.result + "]");
                      Bytecode.assertNoHugeMethod(compiled);
                    }));
  }

  @TestFactory
  Stream<DynamicTest> pastALimit() {
    return GROWTHS.stream()
        .flatMap(
            growth ->
                Stream.of(growth.most + 6, growth.most * 8)
                    .map(
                        size ->
                            dynamicTest(
                                size + " " + growth.name,
                                () ->
                                    assertThat(compile(growth.steps.apply(size)).errors())
                                        .isNotEmpty()
                                        .allMatch(error -> error.startsWith("[limit]")))));
  }

  @Test
  void hundredsOfPipelinesFitInOneDescriptor() throws Exception {
    String steps =
        Program.annotation("distinct; deduplicate by s keep last; top 2 by n per s; sort by n");
    String methods =
        IntStream.range(0, 200)
            .mapToObj(i -> steps + "dev.tenon.Rows<R> m" + i + "(dev.tenon.Rows<R> rows);\n")
            .collect(Collectors.joining());
    Fixture compiled =
        Fixture.compile(Program.source("large", "record R(String s, int n) {}\n" + methods));

    assertThat(compiled.errors()).isEmpty();
    Object job = Records.construct(compiled.load("large.JobImpl"));
    Class<?> record = compiled.load("large.Job$R");
    Rows<Object> rows =
        Rows.of(
            List.of(
                Records.construct(record, "a", 3),
                Records.construct(record, "b", 2),
                Records.construct(record, "a", 1)));
    Rows<?> result = (Rows<?>) Records.call(Records.method(job.getClass(), "m199"), job, rows);
    assertThat(result.toList()).hasToString("[R[s=a, n=1], R[s=b, n=2]]");
  }

  /** A Java method has too few slots for them, so a stage takes the last ones in an array. */
  @Test
  void aStageCanLookIntoMoreTablesThanAMethodHasParameters() throws Exception {
    int count = 70;
    String steps =
        IntStream.range(0, count)
            .mapToObj(i -> "bring n -> m from other on s; set n = it + (m ?? 0); remove m")
            .collect(Collectors.joining("\n"));
    Fixture compiled =
        Fixture.compile(
            Program.source(
                "many",
                "record R(String s, int n) {}\n"
                    + Program.annotation(steps)
                    + "Rows<R> run(Rows<R> rows, Rows<R> other);"));

    assertThat(compiled.diagnostics()).isEmpty();
    Object job = Records.construct(compiled.load("many.JobImpl"));
    Rows<Object> rows = Rows.of(List.of(Records.construct(compiled.load("many.Job$R"), "a", 1)));
    Rows<?> result = (Rows<?>) Records.call(Records.method(job.getClass(), "run"), job, rows, rows);
    assertThat(result.toList()).hasToString("[R[s=a, n=" + (count + 1) + "]]");
  }

  private static Fixture compile(String steps) {
    return Fixture.compile(
        Program.source(
            "large",
            "record In(int x, Integer none) {}\nrecord Out(int x) {}\n"
                + Program.annotation(steps)
                + "Out run(In row);\n"));
  }

  private static String nested(String open, int depth, String middle, String close) {
    return open.repeat(depth) + middle + close.repeat(depth);
  }

  private static String items(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
  }
}
