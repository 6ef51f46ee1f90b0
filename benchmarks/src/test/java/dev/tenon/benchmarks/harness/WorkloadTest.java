package dev.tenon.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WorkloadTest {
  private static final Side PEER = new Side("peer", "peer", true);

  private final List<String> calls = new ArrayList<>();

  record Total(int sum) {}

  private Contest contest(String name, int peersSum) {
    return new Contest(name)
        .with(Side.TENON, () -> answer(name + " tenon", 1))
        .with(PEER, () -> answer(name + " peer", peersSum));
  }

  private List<Total> answer(String call, int sum) {
    calls.add(call);
    return List.of(new Total(sum));
  }

  private void run(Contest small, Contest full) throws Exception {
    new Workload(
            "",
            List.of(Comparison.time(Side.TENON, PEER)),
            () -> List.of(small),
            () -> List.of(full))
        .run(new Settings(3, 2, Set.of("tenon", "peer"), new PrintWriter(new StringWriter())));
  }

  @Test
  void sidesTakeTurnsAndSlowOnesSitOut() throws Exception {
    run(contest("small", 1), contest("full", 1));

    assertThat(calls)
        .containsExactly(
            "small tenon",
            "small peer",
            "full tenon",
            "full peer",
            "full peer",
            "full tenon",
            "full tenon");
  }

  @Test
  void aWrongAnswerAtEitherSizeEndsTheRun() {
    assertThatThrownBy(() -> run(contest("small", 2), contest("full", 1)))
        .hasMessageContaining("another answer");
    assertThat(calls).doesNotContain("full tenon");
    assertThatThrownBy(() -> run(contest("small", 1), contest("full", 2)))
        .hasMessageContaining("another answer");
  }
}
