package dev.tenon.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times work that is too short for the clock, under JMH. */
public final class Forks {
  private static final String BYTES_PER_OPERATION = "gc.alloc.rate.norm";

  private Forks() {}

  /** Runs one method of a JMH class in a new JVM. */
  public static Sample time(Class<?> benchmark, String method) throws RunnerException {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                    .forks(1)
                    .jvmArgs("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    Result<?> time = result.getPrimaryResult();
    Result<?> bytes = requireNonNull(result.getSecondaryResults().get(BYTES_PER_OPERATION));
    // Rounded, as JMH's own few allocations are spread over the operations.
    return new Sample(
        median(time), time.getScoreUnit(), OptionalDouble.of(Math.rint(median(bytes))));
  }

  private static double median(Result<?> iterations) {
    return iterations.getStatistics().getPercentile(50);
  }
}
