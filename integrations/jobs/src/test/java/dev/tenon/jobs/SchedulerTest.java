package dev.tenon.jobs;

import static dev.tenon.jobs.Jobs.SIX;
import static dev.tenon.jobs.Jobs.failing;
import static dev.tenon.jobs.Jobs.good;
import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tenon.jobs.internal.Alarms;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(60)
class SchedulerTest {
  @RegisterExtension final Logged logged = new Logged();
  private final HandAlarms alarms = new HandAlarms();
  private final Scheduler scheduler = new Scheduler(alarms);
  private final BlockingQueue<JobResult> results = new LinkedBlockingQueue<>();
  private final Jobs.Held held = new Jobs.Held("held");

  private static final class HandAlarms implements Alarms {
    private final List<Map.Entry<Instant, Runnable>> set = new ArrayList<>();
    private Instant now = SIX.minusSeconds(1).toInstant();

    void moveTo(ZonedDateTime time) {
      now = time.toInstant();
      var ringing = set.stream().filter(alarm -> !alarm.getKey().isAfter(now)).toList();
      set.removeAll(ringing);
      ringing.forEach(alarm -> alarm.getValue().run());
    }

    @Override
    public Instant now() {
      return now;
    }

    @Override
    public void set(Instant time, Runnable task) {
      set.add(Map.entry(time, task));
    }

    @Override
    public void stop() {}
  }

  @AfterEach
  void close() {
    held.letGo.release(100);
    scheduler.close();
  }

  private Job recorded(Job job) {
    return job.always(results::add);
  }

  private Thread closeOnAnotherThread() {
    Thread closing = new Thread(scheduler::close);
    closing.start();
    Jobs.awaitRest(closing);
    return closing;
  }

  @Test
  void eachRunIsToldItsTimeHoweverLateItStartsAndAFailureEndsNoSchedule() throws Exception {
    Job job = recorded(failing("daily", new IOException()));
    scheduler.cron(job, "0 6 * * 1-5", SIX.getZone());
    assertThat(scheduler.nextRun(job)).contains(SIX);

    alarms.moveTo(SIX.plusMinutes(7));
    assertThat(results.take().scheduledTime()).isEqualTo(SIX);
    alarms.moveTo(SIX.plusDays(1));
    assertThat(results.take().scheduledTime()).isEqualTo(SIX.plusDays(1));
    assertThat(scheduler.nextRun(job)).contains(SIX.plusDays(2));
  }

  @Test
  void ofTheTimesThatComeDuringARunOnlyTheLatestIsRun() throws Exception {
    scheduler.cron(held.job, "* * * * *", SIX.getZone());
    alarms.moveTo(SIX);
    assertThat(held.started.take()).isEqualTo(SIX);

    alarms.moveTo(SIX.plusMinutes(1));
    alarms.moveTo(SIX.plusMinutes(2));
    held.letGo.release(2);

    assertThat(held.started.take()).isEqualTo(SIX.plusMinutes(2));
    assertThat(logged.text())
        .containsOnlyOnce("skips")
        .contains("Job held skips its run for 2031-03-03 06:01:00 +01:00: an earlier run is");
  }

  @Test
  void aMachineThatSleptRunsOnce() throws Exception {
    Job job = recorded(good("hourly"));
    scheduler.cron(job, "@hourly", SIX.getZone());

    alarms.moveTo(SIX.plusHours(5).plusMinutes(10));

    assertThat(results.take().scheduledTime()).isEqualTo(SIX.plusHours(5));
    assertThat(scheduler.nextRun(job)).contains(SIX.plusHours(6));
    assertThat(logged.text()).contains("the clock has jumped");
  }

  @Test
  void aRunByHandHoldsUpItsOwnJobAndNoOther() throws Exception {
    new Thread(() -> held.job.run(SIX.minusDays(1))).start();
    held.started.take();
    scheduler.cron(recorded(good("held")), "* * * * *", SIX.getZone());
    alarms.moveTo(SIX);
    alarms.moveTo(SIX.plusMinutes(1));

    assertThat(scheduler.submit(good("other"), SIX).get().succeeded()).isTrue();
    assertThat(results).isEmpty();
    held.letGo.release();
    assertThat(results.take().scheduledTime()).isEqualTo(SIX.plusMinutes(1));
  }

  @Test
  void noTwoRunsOverlapHoweverTheyAreStarted() {
    List<String> events = new ArrayList<>();
    Job job =
        Job.of(
                "busy",
                run -> {
                  events.add("start");
                  return Jobs.twoRows();
                })
            .always(result -> events.add("end"));
    scheduler.after(good("leader"), job);

    try (Scheduler second = new Scheduler(new HandAlarms())) {
      for (int i = 0; i < 50; i++) {
        var unused = scheduler.submit(good("leader"), SIX);
        unused = second.submit(job, SIX);
        job.run();
      }
    }
    scheduler.close();

    assertThat(String.join("", events)).isEqualTo("startend".repeat(150));
  }

