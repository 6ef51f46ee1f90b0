package dev.tenon.benchmarks.mapping;

import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Digest;
import dev.tenon.benchmarks.harness.Forks;
import dev.tenon.benchmarks.harness.Report;
import dev.tenon.benchmarks.harness.Rounds;
import dev.tenon.benchmarks.harness.Sample;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.harness.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A list of {@link Account}s to a list of {@link AccountDto}s, with nulls refused and passed on.
 */
public final class EntityWorkload {
  private static final Side HAND = new Side("hand-written", "hand", false);
  private static final Side TENON_PASSING = new Side("Tenon, nulls pass", "tenon", false);
  private static final Side HAND_PASSING = new Side("hand-written, nulls pass", "hand", false);
  private static final List<Side> SIDES = List.of(Side.TENON, HAND, TENON_PASSING, HAND_PASSING);
  private static final List<String> METHODS =
      List.of("tenon", "handWritten", "tenonPassing", "handWrittenPassing");
  private static final List<Comparison> COMPARISONS =
      List.of(
          Comparison.time(Side.TENON, HAND).atMost(1.05),
          Comparison.time(TENON_PASSING, HAND_PASSING).atMost(1.05),
          Comparison.bytes(Side.TENON, HAND).atMost(1.05),
          Comparison.bytes(TENON_PASSING, HAND_PASSING).atMost(1.05));

  private record Shown(String text) {}

  /** Checks, times and reports. Each sample is from a JVM of its own. */
  public void run(Settings settings) throws Exception {
    settings.out().printf("%nentities: a list of classes to a list of classes%n");
    checkAnswers();
    Map<Side, List<Sample>> samples =
        Rounds.run(
            SIDES,
            settings,
            side -> Forks.time(EntityBenchmark.class, METHODS.get(SIDES.indexOf(side))));
    settings
        .out()
        .printf(
            "%s%s",
            Report.figures("entities", samples),
            Report.ratios(COMPARISONS, Map.of("entities", samples)));
  }

  /** Runs every side's JMH method on every list, and throws if any two answers differ. */
  public void checkAnswers() throws ReflectiveOperationException {
    Digest tenon = answer(Side.TENON);
    for (Side side : SIDES) {
      tenon.requireSame(side, answer(side));
    }
  }

  private static Digest answer(Side side) throws ReflectiveOperationException {
    EntityBenchmark benchmark = new EntityBenchmark();
    List<Shown> answers = new ArrayList<>();
    while (answers.size() < EntityBenchmark.LISTS) {
      answers.add(
          new Shown(
              EntityBenchmark.class
                  .getMethod(METHODS.get(SIDES.indexOf(side)))
                  .invoke(benchmark)
                  .toString()));
    }
    return Digest.of(answers);
  }
}
