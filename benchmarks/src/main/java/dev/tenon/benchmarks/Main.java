package dev.tenon.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.tenon.benchmarks.harness.Report;
import dev.tenon.benchmarks.harness.Rounds;
import dev.tenon.benchmarks.harness.Workload;
import dev.tenon.benchmarks.mapping.MappingWorkload;
import dev.tenon.benchmarks.questions.CsvWorkload;
import dev.tenon.benchmarks.questions.Question;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Checks and times workloads. Its arguments are the number of rounds, then any workloads' names.
 */
public final class Main {
  private static final int TABLE_ROWS = 5_000_000;

  private Main() {}

  public static void main(String[] args) throws Exception {
    Map<String, Workload> workloads = new LinkedHashMap<>();
    workloads.put("mapping", new MappingWorkload());
    for (Question<?> question : Question.ALL) {
      workloads.put(
          question.name() + "-csv", new CsvWorkload(question, Path.of("target"), TABLE_ROWS));
    }
    List<String> names = Stream.of(args).skip(1).toList();
    if (args.length == 0
        || !args[0].matches("[1-9][0-9]{0,2}")
        || !workloads.keySet().containsAll(names)) {
      System.err.println(
          "Give the rounds, from 1 to 999, and any of the workloads "
              + workloads.keySet()
              + ", not "
              + List.of(args));
      System.exit(2);
    }
    int rounds = Integer.parseInt(args[0]);

    System.out.printf(
        "Java %s, %d cores. Medians of %d rounds (least to greatest).%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors(), rounds);
    for (String name : names.isEmpty() ? workloads.keySet() : names) {
      Workload workload = requireNonNull(workloads.get(name));
      System.out.printf("%n%s: %s%n", name, workload.title());
      workload.checkAnswers();
      System.out.printf("The answers agree.%n%n");
      System.out.print(Report.of(workload.comparisons(), Rounds.run(workload, rounds)));
    }
  }
}
