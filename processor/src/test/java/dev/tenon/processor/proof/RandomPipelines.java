package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.processor.proof.oracle.Pipeline;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * The tests that an engine gives the rows, order, types, problems and counts that the reference
 * does.
 */
public final class RandomPipelines {
  private static final int BATCH = 100;

  private RandomPipelines() {}

  /** The function is given the loader of each batch of compiled pipelines, before they run. */
  public static Stream<DynamicTest> on(
      int usualCount, Function<ClassLoader, List<Setting>> engines) {
    return Effort.seeds("tenon.pipelines", usualCount, BATCH)
        .map(
            seeds ->
                dynamicTest(
                    "from seed " + seeds.get(0),
                    () -> compare(seeds, new Comparison(engines), usualCount)));
  }

  private static void compare(List<Long> seeds, Comparison comparison, int usualCount) {
    List<Comparison.Difference> differences =
        comparison.differences(seeds.stream().map(Pipeline::random).map(Program::of).toList());

    assertThat(differences)
        .withFailMessage(
            () ->
                differences.size()
                    + " pipelines differ.\n\n"
                    + differences.stream()
                        .limit(3)
                        .map(each -> comparison.shrunk(each).toString())
                        .collect(Collectors.joining("\n\n")))
        .isEmpty();
    if (seeds.size() >= usualCount) {
      // Agreement on nothing would prove nothing.
      assertThat(comparison.comparedShare()).isGreaterThan(0.85);
      assertThat(comparison.shareWithRows()).isGreaterThan(0.5);
      assertThat(comparison.storedShares())
          .allSatisfy((setting, share) -> assertThat(share).as(setting).isGreaterThan(0.05));
    }
  }
}
