package dev.tenon.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import dev.tenon.benchmarks.mapping.MappingWorkload;
import dev.tenon.benchmarks.questions.CsvWorkload;
import dev.tenon.benchmarks.questions.Question;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Benchmark;

/** The benchmarks' sides, on small data and with nothing timed. */
class WorkloadsTest {
  @TempDir static Path folder;

  static Stream<Workload> workloads() {
    return Stream.concat(
        Stream.of(new MappingWorkload()),
        Question.ALL.stream().map(question -> new CsvWorkload(question, folder, 20_000)));
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void theSidesAgree(Workload workload) {
    assertThatCode(workload::checkAnswers).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void theComparisonsNameExactlyTheMethodsThatJmhRuns(Workload workload) {
    Stream<String> named =
        workload.comparisons().stream()
            .flatMap(comparison -> Stream.of(comparison.tenon(), comparison.peer()))
            .map(Side::method);

    assertThat(Stream.of(workload.benchmark().getMethods()))
        .filteredOn(method -> method.isAnnotationPresent(Benchmark.class))
        .extracting(Method::getName)
        .hasSameElementsAs(named.toList());
  }
}
