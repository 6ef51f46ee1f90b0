package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StreamTest {
  private static Stream<Long> stream(int threads, Probe probe) {
    return Engine.local().threads(threads).stream(probe.rows());
  }

  @OnThreads
  void opensNothingUntilItIsConsumed(int threads) {
    Probe probe = new Probe(3, 10);

    stream(threads, probe).close();

    assertThat(probe.opened).hasValue(0);
  }

  @OnThreads
  void itsEndReleasesTheSource(int threads) {
    Probe probe = new Probe(5, 3000);

    assertThat(stream(threads, probe).toList()).isEqualTo(Probe.upTo(15_000));
    assertThat(probe.closed).hasValue(5);
    probe.assertReleased();
  }

  @OnThreads
  void closingEarlyStopsAnEndlessSourceThatReadOnlyALittleAhead(int threads) {
    Probe probe = Probe.endless(8);

    try (Stream<Long> stream = stream(threads, probe)) {
      assertThat(stream.limit(3).toList()).containsExactly(1L, 2L, 3L);
    }

    probe.assertReleased();
    assertThat(probe.opened).hasValueBetween(1, threads);
    assertThat(probe.reads).hasValueLessThan(threads * 80_000L);
  }

  @Test
  void closingStopsAReaderThatNeverReturns() {
    Probe probe =
        new Probe(
            2, 1, (n, output) -> LongStream.iterate(1, i -> i + 1).forEach(i -> output.row(i, i)));

    try (Stream<Long> stream = stream(2, probe)) {
      assertThat(stream.findFirst()).contains(1L);
    }

    probe.assertReleased();
  }

  @OnThreads
  void aFailureComesAfterTheRowsBeforeItAndReleasesTheSource(int threads) {
    Probe probe = new Probe(4, 1500, Probe.failingAt(2001, new IOException("gone")));
    List<Long> seen = new ArrayList<>();

    assertThatThrownBy(() -> stream(threads, probe).forEach(seen::add))
        .hasMessageContaining("gone");
    assertThat(seen).isEqualTo(Probe.upTo(2000));
    probe.assertReleased();
  }

  @OnThreads
  void givesNoRowPastABadOneAndThenReportsThemAll(int threads) {
    Probe probe = new Probe(4, 1500, Probe.rejecting(n -> n == 4 || n == 5999));
    List<Long> seen = new ArrayList<>();

    BadDataException thrown =
        catchThrowableOfType(
            BadDataException.class, () -> stream(threads, probe).forEach(seen::add));

    assertThat(seen).containsExactly(1L, 2L, 3L);
    assertThat(thrown.problems()).extracting(Problem::line).containsExactly(4L, 5999L);
    probe.assertReleased();
  }

  @OnThreads
  void theConsumersOwnFailureReleasesTheSource(int threads) {
    for (Exception failure : SourceTest.failures().toList()) {
      Probe probe = Probe.endless(4);

      assertThatThrownBy(
              () -> stream(threads, probe).forEach(n -> Probe.<Error>throwUndeclared(failure)))
          .isSameAs(failure);
      probe.assertReleased();
    }
  }

  @Test
  void anIteratorThatOutlivesItsStreamThrows() {
    Iterator<Long> rest;
    try (Stream<Long> stream = stream(1, new Probe(1, 5))) {
      rest = stream.iterator();
      assertThat(rest.next()).isEqualTo(1);
    }

    assertThatThrownBy(rest::hasNext).hasMessage("the stream was closed before its end");
  }

  @Test
  void aSlowReadersRowsDoNotWaitForAFullBatch() {
    Probe probe =
        new Probe(
            1,
            2000,
            (n, output) -> {
              LockSupport.parkNanos(30_000_000);
              output.row(n, n);
            });

    try (Stream<Long> stream = stream(1, probe)) {
      assertThat(stream.findFirst()).contains(1L);
    }

    assertThat(probe.reads).hasValueLessThan(10);
  }
}
