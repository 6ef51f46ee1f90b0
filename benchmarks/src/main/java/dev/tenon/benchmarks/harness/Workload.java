package dev.tenon.benchmarks.harness;

import java.util.List;
import java.util.Map;

/** One job that several sides do, each in a method of one JMH class. */
public interface Workload {
  /** What is timed, for the report. */
  String title();

  /** The JMH class. */
  Class<?> benchmark();

  /** The values of the JMH class's parameters. */
  default Map<String, String> parameters() {
    return Map.of();
  }

  /** The ratios to report. Every side that they name is timed. */
  List<Comparison> comparisons();

  /** Makes the input, runs every side on it once, and throws if any two answers differ. */
  void checkAnswers() throws Exception;
}
