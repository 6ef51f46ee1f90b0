package dev.tenon.benchmarks.mapping;

import dev.tenon.benchmarks.harness.Answers;
import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An {@link Order} to an {@link Invoice}. Only Tenon checks the order for nulls. */
public final class MappingWorkload implements Workload {
  private static final Side TENON = new Side("Tenon", "tenon");
  private static final Side HAND_WRITTEN = new Side("hand-written", "handWritten");
  private static final Side MAPSTRUCT = new Side("MapStruct", "mapStruct");
  private static final Side JACKSON = new Side("Jackson convertValue", "convertValue");

  @Override
  public String title() {
    return "nested record to record";
  }

  @Override
  public Class<?> benchmark() {
    return MappingBenchmark.class;
  }

  @Override
  public List<Comparison> comparisons() {
    return List.of(
        Comparison.time(TENON, HAND_WRITTEN).atMost(1.05),
        Comparison.time(TENON, MAPSTRUCT).atMost(1.05),
        Comparison.time(TENON, JACKSON).atMost(0.1),
        Comparison.bytes(TENON, HAND_WRITTEN).atMost(1),
        Comparison.bytes(TENON, MAPSTRUCT).atMost(1));
  }

  @Override
  public void checkAnswers() {
    MappingBenchmark sides = new MappingBenchmark();
    List<Invoice> tenon = answer(sides::tenon);
    Answers.requireSame(HAND_WRITTEN, tenon, answer(sides::handWritten));
    Answers.requireSame(MAPSTRUCT, tenon, answer(sides::mapStruct));
    Answers.requireSame(JACKSON, tenon, answer(sides::convertValue));
  }

  private static List<Invoice> answer(Supplier<Invoice> side) {
    return Stream.generate(side).limit(MappingBenchmark.ORDERS).toList();
  }
}
