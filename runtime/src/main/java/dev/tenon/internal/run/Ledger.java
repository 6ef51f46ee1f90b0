package dev.tenon.internal.run;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.RunReport;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Interrupts;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.RejectionSite;
import dev.tenon.internal.report.Report;
import dev.tenon.internal.source.Origins;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Warnings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's problems and counts. Only the thread that started the run touches it. */
public final class Ledger {
  private static final int KEPT_PROBLEMS = 100;
  private static final int KEPT_WARNINGS = 10_000;

  final ProgressTeller progress;
  final RejectedRows rejected;
  private final RunOptions options;
  private final Origins origins;
  private final StepBook steps;
  private final long started = System.nanoTime();
  private final List<Problem> problems = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  /** How many of each recording's notices have arrived. */
  private final Map<Long, Long> arrived = new HashMap<>();

  private @Nullable Throwable firstCause;
  private long problemCount;
  private long warningCount;
  private long rowsRejected;

  Ledger(RunOptions options, Origins origins, StepBook steps, RejectedRows rejected) {
    this.rejected = rejected;
    this.options = options;
    this.origins = origins;
    this.steps = steps;
    progress = new ProgressTeller(options.onProgress(), origins);
  }

  public void record(Notice notice) {
    if (isRepeat(notice.id())) {
      return;
    }
    if (notice.warning) {
      notice.problems.forEach(problem -> warn(problem, notice.site));
      return;
    }
    rowsRejected++;
    steps.reject(notice.site);
    if (options.letsBadRowsGo() || problems.size() < KEPT_PROBLEMS) {
      List<Problem> placed = origins.placeOnLine(notice.problems, notice.origin);
      List<Problem> shown =
          rejected.take(Notice.badRow(placed, notice.cause, notice.site, notice.origin));
      if (problems.size() < KEPT_PROBLEMS) {
        shown.stream().limit(KEPT_PROBLEMS - problems.size()).forEach(problems::add);
      }
      if (options.onBadRow() != null) {
        shown.forEach(options.onBadRow());
      }
    }
    if (options.letsBadRowsGo()) {
      return;
    }
    problemCount += notice.problems.size();
    if (firstCause == null) {
      firstCause = notice.cause;
    }
  }

  private boolean isRepeat(Notice.@Nullable Id id) {
    if (id == null) {
      return false;
    } else if (id.number() < arrived.getOrDefault(id.recording(), 0L)) {
      return true;
    }
    arrived.put(id.recording(), id.number() + 1);
    return false;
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

  private void warn(Problem warning, RejectionSite site) {
    steps.warn(site, warning.step(), ++warningCount);
    if (warnings.size() < KEPT_WARNINGS) {
      warnings.add(warning);
    }
    if (options.onWarning() != null) {
      options.onWarning().accept(warning);
    }
  }

  /** Says so where previews were asked for, and a method was compiled without them. */
  void warnOfMissingPreviews() {
    if (options.previewRows() == 0) {
      return;
    }
    steps.counts().stream()
        .flatMap(call -> call.withoutPreviews().stream())
        .distinct()
        .map(
            method ->
                Problem.of(
                    "no-previews",
                    "",
                    "",
                    "previewRows has no effect on "
                        + method
                        + "; compile it with -Atenon.previews=true"))
        .forEach(
            warning -> {
              warn(warning, RejectionSite.NONE);
              if (options.onWarning() == null) {
                Warnings.LOG.warn(warning);
              }
            });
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
    progress.tellIfDue(rowsRejected, elapsed());
  }

  /** Ends a run that has no sinks, and has succeeded. */
  public void succeed() {
    endProgress();
    rejected.commit();
  }

  /** Tells of progress for the last time, unless that has been done. */
  public void endProgress() {
    progress.tell(rowsRejected, elapsed(), true);
  }

  long rowsRejected() {
    return rowsRejected;
  }

  /** Ends a run that is about to throw: the last progress, and its report so far. */
  public void fail(Throwable failure) {
    Cleanup.after(failure, this::endProgress);
    if (failure instanceof TenonException own) {
      // The report lists the bad rows itself.
      String why =
          own instanceof BadDataException
              ? "It had bad rows, and no onBadRow to let them go."
              : String.valueOf(own.getMessage());
      Cleanup.after(failure, () -> own.initReport(report(0, 0, 0, 0, why)));
    }
  }

  RunReport report(long rowsWritten, long inserted, long updated, long unchanged, String failure) {
    return new Report(
        rowsWritten,
        inserted,
        updated,
        unchanged,
        rowsRejected,
        List.copyOf(problems),
        List.copyOf(warnings),
        warningCount,
        origins.reports(),
        steps.counts(),
        elapsed(),
        failure);
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }
}
