package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ThreadsTest {
  private final List<String> log = new ArrayList<>();

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  /** Waits as a blocking read does, and gives up as many do: it keeps the flag, and returns. */
  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Test
  void oneThreadIsTheCallers() {
    Probe probe = new Probe(4, 10);

    assertThat(Engine.local().threads(1).toList(probe.rows())).isEqualTo(Probe.upTo(40));
    assertThat(probe.threads).containsExactly(Thread.currentThread());
  }

  @Test
  void splitsAreReadAtOnceAndDeliveredInOrder() {
    CountDownLatch lastWasRead = new CountDownLatch(1);
    Probe probe =
        new Probe(
            3,
            1,
            (n, output) -> {
              if (n == 3) {
                lastWasRead.countDown();
              }
              await(lastWasRead);
              output.row(n, n);
            });

    assertThat(Engine.local().threads(3).toList(probe.rows())).containsExactly(1L, 2L, 3L);
    probe.assertReleased();
  }

  @Test
  void aThreadGoesOnToTheNextSplitWhileTheCallerIsBusy() {
    CountDownLatch fourthWasRead = new CountDownLatch(1);
    Probe probe =
        new Probe(
            4,
            1,
            (n, output) -> {
              if (n == 4) {
                fourthWasRead.countDown();
              }
              output.row(n, n);
            });

    Engine.local().threads(2).stream(probe.rows()).forEach(unused -> await(fourthWasRead));

    assertThat(probe.closed).hasValue(4);
    probe.assertReleased();
  }

  @Test
  void sumsOfDoublesAreTheSameToTheLastBitOnAnyNumberOfThreads() {
    Rows<Double> sums = Plans.sumByLastDigit(new Probe(7, 5000).rows(), n -> 1.0 / n);

    List<Double> alone = Engine.local().threads(1).toList(sums);

    assertThat(alone.stream().mapToDouble(sum -> sum).sum())
        .isCloseTo(Math.log(35_000) + 0.5772157, within(1e-4));
    assertThat(Engine.local().threads(2).toList(sums)).isEqualTo(alone);
    assertThat(Engine.local().threads(5).toList(sums)).isEqualTo(alone);
  }

  @OnThreads
  void anInterruptEndsAnEndlessRunAndStaysSet(int threads) {
    Thread caller = Thread.currentThread();
    Probe probe =
        new Probe(
            4,
            1L << 36,
            (n, output) -> {
              if (n == 5000) {
                caller.interrupt();
              }
            });

    assertThatThrownBy(
            () -> Engine.local().threads(threads).run(probe.rows(), new LoggingSink("a", log)))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessage("the run was interrupted");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(log).endsWith("a.close", "a.abort");
    probe.assertReleased();
  }

  @OnThreads
  void aReaderThatJustStopsWhenInterruptedCommitsNothing(int threads) {
    Thread caller = Thread.currentThread();
    Probe probe =
        new Probe(
            threads,
            1,
            (n, output) -> {
              if (n == 1) {
                caller.interrupt();
              }
              await(new CountDownLatch(1));
            });

    assertThatThrownBy(
            () -> Engine.local().threads(threads).run(probe.rows(), new LoggingSink("a", log)))
        .hasMessage("the run was interrupted");
    assertThat(log).endsWith("a.close", "a.abort");
    probe.assertReleased();
  }

  @Test
  void aReaderIsNotClosedUnderTheInterruptThatStoppedIt() {
    CountDownLatch blocked = new CountDownLatch(1);
    List<Boolean> interruptedAtClose = new ArrayList<>();
    class Stuck implements Source.Split<Long>, Source.Reader<Long> {
      @Override
      public String name() {
        return "stuck";
      }

      @Override
      public Source.Reader<Long> open() {
        return this;
      }

      @Override
      public boolean read(Source.Output<Long> output) {
        blocked.countDown();
        await(new CountDownLatch(1));
        return false;
      }

      @Override
      public void close() {
        interruptedAtClose.add(Thread.currentThread().isInterrupted());
      }
    }
    Rows<Long> rows =
        Plans.union(Rows.of(List.of(1L)), Rows.<Long>from(() -> List.of(new Stuck())));

    try (Stream<Long> stream = Engine.local().threads(2).stream(rows)) {
      assertThat(stream.findFirst()).contains(1L);
      await(blocked);
    }

    assertThat(interruptedAtClose).containsExactly(false);
  }

  @OnThreads
  void progressIsToldWhileARunWaitsAndAtItsEnd(int threads) {
    List<Progress> told = new ArrayList<>();
    AtomicBoolean wasTold = new AtomicBoolean();
    Source.Split<Long> waiting =
        new Source.Split<>() {
          @Override
          public String name() {
            return "queue";
          }

          @Override
          public Source.Reader<Long> open() {
            return output -> {
              LockSupport.parkNanos(1_000_000);
              return !wasTold.get();
            };
          }
        };
    Rows<Long> rows =
        Plans.union(
            Rows.<Long>from(() -> List.of(waiting)),
            new Probe(2, 3000, Probe.rejecting(n -> n == 7)).rows());

    Engine.local()
        .threads(threads)
        .onBadRow(problem -> {})
        .onProgress(progress -> wasTold.set(told.add(progress)))
        .run(rows, Sink.into(new ArrayList<>()));

    assertThat(told).hasSizeGreaterThan(1);
    assertThat(told.stream().map(Progress::rowsRead).toList()).isSorted().endsWith(6000L);
    assertThat(told.stream().map(Progress::rowsRejected).toList()).startsWith(0L).endsWith(1L);
    assertThat(told.stream().map(Progress::elapsed).toList()).isSorted();
  }
}
