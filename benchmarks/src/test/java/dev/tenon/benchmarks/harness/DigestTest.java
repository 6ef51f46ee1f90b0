package dev.tenon.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DigestTest {
  private static final Side PEER = new Side("the peer", "peer", false);
  private static final Total A = new Total("a", 1, 0.3);
  private static final Total B = new Total("b", 2, 5);

  public record Total(String key, long count, double sum) {}

  private static void requireSame(List<Total> first, List<Total> answer) {
    Digest.of(first).requireSame(PEER, Digest.of(answer));
  }

  @Test
  void figuresMustStayWithTheirKeys() {
    List<Total> swapped = List.of(new Total("a", 1, 5), new Total("b", 2, 0.3));

    assertThatThrownBy(() -> requireSame(List.of(A, B), swapped))
        .hasMessageContaining("Total[key=");
  }

  @Test
  void orderAndTheLastDigitsAreFree() {
    List<Total> answer = List.of(B, new Total("a", 1, 0.1 + 0.2));

    assertThatCode(() -> requireSame(List.of(A, B), answer)).doesNotThrowAnyException();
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
    assertThatThrownBy(() -> requireSame(List.of(A, B), List.of(A, wrong)))
        .hasMessageStartingWith("the peer gave another answer");
  }

  @Test
  void missingRowsAreRefused() {
    assertThatThrownBy(() -> requireSame(List.of(A, B), List.of(A)))
        .hasMessage("the peer gave 1 rows, and the first side 2");
    assertThatThrownBy(() -> requireSame(List.of(), List.of()))
        .hasMessage("the peer gave 0 rows, and the first side 0");
  }
}
