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

/** An {@link Order} to an {@link Invoice}. Only Tenon checks the order for nulls. */
public final class MappingWorkload {
  private static final Side HAND_WRITTEN = new Side("hand-written", "hand", false);
  private static final Side MAPSTRUCT = new Side("MapStruct", "mapstruct", false);
  private static final Side JACKSON = new Side("Jackson convertValue", "jackson", false);
  private static final List<Side> SIDES = List.of(Side.TENON, HAND_WRITTEN, MAPSTRUCT, JACKSON);
  private static final List<String> METHODS =
      List.of("tenon", "handWritten", "mapStruct", "convertValue");
  private static final List<Comparison> COMPARISONS =
      List.of(
          Comparison.time(Side.TENON, HAND_WRITTEN).atMost(1.05),
          Comparison.time(Side.TENON, MAPSTRUCT).atMost(1.05),
          Comparison.time(Side.TENON, JACKSON).atMost(0.1),
          Comparison.bytes(Side.TENON, HAND_WRITTEN).atMost(1),
          Comparison.bytes(Side.TENON, MAPSTRUCT).atMost(1));

  /** Checks, times and reports. Each sample is from a JVM of its own. */
  public void run(Settings settings) throws Exception {
    settings.out().printf("%nmapping: nested record to record%n");
    checkAnswers();
    Map<Side, List<Sample>> samples =
        Rounds.run(SIDES, settings, side -> Forks.time(MappingBenchmark.class, method(side)));
    settings
        .out()
        .printf(
            "%s%s",
            Report.figures("mapping", samples),
            Report.ratios(COMPARISONS, Map.of("mapping", samples)));
  }

  /** Runs every side's JMH method on every order, and throws if any two answers differ. */
  public void checkAnswers() throws ReflectiveOperationException {
    Digest tenon = answer(Side.TENON);
    for (Side side : SIDES) {
      tenon.requireSame(side, answer(side));
    }
  }

  private static String method(Side side) {
    return METHODS.get(SIDES.indexOf(side));
  }

  private static Digest answer(Side side) throws ReflectiveOperationException {
    MappingBenchmark benchmark = new MappingBenchmark();
    List<Invoice> invoices = new ArrayList<>();
    for (int order = 0; order < MappingBenchmark.ORDERS; order++) {
      invoices.add((Invoice) MappingBenchmark.class.getMethod(method(side)).invoke(benchmark));
    }
    return Digest.of(invoices);
  }
}
