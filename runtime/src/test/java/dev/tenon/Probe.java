package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A source of the numbers from 1, each on the line of that number, that notes how it is used. */
final class Probe implements Source<Long> {
  final AtomicInteger opened = new AtomicInteger();
  final AtomicInteger closed = new AtomicInteger();
  final AtomicLong reads = new AtomicLong();
  final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private final int splitCount;
  private final long rowsInSplit;
  private final Script script;

  /** What a reader does on reaching a number. */
  interface Script {
    void at(long number, Output<Long> output) throws IOException;
  }

  Probe(int splitCount, long rowsInSplit) {
    this(splitCount, rowsInSplit, (number, output) -> output.row(number, number));
  }

  Probe(int splitCount, long rowsInSplit, Script script) {
    this.splitCount = splitCount;
    this.rowsInSplit = rowsInSplit;
    this.script = script;
  }

  static Probe endless(int splitCount) {
    return new Probe(splitCount, 1L << 36);
  }

  static Script rejecting(LongPredicate bad) {
    return (number, output) -> {
      if (bad.test(number)) {
        output.reject(List.of(problem(number)));
      } else {
        output.row(number, number);
      }
    };
  }

  static Script failingAt(long last, Exception failure) {
    return (number, output) -> {
      if (number == last) {
        Probe.<RuntimeException>throwUndeclared(failure);
      }
      output.row(number, number);
    };
  }

  /** Throws as Kotlin code and Lombok's {@code @SneakyThrows} do. */
  @SuppressWarnings("unchecked")
  static <E extends Throwable> void throwUndeclared(Throwable failure) throws E {
    throw (E) failure;
  }

  static Problem problem(long line) {
    return Problem.of("unlucky", "n", Long.toString(line), "is unlucky").at("", line);
  }

  static List<Long> upTo(long last) {
    return LongStream.rangeClosed(1, last).boxed().toList();
  }

  Rows<Long> rows() {
    return Rows.from(this);
  }

  void assertReleased() {
    assertThat(closed).as("readers closed").hasValue(opened.get());
    assertThat(threads).filteredOn(Thread::isAlive).isSubsetOf(Thread.currentThread());
  }

  @Override
  public List<Split<Long>> splits() {
    return IntStream.range(0, splitCount).<Split<Long>>mapToObj(Part::new).toList();
  }

  private final class Part implements Split<Long> {
    private final long before;

    Part(int index) {
      before = index * rowsInSplit;
    }

    @Override
    public String name() {
      return "probe";
    }

    @Override
    public Reader<Long> open() {
      opened.incrementAndGet();
      threads.add(Thread.currentThread());
      return new Reader<>() {
        private long given;

        @Override
        public boolean read(Output<Long> output) throws IOException {
          reads.incrementAndGet();
          script.at(before + ++given, output);
          return given < rowsInSplit;
        }

        @Override
        public void close() {
          closed.incrementAndGet();
        }
      };
    }
  }
}