  @Test
  void aChainSharesItsTimeAndStopsAtAFailedRunButNotAtAFailedAction() throws Exception {
    Job first = recorded(good("first").always(Jobs.throwing(new IOException())));
    Job second = recorded(failing("second", new IOException()));
    scheduler.cron(first, "0 6 * * *", SIX.getZone());
    scheduler.after(first, second);
    scheduler.after(second, recorded(good("third")));

    alarms.moveTo(SIX);

    assertThat(List.of(results.take(), results.take()))
        .map(result -> result.jobName() + " " + result.scheduledTime())
        .containsExactly("first " + SIX, "second " + SIX);
    scheduler.close();
    assertThat(results).isEmpty();
    assertThat(logged.text()).contains("Job third skips its run", "job second failed");
  }

  @Test
  void aRunByHandStartsNoFollower() {
    scheduler.after(good("first"), recorded(good("second")));

    assertThat(good("first").run().succeeded()).isTrue();
    scheduler.close();
    assertThat(results).isEmpty();
  }

  @Test
  void circlesAndRepeatsAreRefused() {
    scheduler.after(good("a"), good("aside"));
    scheduler.after(good("a"), good("b"));
    scheduler.after(good("b"), good("c"));
    scheduler.cron(good("a"), "@daily", UTC);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> scheduler.after(good("c"), good("a")))
        .withMessage("these jobs would run each other for ever: c -> a -> b -> c");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scheduler.after(good("a"), good("a")))
        .withMessageEndingWith(": a -> a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scheduler.after(good("a"), good("b")))
        .withMessage("job `b` already runs after `a`");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scheduler.cron(good("a"), "@hourly", UTC))
        .withMessage("job `a` already has a schedule");
  }

  @Test
  void closingFinishesAChainAndDropsAWaitingCronTime() throws Exception {
    scheduler.cron(recorded(held.job), "* * * * *", SIX.getZone());
    scheduler.after(held.job, recorded(good("next")));
    alarms.moveTo(SIX);
    held.started.take();
    alarms.moveTo(SIX.plusMinutes(1));

    Thread closing = closeOnAnotherThread();
    assertThat(closing.isAlive()).isTrue();
    alarms.moveTo(SIX.plusMinutes(2));
    held.letGo.release(3);
    closing.join();

    assertThat(results).map(JobResult::jobName).containsExactly("held", "next");
    assertThat(logged.text()).contains("06:01:00 +01:00: the scheduler was closed");
    assertThat(scheduler.nextRun(held.job)).isEmpty();
    assertThatIllegalStateException().isThrownBy(() -> scheduler.submit(held.job, SIX));
  }

  @Test
  void interruptingACloseInterruptsTheRuns() throws Exception {
    Future<JobResult> running = scheduler.submit(recorded(held.job), SIX);
    Future<JobResult> waiting = scheduler.submit(held.job, SIX);
    held.started.take();

    Thread closing = closeOnAnotherThread();
    closing.interrupt();
    closing.join();

    assertThat(running.get().failure()).containsInstanceOf(InterruptedException.class);
    assertThat(results).hasSize(1);
    assertThat(waiting).isCancelled();
  }

  @Test
  void anInterruptedRunLeavesTheNextAlone() throws Exception {
    Future<JobResult> first = scheduler.submit(held.job, SIX);
    Future<JobResult> second = scheduler.submit(good("held"), SIX);
    held.started.take();

    assertThat(first.cancel(true)).isTrue();
    assertThat(second.get().succeeded()).isTrue();
  }

  @Test
  void anActionMayCloseTheScheduler() throws Exception {
    Job job = good("last").always(result -> scheduler.close());

    assertThat(scheduler.submit(job, SIX).get().exitCode()).isZero();
    assertThatIllegalStateException().isThrownBy(() -> scheduler.cron(job, "@daily", UTC));
  }

  @Test
  void quartzRunsSeveralSchedulersAndLeavesNoThread() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Clock justBeforeSix = Clock.fixed(SIX.toInstant().minusMillis(20), UTC);
    Job job = recorded(good("quartz"));
    Set<Thread> started;

    try (Scheduler two = Scheduler.start(justBeforeSix)) {
      try (Scheduler one = Scheduler.start(justBeforeSix)) {
        one.cron(job, "0 6 * * 1-5", SIX.getZone());
        assertThat(results.take().scheduledTime()).isEqualTo(SIX);
        assertThat(one.nextRun(job)).contains(SIX.plusDays(1));
        started = new HashSet<>(Thread.getAllStackTraces().keySet());
      }
      two.cron(job, "0 5 * * *", UTC);
      assertThat(results.take().scheduledTime()).isEqualTo(SIX.withZoneSameInstant(UTC));
    }

    started.removeIf(thread -> before.contains(thread) || thread.isDaemon());
    assertThat(started).as("threads that keep the JVM alive").isNotEmpty();
    for (Thread thread : started) {
      thread.join();
    }
    assertThat(results).isEmpty();
  }
}
