package dev.tenon.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnswersTest {
  private static final Side PEER = new Side("the peer", "peer");
  private static final Total A = new Total("a", 1, 0.3);
  private static final Total B = new Total("b", 2, 5);

  public record Total(String key, long count, double sum) {}

  @Test
  void orderAndTheLastDigitsAreFree() {
    List<Total> answer = List.of(B, new Total("a", 1, 0.1 + 0.2));

    assertThatCode(() -> Answers.requireSame(PEER, List.of(A, B), answer))
        .doesNotThrowAnyException();
  }

  static Stream<Total> wrongRows() {
    return Stream.of(
        new Total("c", 2, 5),
        new Total("b", 3, 5),
        new Total("b", 2, 5.00001),
        new Total("b", 2, Double.NaN));
  }

  @ParameterizedTest
  @MethodSource("wrongRows")
  void anyOtherDifferenceIsRefused(Total wrong) {
    assertThatThrownBy(() -> Answers.requireSame(PEER, List.of(A, B), List.of(A, wrong)))
        .hasMessageStartingWith("Tenon gave [b, 2, 5.0], and the peer [");
  }

  @Test
  void missingRowsAreRefused() {
    assertThatThrownBy(() -> Answers.requireSame(PEER, List.of(A, B), List.of(A)))
        .hasMessage("Tenon gave 2 rows, and the peer 1");
    assertThatThrownBy(() -> Answers.requireSame(PEER, List.of(), List.of()))
        .hasMessage("Tenon gave 0 rows, and the peer 0");
  }
}
