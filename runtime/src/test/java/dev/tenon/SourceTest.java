package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SourceTest {
  private record Named(String name, Source.Reader<Long> reader) implements Source.Split<Long> {
    @Override
    public Source.Reader<Long> open() {
      return reader;
    }
  }

  private static Rows<Long> from(Named... splits) {
    return Rows.from(() -> List.of(splits));
  }

  private static Source.Reader<Long> allAtOnce(long count) {
    return output -> {
      LongStream.rangeClosed(1, count).forEach(n -> output.row(n, n));
      return false;
    };
  }

  static Stream<Exception> failures() {
    return Stream.of(
        new IOException("gone"),
        new UncheckedIOException(new IOException("gone")),
        new IllegalStateException("gone"),
        new SQLException("gone"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void whateverAReaderThrowsEndsTheRunAndNamesTheSource(Exception failure) {
    for (int threads : new int[] {1, 3}) {
      Probe probe = new Probe(5, 3000, Probe.failingAt(4000, failure));
      Engine engine = Engine.local().threads(threads).onBadRow(problem -> {});

      assertThatThrownBy(() -> engine.toList(probe.rows()))
          .isExactlyInstanceOf(TenonException.class)
          .hasMessage("cannot read probe: " + failure)
          .cause()
          .isSameAs(failure);
      probe.assertReleased();
    }
  }

  @OnThreads
  void anErrorPassesAsItIs(int threads) {
    Error error = new OutOfMemoryError("no room");
    Probe probe = new Probe(3, 10, (n, output) -> Probe.<Error>throwUndeclared(error));

    assertThatThrownBy(() -> Engine.local().threads(threads).toList(probe.rows())).isSameAs(error);
    probe.assertReleased();
  }

  @Test
  void aSourceThatCannotListItsSplitsEndsTheRun() {
    Source<Long> source =
        () -> {
          throw new IOException("no folder");
        };

    assertThatThrownBy(() -> Rows.from(source).toList())
        .isExactlyInstanceOf(TenonException.class)
        .hasMessage("cannot read the source: java.io.IOException: no folder");
  }

  @OnThreads
  void aReaderThatCannotCloseFailsTheRun(int threads) {
    Source.Reader<Long> reader =
        new Source.Reader<>() {
          @Override
          public boolean read(Source.Output<Long> output) {
            return false;
          }

          @Override
          public void close() throws IOException {
            throw new IOException("wrong checksum");
          }
        };
    Rows<Long> rows = from(new Named("a", allAtOnce(2)), new Named("b", reader));

    assertThatThrownBy(() -> Engine.local().threads(threads).toList(rows))
        .hasMessage("cannot read b: java.io.IOException: wrong checksum");
  }

  @OnThreads
  void reportsEachInputOnceWithItsGoodAndBadRows(int threads) {
    Source.Reader<Long> bad =
        output -> {
          output.reject(List.of(Probe.problem(1), Probe.problem(1)));
          return false;
        };
    Rows<Long> rows =
        from(new Named("a", allAtOnce(5000)), new Named("a", bad), new Named("b", allAtOnce(2)));

    RunReport report =
        Engine.local().threads(threads).onBadRow(p -> {}).run(rows, Sink.into(new ArrayList<>()));

    assertThat(report.sources())
        .extracting(SourceReport::name, SourceReport::rowsRead)
        .containsExactly(tuple("a", 5001L), tuple("b", 2L));
    assertThat(report.rowsWritten()).isEqualTo(5002);
    assertThat(report.rowsRejected()).isEqualTo(1);
  }

  @Test
  void aReaderThatCatchesEverythingCannotHideAFailedSink() {
    Probe probe =
        new Probe(
            1,
            5000,
            (n, output) -> {
              try {
                output.row(n, n);
              } catch (RuntimeException e) {
                output.reject(List.of(Probe.problem(n)));
              }
            });
    List<String> log = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    Sink<Long> sink = new LoggingSink("out", log).failingAt("write", new IOException("disk full"));

    assertThatThrownBy(() -> Engine.local().onBadRow(problems::add).run(probe.rows(), sink))
        .hasMessage("cannot write the output: java.io.IOException: disk full");
    assertThat(problems).isEmpty();
    assertThat(log).endsWith("out.abort").doesNotContain("out.commit");
  }

  @Test
  void aLineTooLargeToKeepIsNone() {
    Probe probe = new Probe(1, 1, (n, output) -> output.row(n, Long.MAX_VALUE));

    assertThatThrownBy(() -> Plans.map(probe.rows(), n -> Long.parseLong("x" + n)).toList())
        .hasMessageStartingWith("probe: [exception] java.lang.NumberFormatException");
  }

  @Test
  void aBadRowNeedsAProblem() {
    Probe probe = new Probe(1, 1, (n, output) -> output.reject(List.of()));

    assertThatThrownBy(() -> probe.rows().toList())
        .hasMessageContaining("a bad row needs at least one problem");
  }
}
