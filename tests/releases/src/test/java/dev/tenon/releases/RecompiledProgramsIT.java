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

/** A release's programs compile today with no new warning, and give the same values. */
class RecompiledProgramsIT {
  private static final Suite TICKS = Suite.SAMPLES.only("samples.TicksSampleTest");
  private static final Suite FIXTURE = Suite.fixture("CollectionSteps");

  private final Path scratch;
  private final Damage damage;

  RecompiledProgramsIT(@TempDir Path scratch) {
    this.scratch = scratch;
    damage = new Damage(scratch);
  }

  static Stream<Arguments> suites() throws IOException {
    return Release.all().stream()
        .flatMap(release -> Suite.RECOMPILED.stream().map(suite -> Arguments.of(release, suite)));
  }

  @ParameterizedTest
  @MethodSource("suites")
  void compilesAndRunsToday(Release release, Suite suite) throws Exception {
    RecompiledPrograms.check(release, suite, ClassPath.today(), scratch).verify();
  }

  @Test
  void aSampleFailsIfAStepIsRefused() throws IOException {
    assertThat(Release.first().module("sample-app")).isDirectory();
    ClassPath today = damage.refusingDesc();

    assertThatThrownBy(() -> check(TICKS, today))
        .hasMessageContainingAll("Ticks.java", "error: ", "top $k by price desc");
  }

  @Test
  void aSampleFailsIfAStepChanges() throws Exception {
    assertThatThrownBy(check(TICKS, damage.reversingDesc())::verify)
        .hasMessageContainingAll("recompiled sample-app: TicksSampleTest", "Assertion");
  }

  @Test
  void aSampleFailsOnANewWarning() throws Exception {
    assertThatThrownBy(check(TICKS, damage.withDeprecated("dev/tenon/Rows", "toList"))::verify)
        .hasMessageContaining("warning: [deprecation] toList()");
  }

  @Test
  void aFixtureFailsIfAStepIsRefused() throws Exception {
    assertThatThrownBy(check(FIXTURE, damage.refusingDesc())::verify)
        .hasMessageContaining("CollectionSteps > compiles cleanly");
  }

  @Test
  void aFixtureFailsIfAStepChanges() throws Exception {
    assertThatThrownBy(check(FIXTURE, damage.reversingDesc())::verify)
        .hasMessageContaining("CollectionSteps > aWindowKeepsTheRowsInTheirOrder");
  }

  @Test
  void theManualFailsIfAStepChanges() throws Exception {
    assertThatThrownBy(check(Suite.EXAMPLES, damage.reversingDesc())::verify)
        .hasMessageContainingAll("> steps.md:", " desc", "gives");
  }

  private Findings check(Suite suite, ClassPath today) throws IOException, InterruptedException {
    return RecompiledPrograms.check(Release.first(), suite, today, scratch);
  }
}
