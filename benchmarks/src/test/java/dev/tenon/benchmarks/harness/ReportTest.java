package dev.tenon.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final Side TENON = Side.TENON;
  private static final Side PEER = new Side("peer", "peer", false);
  private static final Side SLOW = new Side("slow", "slow", true);

  private static List<Sample> samples(double bytes, double... times) {
    return DoubleStream.of(times)
        .mapToObj(time -> new Sample(time, "ns/op", OptionalDouble.of(bytes)))
        .toList();
  }

  @Test
  void judgesTheMedianOfEachRoundsOwnRatio() {
    Map<Side, List<Sample>> samples = new LinkedHashMap<>();
    samples.put(TENON, samples(48, 10, 20, 90, 60));
    samples.put(PEER, samples(40, 20, 10, 100, 100));
    List<Comparison> comparisons =
        List.of(
            Comparison.time(TENON, PEER).atMost(0.75),
            Comparison.bytes(TENON, PEER).atMost(1),
            Comparison.time(TENON, SLOW));

    assertThat(Report.figures("map", samples) + Report.ratios(comparisons, Map.of("map", samples)))
        .isEqualToNormalizingWhitespace(
            """
            map: Tenon           40.0 (10.0 to 90.0) ns/op, 48 B/op
            map: peer            60.0 (10.0 to 100.0) ns/op, 40 B/op
            time: Tenon / peer   0.750 (0.500 to 2.000)  target 0.75: met
            bytes: Tenon / peer  1.200 (1.200 to 1.200)  target 1.0: MISSED
            """);
  }

  @Test
  void takesTheFasterPeerOfEachContestAndTheGeometricMean() {
    Map<String, Map<Side, List<Sample>>> results = new LinkedHashMap<>();
    results.put(
        "q1", Map.of(TENON, samples(0, 40, 40), PEER, samples(0, 10, 10), SLOW, samples(0, 80)));
    results.put(
        "q2", Map.of(TENON, samples(0, 1, 4), PEER, samples(0, 50, 50), SLOW, samples(0, 16)));

    assertThat(
            Report.ratios(
                List.of(Comparison.time(TENON, PEER, SLOW).atMost(1).noneAbove(2)), results))
        .isEqualToNormalizingWhitespace(
            """
            time: Tenon / the faster of peer and slow
              q1                   4.000 (4.000 to 4.000)  at most 2.0: MISSED
              q2                   0.156 (0.063 to 0.250)  at most 2.0: met
              geometric mean of 2  0.750 (0.500 to 1.000)  target 1.0: met
            """);
  }
}
