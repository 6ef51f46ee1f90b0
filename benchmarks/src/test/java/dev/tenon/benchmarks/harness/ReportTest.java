package dev.tenon.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final Side TENON = new Side("Tenon", "tenon");
  private static final Side PEER = new Side("peer", "peer");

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
            Comparison.time(PEER, TENON));

    assertThat(Report.of(comparisons, samples))
        .isEqualToNormalizingWhitespace(
            """
            Tenon                40.0 (10.0 to 90.0) ns/op, 48 B/op
            peer                 60.0 (10.0 to 100.0) ns/op, 40 B/op

            time: Tenon / peer   0.750 (0.500 to 2.000)  target 0.75: met
            bytes: Tenon / peer  1.200 (1.200 to 1.200)  target 1.0: MISSED
            time: peer / Tenon   1.389 (0.500 to 2.000)
            """);
  }
}
