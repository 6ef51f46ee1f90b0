package dev.tenon.benchmarks.mapping;

import java.util.ArrayList;
import java.util.List;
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

/** Each operation maps the next of some seeded lists of 16 accounts. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class EntityBenchmark {
  /** A power of two, and few enough to stay in the cache. */
  static final int LISTS = 16;

  private final List<List<Account>> lists = new ArrayList<>();
  private final AccountMappers.Strict strict = new AccountMappers_StrictImpl();
  private final AccountMappers.Passing passing = new AccountMappers_PassingImpl();
  private int next;

  public EntityBenchmark() {
    Random random = new Random(1);
    while (lists.size() < LISTS) {
      lists.add(new ArrayList<>(Stream.generate(() -> Account.random(random)).limit(16).toList()));
    }
  }

  private List<Account> nextList() {
    return lists.get(next++ & (LISTS - 1));
  }

  @Benchmark
  public List<?> tenon() {
    return strict.toDtos(nextList());
  }

  @Benchmark
  public List<?> handWritten() {
    return AccountMappers.byHand(nextList());
  }

  @Benchmark
  public List<?> tenonPassing() {
    return passing.toDtos(nextList());
  }

  @Benchmark
  public List<?> handWrittenPassing() {
    return AccountMappers.byHandPassing(nextList());
  }
}
