package dev.tenon.benchmarks.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Interleaves a workload's sides. JMH would run all the forks of one side and then those of the
 * next, so that a busy minute on the machine would fall on one side alone.
 */
public final class Rounds {
  private static final String BYTES_PER_OPERATION = "gc.alloc.rate.norm";

  private Rounds() {}

  /** Each side's sample from each round. A round runs every side once, in a new JVM. */
  public static Map<Side, List<Sample>> run(Workload workload, int rounds) throws RunnerException {
    Map<Side, List<Sample>> samples = new LinkedHashMap<>();
    List<Side> order =
        workload.comparisons().stream()
            .flatMap(comparison -> Stream.of(comparison.tenon(), comparison.peer()))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    for (int round = 0; round < rounds; round++) {
      for (Side side : order) {
        samples.computeIfAbsent(side, unused -> new ArrayList<>()).add(fork(workload, side));
      }
      // Back and forth, so that a machine that slows down or speeds up favours no side.
      Collections.reverse(order);
    }
    return samples;
  }

  private static Sample fork(Workload workload, Side side) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(workload.benchmark().getName() + "." + side.method()) + "$")
            .forks(1)
            .jvmArgsAppend("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    workload.parameters().forEach(options::param);
    if (workload.comparisons().stream().anyMatch(c -> c.quantity() == Comparison.Quantity.BYTES)) {
      options.addProfiler(GCProfiler.class);
    }
    RunResult result = new Runner(options.build()).runSingle();
    Result<?> time = result.getPrimaryResult();
    Result<?> bytes = result.getSecondaryResults().get(BYTES_PER_OPERATION);
    return new Sample(
        median(time),
        time.getScoreUnit(),
        // Rounded, as JMH's own few allocations are spread over the operations.
        bytes == null ? OptionalDouble.empty() : OptionalDouble.of(Math.rint(median(bytes))));
  }

  private static double median(Result<?> iterations) {
    return iterations.getStatistics().getPercentile(50);
  }
}
