package dev.tenon.jobs;

import static dev.tenon.jobs.Jobs.SIX;
import static dev.tenon.jobs.Jobs.failing;
import static dev.tenon.jobs.Jobs.good;
import static dev.tenon.jobs.Jobs.throwing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.Source;
import dev.tenon.Writes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(60)
class JobTest {
  @RegisterExtension final Logged logged = new Logged();
  private final List<String> calls = new ArrayList<>();
  private final AtomicInteger reads = new AtomicInteger();

  private Job noting(Job job) {
    return job.always(result -> calls.add("first"))
        .onSuccess(result -> calls.add("success"))
        .onFailure(result -> calls.add("failure"))
        .always(result -> calls.add("last"));
  }

  private Rows<String> oneGoodRowAndOneBad() {
    Source.Split<String> split =
        new Source.Split<>() {
          @Override
          public String name() {
            return "feed";
          }

          @Override
          public Source.Reader<String> open() {
            reads.incrementAndGet();
            return output -> {
              output.row("good", 1);
              output.reject(
                  List.of(Problem.of("bad-value", "price", "x", "not a number").at("feed", 2)));
              return false;
            };
          }
        };
    return Rows.from(() -> List.of(split));
  }

  @Test
  void writesShareRowsThatAreReadAndReportedOnce() {
    List<String> one = new ArrayList<>();
    List<String> two = new ArrayList<>();
    List<Problem> bad = new ArrayList<>();
    Rows<String> rows = oneGoodRowAndOneBad();

    JobResult result =
        Job.of("both", run -> Writes.of(rows, Sink.into(one)).and(rows, Sink.into(two)))
            .engine(Engine.local().onBadRow(bad::add))
            .run(SIX);

    assertThat(one).containsExactly("good").isEqualTo(two);
    assertThat(reads).hasValue(1);
    assertThat(bad).hasSize(1);
    assertThat(result.summary().replaceAll("in \\d+\\.\\d s", "in 0.0 s"))
        .isEqualTo(
            """
            Job both succeeded
            Scheduled for 2031-03-03 06:00:00 +01:00
            Rows read: 2, written: 2, rejected: 1, in 0.0 s
            Bad rows:
              feed:2: [bad-value] price: not a number\
            """);
  }

  @Test
  void aGoodRunIsToldItsTimeAndHasItsActionsInOrder() {
    Job job =
        Job.of(
            "daily",
            run -> {
              calls.add(run.jobName() + " " + run.scheduledTime());
              return Jobs.twoRows();
            });

    JobResult result = noting(job).run(SIX);

    assertThat(calls).containsExactly("daily " + SIX, "first", "success", "last");
    assertThat(result.exitCode()).isZero();
    assertThat(result.report().orElseThrow().rowsWritten()).isEqualTo(2);
    assertThat(result.failure()).isEmpty();
  }

  @Test
  void optionsLeaveTheOriginalAlone() {
    Job plain = good("plain");

    assertThat(noting(plain)).isNotSameAs(plain);
    assertThat(plain.run().succeeded()).isTrue();
    assertThat(calls).isEmpty();
  }

