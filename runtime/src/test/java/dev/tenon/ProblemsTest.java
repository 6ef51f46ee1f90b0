package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tenon.spi.Task;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ProblemsTest {
  private static Rows<Long> warningOfEach(Rows<Long> rows) {
    return Plans.each(
        rows,
        (Long n, Task<Long> task) -> {
          task.warn("check", "the step", "", null, "is " + n);
          task.emit(n);
        });
  }

  @OnThreads
  void keepsTheFirstHundredInRowOrderAndCountsAll(int threads) {
    Probe probe = new Probe(10, 1000, Probe.rejecting(n -> n % 40 == 0));

    BadDataException thrown =
        catchThrowableOfType(
            BadDataException.class, () -> Engine.local().threads(threads).toList(probe.rows()));

    assertThat(thrown.count()).isEqualTo(250);
    assertThat(thrown.problems())
        .extracting(Problem::line)
        .isEqualTo(Probe.upTo(100).stream().map(n -> 40 * n).toList());
    assertThat(thrown)
        .hasMessageStartingWith("250 problems:\n  probe:40: [unlucky] n: is unlucky\n")
        .hasMessageEndingWith("probe:4000: [unlucky] n: is unlucky\n  and 150 more");
    probe.assertReleased();
  }

  @OnThreads
  void onBadRowSeesEveryProblemInOrderOnTheCallersThread(int threads) {
    Probe probe = new Probe(6, 500, Probe.rejecting(n -> n % 3 == 0));
    Rows<Long> rows = Plans.map(probe.rows(), n -> n + 0 / (n % 5));
    List<Long> lines = new ArrayList<>();
    Set<Thread> callers = new HashSet<>();
    List<Long> good = new ArrayList<>();

    RunReport report =
        Engine.local()
            .threads(threads)
            .onBadRow(
                problem -> {
                  lines.add(problem.line());
                  callers.add(Thread.currentThread());
                })
            .run(rows, Sink.into(good));

    Map<Boolean, List<Long>> isBad =
        Probe.upTo(3000).stream().collect(Collectors.partitioningBy(n -> n % 3 == 0 || n % 5 == 0));
    assertThat(lines).isEqualTo(isBad.get(true));
    assertThat(good).isEqualTo(isBad.get(false));
    assertThat(callers).containsExactly(Thread.currentThread());
    assertThat(report.rowsRejected()).isEqualTo(1400);
    assertThat(report.rowsWritten()).isEqualTo(1600);
  }

  @OnThreads
  void whatOnBadRowThrowsEndsTheRunAsItIs(int threads) {
    Probe probe = new Probe(4, 3000, Probe.rejecting(n -> n % 2000 == 0));
    RuntimeException enough = new IllegalStateException("enough");
    List<String> log = new ArrayList<>();
    Engine engine =
        Engine.local()
            .threads(threads)
            .onBadRow(
                problem -> {
                  log.add("line " + problem.line());
                  throw enough;
                });

    assertThatThrownBy(() -> engine.run(Plans.map(probe.rows(), n -> n), new LoggingSink("a", log)))
        .isSameAs(enough);
    assertThat(log).containsExactly("a.begin", "a.writer", "line 2000", "a.close", "a.abort");
    probe.assertReleased();
  }

  @Test
  void aFunctionsExceptionIsABadRowAndTheCause() {
    Rows<Integer> rows = Plans.map(Rows.of(List.of("1", "x")), Integer::parseInt);

    assertThatThrownBy(rows::toList)
        .isInstanceOf(BadDataException.class)
        .hasMessage(
            "rows:2: [exception] java.lang.NumberFormatException: For input string: \"x\""
                + " (in `the step`)")
        .hasCauseInstanceOf(NumberFormatException.class);
  }

  @OnThreads
  void anErrorEndsTheRunWhateverOnBadRowSays(int threads) {
    Rows<Long> failing =
        Plans.map(
            new Probe(3, 2000).rows(),
            n -> {
              if (n == 2500) {
                throw new TenonException("two rows match");
              }
              return n;
            });
    Engine lenient = Engine.local().threads(threads).onBadRow(problem -> {});

    assertThatThrownBy(() -> lenient.toList(Plans.map(failing, n -> n)))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessage("probe:2500: two rows match (in `the step`)");
  }

  @OnThreads
  void aFunctionsUndeclaredExceptionEndsTheRun(int threads) {
    SQLException failure = new SQLException("gone");
    Probe probe = new Probe(3, 10);
    Rows<Long> rows = Plans.each(probe.rows(), (n, task) -> Probe.<Error>throwUndeclared(failure));

    assertThatThrownBy(() -> Engine.local().threads(threads).toList(rows))
        .isExactlyInstanceOf(TenonException.class)
        .cause()
        .isSameAs(failure);
    probe.assertReleased();
  }

  @OnThreads
  void theReportKeepsTenThousandWarningsAndOnWarningSeesAll(int threads) {
    List<Problem> all = new ArrayList<>();

    RunReport report =
        Engine.local()
            .threads(threads)
            .onWarning(all::add)
            .run(warningOfEach(new Probe(3, 3400).rows()), Sink.into(new ArrayList<>()));

    assertThat(all).extracting(Problem::line).isEqualTo(Probe.upTo(10_200));
    assertThat(report.warnings()).isEqualTo(all.subList(0, 10_000));
    assertThat(report.warnings().get(6)).hasToString("probe:7: [check] is 7 (in `the step`)");
    assertThat(report.rowsWritten()).isEqualTo(10_200);
  }

  @Test
  void warningsThatNoReportWouldHoldAreLogged() {
    List<String> logged = new ArrayList<>();
    java.util.logging.Logger logger = java.util.logging.Logger.getLogger("dev.tenon");
    logger.setFilter(entry -> !logged.add(entry.getMessage()));
    try {
      Rows<Long> rows = warningOfEach(new Probe(1, 1).rows());
      assertThat(rows.toList()).containsExactly(1L);
      assertThat(rows.stream().toList()).containsExactly(1L);
      assertThat(rows.writeTo(Sink.into(new ArrayList<>())).warnings()).hasSize(1);
    } finally {
      logger.setFilter(null);
    }

    assertThat(logged).hasSize(2).containsOnly("probe:1: [check] is 1 (in `the step`)");
  }
}
