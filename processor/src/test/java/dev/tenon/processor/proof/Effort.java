package dev.tenon.processor.proof;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How many random cases a test makes. System properties choose others than the usual. */
final class Effort {
  private Effort() {}

  /** A seed for each case, in batches that are each worth one run of the compiler. */
  static Stream<List<Long>> seeds(String countProperty, int usualCount, int batch) {
    long first = Long.getLong("tenon.seed", 1);
    int count = Integer.getInteger(countProperty, usualCount);
    return IntStream.iterate(0, from -> from < count, from -> from + batch)
        .mapToObj(
            from ->
                LongStream.range(first + from, first + Math.min(count, from + batch))
                    .boxed()
                    .toList());
  }
}
