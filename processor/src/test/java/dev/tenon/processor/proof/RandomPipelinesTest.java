package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.processor.proof.oracle.Pipeline;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Generated code gives the rows, order, types and problems that the reference does. */
class RandomPipelinesTest {
  private static final int USUAL_COUNT = 100;

  @TestFactory
  Stream<DynamicTest> agreeWithTheReference() {
    return Effort.seeds("tenon.pipelines", USUAL_COUNT, 100)
        .map(seeds -> dynamicTest("from seed " + seeds.get(0), () -> compare(seeds)));
  }

  private static void compare(List<Long> seeds) {
    Comparison comparison = new Comparison();
    List<Comparison.Difference> differences =
        comparison.differences(seeds.stream().map(Pipeline::random).map(Program::of).toList());

    assertThat(differences)
        .withFailMessage(
            () ->
                differences.size()
                    + " pipelines differ.\n\n"
                    + differences.stream()
                        .limit(3)
                        .map(each -> Comparison.shrunk(each).toString())
                        .collect(Collectors.joining("\n\n")))
        .isEmpty();
    if (seeds.size() >= USUAL_COUNT) {
      // Agreement on nothing would prove nothing.
      assertThat(comparison.comparedShare()).isGreaterThan(0.85);
      assertThat(comparison.shareWithRows()).isGreaterThan(0.5);
    }
  }
}
