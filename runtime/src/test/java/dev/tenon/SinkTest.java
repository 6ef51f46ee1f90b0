package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SinkTest {
  private final List<String> log = new ArrayList<>();
  private final LoggingSink a = new LoggingSink("a", log);
  private final LoggingSink b = new LoggingSink("b", log);
  private final LoggingSink c = new LoggingSink("c", log);
  private final Rows<Long> four = Rows.of(Probe.upTo(4));

  @Test
  void commitsAfterItsWriterIsClosed() {
    RunReport report = four.writeTo(a);

    assertThat(log).containsExactly("a.begin", "a.writer", "a.close", "a.commit");
    assertThat(a.committed).containsExactly(1L, 2L, 3L, 4L);
    assertThat(report.rowsWritten()).isEqualTo(4);
  }

  @Test
  void commitsAnEmptyResult() {
    Rows.of(List.<Long>of()).writeTo(a);

    assertThat(log).containsExactly("a.begin", "a.writer", "a.close", "a.commit");
  }

  @OnThreads
  void aLateBadRowLeavesEverySinkAsItWas(int threads) {
    List<Long> kept = new ArrayList<>(List.of(-1L));
    Rows<Long> rows = new Probe(3, 3000, Probe.rejecting(n -> n == 9000)).rows();

    assertThatThrownBy(
            () -> Engine.local().threads(threads).run(rows, Sink.all(a, Sink.into(kept))))
        .isInstanceOf(BadDataException.class);
    assertThat(log).containsExactly("a.begin", "a.writer", "a.close", "a.abort");
    assertThat(kept).containsExactly(-1L);
  }

  @ParameterizedTest
  @CsvSource({
    "begin, a.begin",
    "writer, a.begin a.writer a.abort",
    "write, a.begin a.writer a.close a.abort",
    "close, a.begin a.writer a.close a.abort",
    "commit, a.begin a.writer a.close a.commit a.abort"
  })
  void whateverASinkThrowsEndsTheRunAndAborts(String call, String calls) {
    for (Exception failure : SourceTest.failures().toList()) {
      log.clear();
      Engine lenient = Engine.local().onBadRow(problem -> log.add("bad row"));

      assertThatThrownBy(() -> lenient.run(Plans.map(four, n -> n), a.failingAt(call, failure)))
          .isExactlyInstanceOf(TenonException.class)
          .hasMessage("cannot write the output: " + failure)
          .cause()
          .isSameAs(failure);
      assertThat(log).containsExactly(calls.split(" "));
    }
  }

  @Test
  void aFailureInTidyingUpDoesNotHideTheFirst() {
    IOException closing = new IOException("closing");
    IOException aborting = new IOException("aborting");
    a.failingAt("write", new IOException("disk full"));
    a.failingAt("close", closing).failingAt("abort", aborting);

    Throwable thrown = catchThrowable(() -> four.writeTo(a));

    assertThat(thrown).hasMessageContaining("disk full");
    assertThat(thrown.getSuppressed()).containsExactly(closing, aborting);
  }

  @Test
  void aSinkMayThrowOneExceptionAgainAndAgain() {
    TenonException broken = new TenonException("broken");
    a.failingAt("write", broken).failingAt("close", broken).failingAt("abort", broken);

    assertThatThrownBy(() -> four.writeTo(a)).isSameAs(broken);
  }

  @Test
  void intoAppendsAndMayBeItsOwnInput() {
    List<Long> numbers = new ArrayList<>(Probe.upTo(2));

    Plans.map(Rows.of(numbers), n -> 10 * n).writeTo(Sink.into(numbers));

    assertThat(numbers).containsExactly(1L, 2L, 10L, 20L);
  }

  @Test
  void splitAndAllNestAndStageEverythingBeforeAnyCommit() {
    RunReport report = four.writeTo(Sink.all(Sink.split(n -> n % 2 == 0, a, b), c));

    assertThat(a.committed).containsExactly(2L, 4L);
    assertThat(b.committed).containsExactly(1L, 3L);
    assertThat(c.committed).containsExactly(1L, 2L, 3L, 4L);
    assertThat(log).endsWith("a.close", "b.close", "c.close", "a.commit", "b.commit", "c.commit");
    assertThat(report.rowsWritten()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({
    "begin, '', a.abort",
    "writer, a.close, c.abort b.abort a.abort",
    "write, a.close b.close c.close, c.abort b.abort a.abort",
    "close, a.close b.close c.close, c.abort b.abort a.abort"
  })
  void oneSinkFailingAbortsAllThatHaveBegun(String call, String closed, String aborted) {
    b.failingAt(call, new IOException("disk full"));

    assertThatThrownBy(() -> four.writeTo(Sink.all(a, b, c))).hasMessageContaining("disk full");
    assertThat(calls(".commit")).isEmpty();
    assertThat(calls(".close")).isEqualTo(closed);
    assertThat(calls(".abort")).isEqualTo(aborted);
  }

  @Test
  void aFailedCommitSaysWhichSinksHadCommittedAndAbortsTheRest() {
    b.failingAt("commit", new IOException("locked"));

    assertThatThrownBy(() -> four.writeTo(Sink.all(a, b, c)))
        .hasMessage(
            "cannot write the output: java.io.IOException: locked;"
                + " the first 1 of the 3 sinks had already committed");
    assertThat(log).endsWith("a.commit", "b.commit", "c.abort", "b.abort");
  }

  @Test
  void aSplitWhoseTestThrowsCommitsNothing() {
    assertThatThrownBy(() -> four.writeTo(Sink.split(n -> 1 / (n - 3) > 0, a, b)))
        .hasCauseInstanceOf(ArithmeticException.class);
    assertThat(log).endsWith("a.close", "b.close", "b.abort", "a.abort");
  }

  private String calls(String suffix) {
    return log.stream().filter(call -> call.endsWith(suffix)).collect(Collectors.joining(" "));
  }
}
