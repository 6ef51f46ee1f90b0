package dev.tenon.internal;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.spi.Batch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's problems and counts. Only the thread that started the run touches it. */
public final class Ledger {
  private static final int KEPT_PROBLEMS = 100;
  private static final int KEPT_WARNINGS = 10_000;
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(200);

  private final RunOptions options;
  private final Origins origins;
  private final long started = System.nanoTime();
  private final List<Problem> problems = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private @Nullable Throwable firstCause;
  private long problemCount;
  private long rowsRejected;
  private Duration lastProgress = Duration.ZERO;

  private record Snapshot(long rowsRead, long rowsRejected, Duration elapsed) implements Progress {}

  private record Report(
      long rowsWritten,
      long rowsInserted,
      long rowsUpdated,
      long rowsUnchanged,
      long rowsRejected,
      List<Problem> warnings,
      List<SourceReport> sources,
      Duration elapsed)
      implements RunReport {}

  Ledger(RunOptions options, Origins origins) {
    this.options = options;
    this.origins = origins;
  }

  public void record(Notice notice) {
    if (!notice.arriveFirst()) {
      return;
    }
    if (notice.warning) {
      notice.problems.forEach(this::warn);
      return;
    }
    rowsRejected++;
    if (options.onBadRow() != null) {
      notice.problems.forEach(options.onBadRow());
      return;
    }
    problemCount += notice.problems.size();
    notice.problems.stream().limit(KEPT_PROBLEMS - problems.size()).forEach(problems::add);
    if (firstCause == null) {
      firstCause = notice.cause;
    }
  }

  /** Runs a partition to its end. If it had bad rows that nobody took, so does the run end. */
  public <T> void drain(Partition<T> partition, Consumer<Batch<T>> rows) {
    Consumer<Batch<T>> whileWanted =
        batch -> {
          if (!isDoomed()) {
            rows.accept(batch);
          }
        };
    try (Partition.Pump pump = partition.open(whileWanted, this::record)) {
      do {
        tick();
      } while (pump.step());
    }
    settle();
  }

  private void warn(Problem warning) {
    if (warnings.size() < KEPT_WARNINGS) {
      warnings.add(warning);
    }
    if (options.onWarning() != null) {
      options.onWarning().accept(warning);
    }
  }

  /** Whether the run will fail, and reads on only to find more bad rows. */
  boolean isDoomed() {
    return problemCount > 0;
  }

  /** Called at the end of some rows: throws unless they were all there, and all wanted. */
  void settle() {
    // A reader that is interrupted may just stop, and its rows must not pass for the whole.
    Interrupts.throwIfInterrupted();
    if (isDoomed()) {
      throw new BadDataException(problems, problemCount, firstCause);
    }
  }

  /** Called between batches: notices an interrupt, and tells of progress when that is due. */
  public void tick() {
    Interrupts.throwIfInterrupted();
    if (options.onProgress() != null
        && elapsed().minus(lastProgress).compareTo(PROGRESS_INTERVAL) > 0) {
      tellProgress();
    }
  }

  public void tellProgress() {
    if (options.onProgress() != null) {
      lastProgress = elapsed();
      long rowsRead = origins.reports().stream().mapToLong(SourceReport::rowsRead).sum();
      options.onProgress().accept(new Snapshot(rowsRead, rowsRejected, lastProgress));
    }
  }

  long rowsRejected() {
    return rowsRejected;
  }

  RunReport report(long rowsWritten, long inserted, long updated, long unchanged) {
    return new Report(
        rowsWritten,
        inserted,
        updated,
        unchanged,
        rowsRejected,
        List.copyOf(warnings),
        origins.reports(),
        elapsed());
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }
}
