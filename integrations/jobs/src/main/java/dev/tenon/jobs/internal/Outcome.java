package dev.tenon.jobs.internal;

import dev.tenon.RunReport;
import dev.tenon.jobs.JobResult;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The result of a run, with the actions that have failed so far. */
public record Outcome(
    String jobName,
    ZonedDateTime scheduledTime,
    Optional<RunReport> report,
    Optional<Throwable> failure,
    List<Throwable> actionFailures)
    implements JobResult {
  private static final int RUN_FAILED = 1;
  private static final int ACTION_FAILED = 3;

  public static Outcome succeeded(String job, ZonedDateTime time, RunReport report) {
    return new Outcome(job, time, Optional.of(report), Optional.empty(), List.of());
  }

  public static Outcome failed(String job, ZonedDateTime time, Throwable failure) {
    return new Outcome(job, time, Optional.empty(), Optional.of(failure), List.of());
  }

  public Outcome withActionFailure(Throwable thrown) {
    List<Throwable> all = Stream.concat(actionFailures.stream(), Stream.of(thrown)).toList();
    return new Outcome(jobName, scheduledTime, report, failure, all);
  }

  @Override
  public boolean succeeded() {
    return failure.isEmpty();
  }

  @Override
  public String summary() {
    return Summary.of(this);
  }

  @Override
  public int exitCode() {
    if (!succeeded()) {
      return RUN_FAILED;
    }
    return actionFailures.isEmpty() ? 0 : ACTION_FAILED;
  }

  @Override
  public String toString() {
    return summary();
  }
}
