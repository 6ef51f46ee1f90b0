package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tenon.internal.plan.PlanNode;
import dev.tenon.spi.Batch;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Faults;
import dev.tenon.spi.Plan;
import dev.tenon.spi.Stage;
import dev.tenon.spi.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the engine does with a plan's operators: sharing, limits, numbering and sorting. */
class OperatorsTest {
  @OnThreads
  void branchesShareOneReadingAndOneReport(int threads) {
    Probe probe = new Probe(4, 1500, Probe.rejecting(n -> n == 2000));
    Rows<Long> rows = probe.rows();
    List<Problem> problems = new ArrayList<>();
    List<Long> result = new ArrayList<>();

    RunReport report =
        Engine.local()
            .threads(threads)
            .onBadRow(problems::add)
            .run(Plans.union(rows, Plans.map(rows, n -> -n)), Sink.into(result));

    List<Long> good = Probe.upTo(6000).stream().filter(n -> n != 2000).toList();
    assertThat(result).isEqualTo(Stream.concat(good.stream(), good.stream().map(n -> -n)).toList());
    assertThat(probe.reads).hasValue(6000);
    assertThat(problems).extracting(Problem::line).containsExactly(2000L);
    assertThat(report.rowsRejected()).isEqualTo(1);
    assertThat(report.sources()).extracting(SourceReport::rowsRead).containsExactly(6000L);
    probe.assertReleased();
  }

  @Test
  void twoMethodsThatValidateOneInputShareTheCheck() {
    Rows<Long> rows = Rows.of(Probe.upTo(3));
    AtomicInteger checks = new AtomicInteger();
    Plan.Validity<Long> check =
        n ->
            checks.incrementAndGet() > 0 && n == 2
                ? Faults.under(null, "n", Faults.missing())
                : null;

    assertThatThrownBy(Plans.union(Plan.checked(rows, check), Plan.checked(rows, check))::toList)
        .hasMessage("rows:2: [missing-value] n: is required, but is null");
    // A batch with a bad row is gone through twice: up to that row, and then row by row.
    assertThat(checks).hasValue(2 + 3);
  }

  @OnThreads
  void aSharedInputsFailureEndsTheRunWithoutReadingOn(int threads) {
    Probe probe = new Probe(50, 100, Probe.failingAt(150, new IOException("gone")));
    Rows<Long> rows = probe.rows();

    assertThatThrownBy(() -> Engine.local().threads(threads).toList(Plans.union(rows, rows)))
        .hasMessage("cannot read probe: java.io.IOException: gone");
    assertThat(probe.opened).hasValueLessThanOrEqualTo(1 + 2 * threads);
    probe.assertReleased();
  }

  @OnThreads
  void takeStopsAnEndlessSource(int threads) {
    Probe probe = Probe.endless(4);

    assertThat(Engine.local().threads(threads).toList(Plans.take(2500, probe.rows())))
        .isEqualTo(Probe.upTo(2500));
    probe.assertReleased();
  }

  @Test
  void takingNothingOpensNothing() {
    Probe probe = Probe.endless(1);

    assertThat(Plans.take(0, probe.rows()).toList()).isEmpty();
    assertThat(probe.opened).hasValue(0);
  }

  static Stream<Probe.Script> troubleAtFour() {
    return Stream.concat(
        Stream.of(Probe.rejecting(n -> n == 4)),
        SourceTest.failures().map(failure -> Probe.failingAt(4, failure)));
  }

  @ParameterizedTest
  @MethodSource("troubleAtFour")
  void troubleCountsOnlyIfATakeReachesIt(Probe.Script trouble) {
    for (LocalEngine engine : List.of(Engine.local().threads(1), Engine.local().threads(3))) {
      Rows<Long> rows = new Probe(2, 10, trouble).rows();

      assertThat(engine.toList(Plans.take(3, rows))).containsExactly(1L, 2L, 3L);
      assertThatThrownBy(() -> engine.toList(Plans.take(4, rows)))
          .isInstanceOf(TenonException.class);
      assertThat(engine.toList(Plans.union(Plans.take(1, rows), Plans.take(3, rows))))
          .containsExactly(1L, 1L, 2L, 3L);
      assertThatThrownBy(() -> engine.toList(Plans.union(Plans.take(1, rows), Plans.take(4, rows))))
          .isInstanceOf(TenonException.class);
    }
  }

  @Test
  void aFailureAfterTakeIsNotPastIt() {
    Sink<Long> sink =
        new LoggingSink("a", new ArrayList<>()).failingAt("write", new IOException("disk full"));

    assertThatThrownBy(() -> Plans.take(2, Probe.endless(1).rows()).writeTo(sink))
        .hasMessageContaining("disk full");
  }

  @OnThreads
  void indexesRunOnAcrossSplitsAndSkipBadRows(int threads) {
    Rows<Long> rows = new Probe(3, 1100, Probe.rejecting(n -> n == 5)).rows();
    Stage<Long, Long> placeOf =
        (Batch<Long> batch, Task<Long> task) ->
            IntStream.range(0, batch.size()).forEach(i -> task.emit(batch.index(i) + 1));
    Rows<Long> places =
        new PlanNode.Transform<>(new PlanNode.Numbered<>(PlanNode.of(rows)), placeOf, List.of());

    assertThat(Engine.local().threads(threads).onBadRow(problem -> {}).toList(places))
        .isEqualTo(Probe.upTo(3299));
  }

  @OnThreads
  void aSortIsStableAndKeepsEachRowsLine(int threads) {
    Rows<Long> sorted =
        new PlanNode.Sort<>(
            PlanNode.of(new Probe(3, 2).rows()), (a, b) -> Long.compare(a % 2, b % 2), Codecs.LONG);
    List<Problem> problems = new ArrayList<>();
    Engine engine = Engine.local().threads(threads).onBadRow(problems::add);

    assertThat(engine.toList(Plans.map(sorted, n -> n + 0 / (n - 3))))
        .containsExactly(2L, 4L, 6L, 1L, 5L);
    assertThat(problems).extracting(Problem::line).containsExactly(3L);
  }

  @OnThreads
  void aLongSortIsSharedAmongThreadsInItsOrder(int threads) {
    Comparator<Long> byLastDigit = Comparator.comparingLong(n -> n % 10);
    Rows<Long> sorted =
        new PlanNode.Sort<>(
            PlanNode.of(new Probe(3, 33_333).rows()), byLastDigit::compare, Codecs.LONG);
    Set<Thread> used = ConcurrentHashMap.newKeySet();

    List<Long> rows =
        Engine.local()
            .threads(threads)
            .toList(
                Plans.map(
                    sorted,
                    n -> {
                      used.add(Thread.currentThread());
                      return n;
                    }));

    assertThat(rows).isEqualTo(Probe.upTo(99_999).stream().sorted(byLastDigit).toList());
    assertThat(used.size() > 1).isEqualTo(threads > 1);
  }

  @OnThreads
  void aFoldReportsAllItsBadRowsAndGivesNoResult(int threads) {
    Rows<Double> sums =
        Plans.sumByLastDigit(new Probe(4, 1000).rows(), n -> Math.floorDiv(1L, n % 1500));
    List<Double> seen = new ArrayList<>();

    BadDataException thrown =
        catchThrowableOfType(
            BadDataException.class,
            () -> Engine.local().threads(threads).stream(sums).forEach(seen::add));

    assertThat(thrown.problems()).extracting(Problem::line).containsExactly(1500L, 3000L);
    assertThat(seen).isEmpty();
  }
}
