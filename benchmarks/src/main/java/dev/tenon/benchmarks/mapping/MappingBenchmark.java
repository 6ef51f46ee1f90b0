package dev.tenon.benchmarks.mapping;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each operation maps the next of some seeded orders, so that no side meets a constant. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class MappingBenchmark {
  /** A power of two, and few enough to stay in the cache, whose misses would hide the mappers. */
  static final int ORDERS = 256;

  private final Order[] orders;
  private final TenonMapper tenon = new TenonMapperImpl();
  private final MapStructMapper mapStruct = new MapStructMapperImpl();
  private final ObjectMapper jackson =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private int next;

  public MappingBenchmark() {
    Random random = new Random(1);
    orders = Stream.generate(() -> Order.random(random)).limit(ORDERS).toArray(Order[]::new);
  }

  private Order nextOrder() {
    return orders[next++ & (ORDERS - 1)];
  }

  @Benchmark
  public Invoice tenon() {
    return tenon.invoice(nextOrder());
  }

  @Benchmark
  public Invoice handWritten() {
    return HandWritten.invoice(nextOrder());
  }

  @Benchmark
  public Invoice mapStruct() {
    return mapStruct.invoice(nextOrder());
  }

  // Jackson has far more code to compile before it reaches its speed.
  @Benchmark
  @Warmup(iterations = 3, time = 1)
  public Invoice convertValue() {
    return jackson.convertValue(nextOrder(), Invoice.class);
  }
}
