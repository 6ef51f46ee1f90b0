package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's jars have all of each release's API. */
class ApiIT {
  private static final String PLAN = "dev/tenon/spi/Plan";
  private static final String STEPS = "dev/tenon/annotations/Steps";

  private final Damage damage;

  ApiIT(@TempDir Path scratch) {
    damage = new Damage(scratch);
  }

  @ParameterizedTest
  @MethodSource("dev.tenon.releases.Release#all")
  void everyLibraryKeepsItsApi(Release release) throws IOException {
    assertThat(Api.libraries(release))
        .isNotEmpty()
        .allSatisfy(module -> Api.check(release, module, ClassPath.today()).verify());
  }

  @Test
  void failsWithoutAMethodThatGeneratedCodeCalls() throws IOException {
    assertThatThrownBy(check("runtime", damage.withoutMethod(PLAN, "sort"))::verify)
        .hasMessageContainingAll("dev.tenon.spi.Plan.sort(", "METHOD_REMOVED");
  }

  @Test
  void failsOnANewMethodThatUsersSinksLack() throws IOException {
    ClassPath today =
        damage.withAbstractMethod("tenon-runtime", "dev/tenon/Sink", OptionalInt.empty());

    assertThatThrownBy(check("runtime", today)::verify)
        .hasMessageContainingAll("dev.tenon.Sink.extra()", "METHOD_ADDED_TO_INTERFACE");
  }

  @Test
  void failsOnANewElementOfAnAnnotationWithNoDefault() throws IOException {
    ClassPath today = damage.withAbstractMethod("tenon-annotations", STEPS, OptionalInt.empty());

    assertThatThrownBy(check("annotations", today)::verify)
        .hasMessageContaining("dev.tenon.annotations.Steps.extra()");
  }

  @Test
  void allowsANewElementWithADefault() throws IOException {
    ClassPath today = damage.withAbstractMethod("tenon-annotations", STEPS, OptionalInt.of(1));

    assertThatCode(check("annotations", today)::verify).doesNotThrowAnyException();
  }

  @Test
  void allowsAChangeToInternals() throws IOException {
    ClassPath today = damage.withoutMethod("dev/tenon/internal/plan/PlanNode$Scan", "source");

    assertThatCode(check("runtime", today)::verify).doesNotThrowAnyException();
  }

  @Test
  void failsWithoutAJar() throws IOException {
    Release release = Release.first();
    assertThat(Api.libraries(release)).contains("integrations/jobs");
    ClassPath today = ClassPath.today().without("tenon-jobs");

    assertThatThrownBy(() -> Api.check(release, "integrations/jobs", today))
        .hasMessageStartingWith("tenon-jobs is not in");
  }

  private static Findings check(String module, ClassPath today) throws IOException {
    return Api.check(Release.first(), module, today);
  }
}
