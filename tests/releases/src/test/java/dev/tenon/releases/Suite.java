package dev.tenon.releases;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some of a release's own tests, which use Tenon as a user's program does and check the values.
 *
 * @param tests as a {@link TestRun} takes them
 */
record Suite(String module, Kind kind, List<String> tests, List<String> options) {

  /** Where the program is. */
  enum Kind {
    /** In the module's main code, and in its tests. */
    SAMPLE,
    /** In the tests alone, as the module's main code is Tenon. */
    INTEGRATION,
    /** The tests compile it as they run. */
    HARNESS
  }

  static final Suite FIXTURES = of("processor", Kind.HARNESS, "processor", "FixturesTest");
  static final Suite EXAMPLES = of("manual", Kind.HARNESS, "manual", "steps.ExamplesTest");
  static final Suite SAMPLES = of("sample-app", Kind.SAMPLE, "samples", "*").and("reference.*");
  static final Suite COMMAND_LINE = integration("cli", "CsvTest", "JsonTest", "WorkbookTest");

  /**
   * One test has all the random pipelines, so accepting a change in one would hide the rest. They
   * start after seed 26, whose quotient 0.1.0 gave as 1E+3, and 30, which draws the warning {@code
   * ignores-element}.
   */
  private static final Suite PIPELINES =
      FIXTURES
          .and("processor.proof.RandomPipelinesTest", "processor.proof.RandomLineageTest")
          .with("-Dtenon.seed=31");

  private static final Suite SERVICE = of("sample-service", Kind.SAMPLE, "samples", "*");
  private static final Suite SPARK =
      of("sample-spark", Kind.SAMPLE, "samples", "*")
          .with(System.getProperty("tenon.sparkOptions", "").split(" ", -1));

  /** The longest come first, so that the threads end together. */
  static final List<Suite> COMPILED =
      List.of(
          PIPELINES,
          SPARK,
          EXAMPLES,
          SAMPLES,
          COMMAND_LINE,
          SERVICE,
          integration(
              "io",
              "JsonSchemaTest",
              "JsonShapesTest",
              "LinesTest",
              "NestedColumnsTest",
              "RoundTripTest",
              "UnusedColumnsTest",
              "ValidationTest"),
          integration("excel", "UnusedColumnsTest", "WritingTest"),
          integration("jdbc", "ChildrenTest", "QueryTest", "UpsertTest"),
          integration("parquet", "ParquetTest"),
          integration("micrometer", "RunMetersTest"),
          integration("openlineage", "LineageEventsTest"));

  static final List<Suite> RECOMPILED =
      List.of(
          PIPELINES,
          SPARK,
          EXAMPLES.and(
              "manual.blocks.JavaBlocksTest#everyBlockCompilesWithoutAWarning",
              "manual.blocks.GettingStartedTest#theProgramPrintsWhatThePageShows"),
          SAMPLES,
          SERVICE);

  private static Suite integration(String name, String... tests) {
    return of("integrations/" + name, Kind.INTEGRATION, name, tests);
  }

  private static Suite of(String module, Kind kind, String subpackage, String... tests) {
    return new Suite(module, kind, List.of(), List.of())
        .and(Stream.of(tests).map(test -> subpackage + "." + test).toArray(String[]::new));
  }

  /** Adds tests, named from below {@code dev.tenon}. */
  private Suite and(String... more) {
    Stream<String> added = Stream.of(more).map(test -> "dev.tenon." + test);
    return new Suite(module, kind, Stream.concat(tests.stream(), added).toList(), options);
  }

  Suite only(String test) {
    return new Suite(module, kind, List.of(), options).and(test);
  }

  Suite with(String... jvmOptions) {
    return new Suite(
        module, kind, tests, Stream.concat(options.stream(), Stream.of(jvmOptions)).toList());
  }

  static Suite fixture(String name) {
    return FIXTURES.with("-Dtenon.fixture=" + name);
  }

  TestRun on(ClassPath classPath, Release release) throws IOException {
    // The command line's jar turns Log4j off, and Spark cannot start without it.
    ClassPath jars =
        module.equals(COMMAND_LINE.module) ? classPath : classPath.without("tenon-cli");
    return new TestRun(
        jars.then(release.libraries(module)), tests, options, release.module(module));
  }

  @Override
  public String toString() {
    return module;
  }
}
