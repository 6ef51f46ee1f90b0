package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a release compiled runs on today's jars, and gives the same values. */
class CompiledProgramsIT {
  private static final String PLAN = "dev/tenon/spi/Plan";

  private final Path scratch;
  private final Damage damage;

  CompiledProgramsIT(@TempDir Path scratch) {
    this.scratch = scratch;
    damage = new Damage(scratch);
  }

  static Stream<Arguments> suites() throws IOException {
    return Release.all().stream()
        .flatMap(release -> Suite.COMPILED.stream().map(suite -> Arguments.of(release, suite)));
  }

  @ParameterizedTest
  @MethodSource("suites")
  void runsOnTodaysJars(Release release, Suite suite) throws Exception {
    CompiledPrograms.check(release, suite, ClassPath.today(), scratch).verify();
  }

  @Test
  void aSampleFailsWithoutAMethodThatItCalls() throws Exception {
    Suite ticks = Suite.SAMPLES.only("samples.TicksSampleTest");

    assertThatThrownBy(check(ticks, damage.withoutMethod(PLAN, "fold"))::verify)
        .hasMessageContainingAll("TicksSampleTest", "NoSuchMethodError", "Plan.fold");
  }

  /** Had javac seen today's jars, this and the next would fail to compile, and not to link. */
  @Test
  void aFixtureFailsWithoutAMethodThatItCalls() throws Exception {
    Suite fixture = Suite.fixture("CollectionSteps");

    assertThatThrownBy(check(fixture, damage.withoutMethod(PLAN, "sort"))::verify)
        .hasMessageContainingAll("amountsCanBeParameters", "NoSuchMethodError", "Plan.sort");
  }

  @Test
  void theManualFailsWithoutAMethodThatItCalls() throws Exception {
    assertThatThrownBy(check(Suite.EXAMPLES, damage.withoutMethod(PLAN, "sort"))::verify)
        .hasMessageContainingAll("ExamplesTest", "NoSuchMethodError", "Plan.sort");
  }

  @Test
  void todaysProcessorTakesNoPart() throws Exception {
    Findings findings = check(Suite.fixture("CollectionSteps"), damage.refusingDesc());

    assertThat(findings.failures().keySet()).noneMatch(name -> name.endsWith("compiles cleanly"));
  }

  @Test
  void lineageFailsIfTheOutlineIsMisread() throws Exception {
    ClassPath today = damage.misreadingOutlines("copied:", "computed:");

    assertThatThrownBy(check(Suite.fixture("Lineages"), today)::verify)
        .hasMessageContainingAll("> Lineages >", "people.salary computed");
  }

  @Test
  void stepCountsFailIfTheOutlineIsMisread() throws Exception {
    ClassPath today = damage.misreadingOutlines("counted\n", "unknown\n");

    assertThatThrownBy(check(Suite.fixture("StepReports"), today)::verify)
        .hasMessageContaining("> StepReports >");
  }

  @Test
  void theCommandLineFailsWithoutAFlag() throws Exception {
    Suite json = Suite.COMMAND_LINE.only("cli.JsonTest");

    assertThatThrownBy(check(json, damage.renamingFlag("--at"))::verify)
        .hasMessageContainingAll("Unknown option", "--at");
  }

  @Test
  void aTestThatTheReleaseLacksIsNotPassedOver() throws IOException {
    Release release = Release.first();
    assertThat(release.module("sample-app")).isDirectory();
    Suite none = Suite.SAMPLES.only("nowhere.*");

    assertThatThrownBy(() -> check(none, ClassPath.today())).hasMessageContaining("tests run by");
  }

  private Findings check(Suite suite, ClassPath today) throws IOException, InterruptedException {
    return CompiledPrograms.check(Release.first(), suite, today, scratch);
  }
}
