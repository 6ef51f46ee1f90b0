package dev.tenon.jobs.internal;

import dev.tenon.TenonException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.UUID;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobDataMap;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.TriggerBuilder;
import org.quartz.impl.DirectSchedulerFactory;
import org.quartz.simpl.RAMJobStore;
import org.quartz.simpl.SimpleThreadPool;

/**
 * Alarms on a Quartz scheduler of their own. Unlike an executor's delay, it keeps to the wall clock
 * when that is set or the machine sleeps.
 */
public final class QuartzAlarms implements Alarms {
  private static final String TASK = "task";

  private final Clock clock;
  private final Scheduler quartz;

  public QuartzAlarms(Clock clock) {
    this.clock = clock;
    // Quartz knows a JVM's schedulers by name. This factory ignores an application's settings.
    String name = "tenon-scheduler-" + UUID.randomUUID();
    DirectSchedulerFactory factory = DirectSchedulerFactory.getInstance();
    try {
      factory.createScheduler(
          name, name, new SimpleThreadPool(1, Thread.NORM_PRIORITY), new RAMJobStore());
      quartz = factory.getScheduler(name);
      quartz.setJobFactory((fired, unused) -> (Job) fired.getJobDetail().getJobDataMap().get(TASK));
      quartz.start();
    } catch (SchedulerException e) {
      throw new TenonException("cannot start the scheduler: " + e.getMessage(), e);
    }
  }

  @Override
  public Instant now() {
    return clock.instant();
  }

  @Override
  public void set(Instant time, Runnable task) {
    Job job = context -> task.run();
    // Quartz knows only the system's clock, and drops what is less than a millisecond.
    Duration wait = Duration.between(clock.instant(), time);
    Instant onTheSystemClock = Instant.now().plus(wait).plusNanos(999_999);
    try {
      quartz.scheduleJob(
          JobBuilder.newJob(Job.class).usingJobData(new JobDataMap(Map.of(TASK, job))).build(),
          TriggerBuilder.newTrigger()
              .startAt(Date.from(onTheSystemClock))
              .withSchedule(
                  SimpleScheduleBuilder.simpleSchedule().withMisfireHandlingInstructionFireNow())
              .build());
    } catch (SchedulerException e) {
      throw new TenonException("cannot schedule a run for " + time + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void stop() {
    // Quartz would swallow a pending interrupt.
    boolean interrupted = Thread.interrupted();
    try {
      quartz.shutdown(true);
    } catch (SchedulerException e) {
      throw new TenonException("cannot stop the scheduler: " + e.getMessage(), e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