  @Test
  void badDataFailsTheRun() {
    List<String> written = new ArrayList<>();

    JobResult result =
        noting(Job.of("bad", run -> Writes.of(oneGoodRowAndOneBad(), Sink.into(written)))).run(SIX);

    assertThat(calls).containsExactly("first", "failure", "last");
    assertThat(written).isEmpty();
    assertThat(result.report()).isEmpty();
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.summary())
        .startsWith("Job bad failed\n")
        .endsWith("\nfeed:2: [bad-value] price: not a number");
    assertThat(logged.text()).contains(result.summary());
  }

  @Test
  void aFailingActionLeavesAGoodRunGood() {
    IOException thrown = new IOException("no route");

    JobResult result =
        noting(good("good").onSuccess(throwing(thrown)))
            .always(seen -> calls.add("saw " + seen.actionFailures().size()))
            .run(SIX);

    assertThat(calls).containsExactly("first", "success", "last", "saw 1");
    assertThat(result.succeeded()).isTrue();
    assertThat(result.actionFailures()).containsExactly(thrown);
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.summary()).endsWith("An action failed: java.io.IOException: no route");
    assertThat(logged.text()).contains("An action of job good failed");
  }

  @Test
  void aFailingActionDoesNotHideTheRunsFailure() {
    IOException own = new IOException("own");

    JobResult result =
        noting(failing("bad", own).onFailure(throwing(new IllegalStateException()))).run();

    assertThat(result.failure()).containsSame(own);
    assertThat(result.actionFailures()).hasSize(1);
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(calls).containsExactly("first", "failure", "last");
  }

  @Test
  void errorsAreFailuresToo() {
    Job job =
        Job.of(
                "error",
                run -> {
                  throw new OutOfMemoryError("heap");
                })
            .always(
                result -> {
                  throw new NoClassDefFoundError("Gone");
                });

    JobResult result = noting(job).run();

    assertThat(result.failure()).containsInstanceOf(OutOfMemoryError.class);
    assertThat(result.actionFailures()).singleElement().isInstanceOf(NoClassDefFoundError.class);
    assertThat(calls).containsExactly("first", "failure", "last");
  }

  @Test
  void anInterruptFailsTheRunAndIsKeptFromItsActions() {
    Job job =
        Job.of(
                "interrupted",
                run -> {
                  Thread.currentThread().interrupt();
                  return Jobs.twoRows();
                })
            .onFailure(result -> calls.add("pending: " + Thread.currentThread().isInterrupted()));

    JobResult result = job.run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.summary()).endsWith("the run was interrupted");
    assertThat(calls).containsExactly("pending: false");
  }

  @Test
  void anInterruptedActionDoesNotStopTheOthers() {
    JobResult result = noting(good("good").always(throwing(new InterruptedException()))).run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(calls).containsExactly("first", "success", "last");
  }

  @Test
  void jobsWithOneNameTakeTurnsAndAWaitCanBeInterrupted() throws Exception {
    Jobs.Held held = new Jobs.Held("shared");
    FutureTask<JobResult> first = new FutureTask<>(held.job::run);
    new Thread(first).start();
    held.started.take();
    FutureTask<JobResult> patient = new FutureTask<>(noting(good("shared"))::run);
    FutureTask<JobResult> impatient = new FutureTask<>(noting(good("shared"))::run);
    Thread waiting = new Thread(patient);
    Thread givingUp = new Thread(impatient);
    waiting.start();
    givingUp.start();
    Jobs.awaitRest(waiting);

    givingUp.interrupt();

    assertThat(impatient.get().summary()).contains("interrupted while waiting for another run");
    assertThat(good("another").run().succeeded()).isTrue();
    assertThat(calls).isEmpty();
    held.letGo.release();
    assertThat(first.get().succeeded()).isTrue();
    assertThat(patient.get().succeeded()).isTrue();
    assertThat(calls).containsExactly("first", "success", "last");
  }

  @Test
  void aJobCannotRunItself() {
    AtomicReference<Job> job = new AtomicReference<>();
    job.set(good("self").always(result -> job.get().run()));

    assertThat(job.get().run().summary())
        .endsWith("job `self` cannot be run from within its own run");
    assertThat(good("self").run().exitCode()).isZero();
  }

  @Test
  void passwordsStayOutOfTheSummaryAndTheLog() {
    Exception cause = new IOException("jdbc:x://ann:hunter2@db/sales?password=hunter2");

    JobResult result = failing("secret", new IllegalStateException(cause)).run();

    assertThat(result.summary()).endsWith("jdbc:x://ann:***@db/sales?password=***");
    assertThat(logged.text()).contains("Job secret failed").doesNotContain("hunter2");
  }

  @Test
  void mistakesAreNamed() {
    assertThatIllegalArgumentException().isThrownBy(() -> good(" "));
    assertThatIllegalArgumentException().isThrownBy(() -> good("two\nlines"));
    assertThat(Job.of("null", run -> null).run().summary()).contains("gave null");
  }
}
