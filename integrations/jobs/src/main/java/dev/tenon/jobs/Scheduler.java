package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.jobs.internal.Alarms;
import dev.tenon.jobs.internal.Cron;
import dev.tenon.jobs.internal.Followers;
import dev.tenon.jobs.internal.JobLock;
import dev.tenon.jobs.internal.JobLog;
import dev.tenon.jobs.internal.JobQueues;
import dev.tenon.jobs.internal.QuartzAlarms;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on cron schedules and after one another, each job on a thread of its own. It keeps the
 * JVM alive until it is closed, and remembers nothing after that. It is safe for several threads.
 */
public final class Scheduler implements AutoCloseable {
  private final Alarms alarms;
  private final JobQueues queues = new JobQueues();
  private final Followers followers = new Followers();
  private final Object lock = new Object();

  /** By job, the next time of its schedule. */
  private final Map<String, ZonedDateTime> upcoming = new HashMap<>();

  /** By job, a time of its schedule that has come, and whose run has not yet started. */
  private final Map<String, ZonedDateTime> due = new HashMap<>();

  private boolean closed;

  Scheduler(Alarms alarms) {
    this.alarms = alarms;
  }

  /** A running scheduler, with no jobs yet. */
  public static Scheduler start() {
    return start(Clock.systemUTC());
  }

  /**
   * A running scheduler that reads the time from a clock, and waits in real time for what is left
   * until a run. A test can fix the clock just before that run. The clock's zone is not used.
   */
  public static Scheduler start(Clock clock) {
    return new Scheduler(new QuartzAlarms(requireNonNull(clock, "clock")));
  }

  /**
   * Runs a job at the times of a five-field Unix cron line, such as {@code 0 6 * * 1-5}. A time
   * that comes during a run of the job waits for its end; of several such, only the latest is run.
   *
   * @throws IllegalArgumentException if the line is wrong, or the job has a schedule here already
   */
  public void cron(Job job, String expression, ZoneId zone) {
    requireNonNull(job, "job");
    Cron cron = Cron.parse(requireNonNull(expression, "expression"), requireNonNull(zone, "zone"));
    synchronized (lock) {
      requireOpen();
      if (upcoming.containsKey(job.name())) {
        throw new IllegalArgumentException("job `" + job.name() + "` already has a schedule");
      }
      setAlarm(job, cron, alarms.now());
    }
  }

  /**
   * Runs {@code next} after each run of {@code first} that this scheduler starts and that succeeds,
   * for the same scheduled time.
   *
   * @throws IllegalArgumentException if that is so already, or would close a circle
   */
  public void after(Job first, Job next) {
    synchronized (lock) {
      requireOpen();
      followers.add(requireNonNull(first, "first").name(), requireNonNull(next, "next"));
    }
  }

  /** Starts a run for a given time, outside any schedule, and then the jobs that come after it. */
  public Future<JobResult> submit(Job job, ZonedDateTime scheduledTime) {
    requireNonNull(job, "job");
    requireNonNull(scheduledTime, "scheduledTime");
    synchronized (lock) {
      requireOpen();
      FutureTask<JobResult> run = new FutureTask<>(() -> run(job, () -> scheduledTime));
      queues.add(job.name(), run);
      return run;
    }
  }

  /** The next time of the job's cron schedule, if it has one here. */
  public Optional<ZonedDateTime> nextRun(Job job) {
    synchronized (lock) {
      return Optional.ofNullable(upcoming.get(job.name()));
    }
  }

  /**
   * Ends the schedules, and waits for the runs that are under way or submitted, their actions, and
   * the jobs that come after them. An interrupt is passed on to the runs, and no more then start.
   * Called from one of those runs, it does not wait.
   */
  @Override
  public void close() {
    synchronized (lock) {
      closed = true;
      due.forEach((job, time) -> JobLog.skipped(job, time, "the scheduler was closed"));
      due.clear();
      upcoming.clear();
    }
    alarms.stop();
    if (!queues.waitForCaller()) {
      queues.awaitIdle();
    }
  }

  private void setAlarm(Job job, Cron cron, Instant after) {
    upcoming.remove(job.name());
    cron.next(after)
        .ifPresent(
            time -> {
              alarms.set(time.toInstant(), () -> ring(job, cron, time));
              upcoming.put(job.name(), time);
            });
  }

  private void ring(Job job, Cron cron, ZonedDateTime time) {
    synchronized (lock) {
      if (closed) {
        return;
      }
      ZonedDateTime latest = latestThatHasCome(cron, time);
      if (!latest.equals(time)) {
        JobLog.skipped(job.name(), time, "the clock has jumped, so only its latest time is run");
      }
      setAlarm(job, cron, latest.toInstant());
      ZonedDateTime overtaken = due.put(job.name(), latest);
      if (overtaken == null) {
        queues.add(job.name(), new FutureTask<>(() -> run(job, () -> takeDue(job))));
      } else {
        JobLog.skipped(job.name(), overtaken, "an earlier run is still going");
      }
    }
  }

  /** A machine that has slept wakes to one run, and not to a burst of them. */
  private ZonedDateTime latestThatHasCome(Cron cron, ZonedDateTime first) {
    Instant now = alarms.now();
    ZonedDateTime latest = first;
    while (true) {
      Optional<ZonedDateTime> next = cron.next(latest.toInstant());
      if (next.isEmpty() || next.get().toInstant().isAfter(now)) {
        return latest;
      }
      latest = next.get();
    }
  }

  private @Nullable ZonedDateTime takeDue(Job job) {
    synchronized (lock) {
      return due.remove(job.name());
    }
  }

  /** Asks for the time only once it is the job's turn, since it may be overtaken till then. */
  private @Nullable JobResult run(Job job, Supplier<@Nullable ZonedDateTime> scheduledTime)
      throws InterruptedException {
    JobLock lock = JobLock.acquire(job.name());
    try (lock) {
      ZonedDateTime time = scheduledTime.get();
      if (time == null) {
        return null;
      }
      JobResult result = job.runInTurn(time);
      for (Job next : followers.of(job.name())) {
        if (result.succeeded()) {
          queues.add(next.name(), new FutureTask<>(() -> run(next, () -> time)));
        } else {
          JobLog.skipped(next.name(), time, "job " + job.name() + " failed");
        }
      }
      return result;
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the scheduler is closed");
    }
  }
}
