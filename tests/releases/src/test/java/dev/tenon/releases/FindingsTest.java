package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FindingsTest {
  private static final Findings FINDINGS =
      new Findings("1 api io", Map.of("Csv.of()", "removed"), Set.of("SlowTest"));

  @Test
  void anAcceptedFailurePasses() {
    assertThatCode(() -> verify("# Why.\n\n1 api io: Csv.of()\n  It was wrong.\n"))
        .doesNotThrowAnyException();
  }

  @Test
  void anEntryHoldsForOneCheckOfOneRelease() {
    assertThatThrownBy(() -> verify("2 api io: Csv.of()\n  It was wrong.\n"))
        .hasMessageContaining("1 api io: Csv.of()\n    removed");
  }

  @Test
  void anEntryNeedsAReason() {
    assertThatThrownBy(() -> verify("1 api io: Csv.of()\n"))
        .hasMessage("No indented reason follows 1 api io: Csv.of()");
  }

  @Test
  void anEntryThatIsNotNeededFailsUnlessItsTestWasSkipped() {
    Set<String> accepted =
        Set.of("1 api io: Csv.of()", "1 api io: Json.of()", "1 api io: SlowTest > one()");

    assertThatThrownBy(() -> FINDINGS.verify(accepted))
        .hasMessageContaining("Json.of()\n    is accepted, but does not fail")
        .hasMessageNotContaining("SlowTest");
  }

  private static void verify(String acceptedChanges) {
    FINDINGS.verify(AcceptedChanges.parse(acceptedChanges));
  }
}
