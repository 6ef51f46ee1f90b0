package dev.tenon.internal.run;

import dev.tenon.Progress;
import dev.tenon.Source;
import dev.tenon.internal.format.Measurable;
import dev.tenon.internal.format.Versions;
import dev.tenon.internal.source.Origins;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a run's consumer of progress, if it has one, how far the run has come. */
final class ProgressTeller {
  private static final Duration INTERVAL = Duration.ofMillis(200);

  private final @Nullable Consumer<Progress> consumer;
  private final Origins origins;
  private final AtomicLong bytesRead = new AtomicLong();
  private OptionalLong bytesInAll = OptionalLong.empty();
  private Duration lastTold = Duration.ZERO;
  private boolean ended;

  private record Snapshot(
      long rowsRead,
      long rowsRejected,
      long bytesRead,
      OptionalLong bytesInAll,
      Duration elapsed,
      boolean isLast)
      implements Progress {}

  ProgressTeller(@Nullable Consumer<Progress> consumer, Origins origins) {
    this.consumer = consumer;
    this.origins = origins;
  }

  /** Learns the size of all sources at the start, though they are opened one after another. */
  void expect(List<Source<?>> sources) {
    if (consumer == null) {
      return;
    }
    long all = 0;
    for (Source<?> source : sources) {
      OptionalLong own = source instanceof Measurable<?> files ? sizeOf(files) : OptionalLong.of(0);
      if (own.isEmpty()) {
        return;
      }
      all += own.getAsLong();
    }
    bytesInAll = all == 0 ? OptionalLong.empty() : OptionalLong.of(all);
  }

  private static OptionalLong sizeOf(Measurable<?> source) {
    try {
      return source.bytes();
    } catch (IOException | RuntimeException foundWhenItIsRead) {
      return OptionalLong.empty();
    }
  }

  /** A source's splits, whose bytes count if anybody is told of them. */
  <T> List<Source.Split<T>> splitsOf(Source<T> source, Versions versions) throws IOException {
    return source instanceof Measurable<T> files
        ? files.splits(versions, consumer == null ? null : bytesRead::addAndGet)
        : source.splits();
  }

  void tellIfDue(long rowsRejected, Duration elapsed) {
    if (elapsed.minus(lastTold).compareTo(INTERVAL) > 0) {
      tell(rowsRejected, elapsed, false);
    }
  }

  void tell(long rowsRejected, Duration elapsed, boolean last) {
    if (consumer == null || ended) {
      return;
    }
    lastTold = elapsed;
    // A consumer that has thrown is not called again.
    ended = true;
    consumer.accept(
        new Snapshot(
            origins.all().stream().mapToLong(input -> input.rowsRead.get()).sum(),
            rowsRejected,
            // A header is read twice, and a file may grow.
            Math.min(bytesRead.get(), bytesInAll.orElse(Long.MAX_VALUE)),
            bytesInAll,
            elapsed,
            last));
    ended = last;
  }
}
