package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.TenonException;
import dev.tenon.Writes;
import dev.tenon.jobs.internal.JobLock;
import dev.tenon.jobs.internal.JobLog;
import dev.tenon.jobs.internal.Outcome;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A name, what to write, and what to do afterwards. A job is an immutable value: each option
 * returns a changed copy. Runs of jobs with one name never overlap in a JVM.
 *
 * <pre>{@code
 * JobResult result = Job.of("totals", run -> Writes.of(totals, sink)).onFailure(mail).run();
 * }</pre>
 */
public final class Job {
  private final String name;
  private final Work work;
  private final Engine engine;
  private final List<Reaction> reactions;

  /** Says what a run writes. It is asked anew for each run. */
  @FunctionalInterface
  public interface Work {
    /** The writes of this run. What this throws is the run's failure. */
    Writes writes(JobRun run) throws Exception;
  }

  private record Reaction(Predicate<JobResult> when, Action action) {}

  private record Started(String jobName, ZonedDateTime scheduledTime) implements JobRun {}

  private Job(String name, Work work, Engine engine, List<Reaction> reactions) {
    this.name = name;
    this.work = work;
    this.engine = engine;
    this.reactions = reactions;
  }

  /** A job with no actions, on {@link Engine#local()}. */
  public static Job of(String name, Work work) {
    if (requireNonNull(name, "name").isBlank() || name.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("a job's name must be one line of text, and not blank");
    }
    return new Job(name, requireNonNull(work, "work"), Engine.local(), List.of());
  }

  /** The name, which is the job's identity. */
  public String name() {
    return name;
  }

  /** Sets the engine that runs the writes. */
  public Job engine(Engine engine) {
    return new Job(name, work, requireNonNull(engine, "engine"), reactions);
  }

  /** Adds an action for a run that succeeded. Actions run in the order they were added. */
  public Job onSuccess(Action action) {
    return with(JobResult::succeeded, action);
  }

  /** Adds an action for a run that failed. An action's own failure does not count as that. */
  public Job onFailure(Action action) {
    return with(result -> !result.succeeded(), action);
  }

  /** Adds an action for every run. */
  public Job always(Action action) {
    return with(result -> true, action);
  }

  /** Runs the job for the present moment, as {@link #run(ZonedDateTime)} does. */
  public JobResult run() {
    return run(ZonedDateTime.now(ZoneId.systemDefault()));
  }

  /**
   * Runs the writes and then the actions on this thread, once any other run of the job has ended.
   * What they throw is logged and put in the result, not thrown. If the thread is interrupted while
   * it waits for the other run, the result is a failure and no action runs.
   *
   * @param scheduledTime the time that the run is for, which may be long past
   * @throws IllegalStateException if a run of this job is the caller
   */
  public JobResult run(ZonedDateTime scheduledTime) {
    requireNonNull(scheduledTime, "scheduledTime");
    JobLock lock;
    try {
      lock = JobLock.acquire(name);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      String why = "interrupted while waiting for another run of the job to end";
      Outcome outcome = Outcome.failed(name, scheduledTime, new TenonException(why, e));
      JobLog.ended(outcome);
      return outcome;
    }
    try (lock) {
      return runInTurn(scheduledTime);
    }
  }

  /** For a caller that holds the job's {@link JobLock}. */
  JobResult runInTurn(ZonedDateTime scheduledTime) {
    Outcome outcome = write(scheduledTime);
    JobLog.ended(outcome);
    boolean interrupted = outcome.failure().orElse(null) instanceof InterruptedException;
    for (Reaction reaction : reactions) {
      if (!reaction.when().test(outcome)) {
        continue;
      }
      // A pending interrupt would fail the very mail that tells of it.
      interrupted |= Thread.interrupted();
      try {
        reaction.action().run(outcome);
      } catch (Throwable e) {
        interrupted |= e instanceof InterruptedException;
        outcome = outcome.withActionFailure(e);
        JobLog.actionFailed(outcome, e);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return outcome;
  }

  private Outcome write(ZonedDateTime scheduledTime) {
    try {
      Writes writes = work.writes(new Started(name, scheduledTime));
      requireNonNull(writes, "the job's function gave null in place of its writes");
      return Outcome.succeeded(name, scheduledTime, engine.run(writes));
    } catch (Throwable e) {
      // An Error too: running out of memory is just what someone wants to be told of.
      return Outcome.failed(name, scheduledTime, e);
    }
  }

  private Job with(Predicate<JobResult> when, Action action) {
    Reaction added = new Reaction(when, requireNonNull(action, "action"));
    return new Job(
        name, work, engine, Stream.concat(reactions.stream(), Stream.of(added)).toList());
  }
}
