package dev.tenon.micrometer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MockClock;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleConfig;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunMetersTest {
  record Sale(int units) {}

  @Transforms
  interface Sales {
    @Steps(
        """
        check units >= 0 else "negative"
        filter units > 0
        check units < 100 warn "large"
        """)
    Rows<Sale> sold(Rows<Sale> sales);
  }

  private final MockClock clock = new MockClock();
  private final SimpleMeterRegistry registry = new SimpleMeterRegistry(SimpleConfig.DEFAULT, clock);
  private final Engine engine = Engine.local().listener(RunMeters.of(registry, "sales"));
  private final Sink<Sale> sink = Sink.into(new ArrayList<>());

  private static Rows<Sale> sold(int... units) {
    return new RunMetersTest_SalesImpl()
        .sold(Rows.of(Arrays.stream(units).mapToObj(Sale::new).toList()));
  }

  private double count(String counter, String... tags) {
    return registry.get(counter).tag("name", "sales").tags(tags).counter().count();
  }

  private Timer runs(String outcome) {
    return registry.get("tenon.runs").tags("name", "sales", "outcome", outcome).timer();
  }

  @Test
  void runsAddUpAndOptionsStillHold() {
    List<Problem> seen = new ArrayList<>();
    Engine lenient =
        engine.onBadRow(seen::add).onWarning(warning -> clock.add(Duration.ofSeconds(7)));

    lenient.run(sold(1, -1, 0, 500), sink);
    lenient.run(sold(2), sink);

    assertThat(seen).hasSize(1);
    assertThat(runs("success").count()).isEqualTo(2);
    assertThat(runs("success").totalTime(TimeUnit.SECONDS)).isEqualTo(7);
    assertThat(runs("error").count()).isZero();
    assertThat(count("tenon.rows.read")).isEqualTo(5);
    assertThat(count("tenon.rows.written")).isEqualTo(3);
    assertThat(count("tenon.rows.rejected")).isEqualTo(1);
    assertThat(count("tenon.warnings")).isEqualTo(1);
  }

  @Test
  void eachStepHasItsCounters() {
    engine.onBadRow(problem -> {}).run(sold(1, -1, 0, 500), sink);

    assertThat(inOutAndRejected("2")).containsExactly(4.0, 3.0, 1.0);
    assertThat(inOutAndRejected("3")).containsExactly(3.0, 2.0, 0.0);
  }

  private List<Double> inOutAndRejected(String step) {
    return Stream.of("in", "out", "rejected")
        .map(kind -> count("tenon.step.rows." + kind, "method", "Sales.sold", "step", step))
        .toList();
  }

  @Test
  void aFailureIsRecordedByItsKindAndStillThrown() {
    Sink<Sale> full =
        () -> {
          throw new IOException("disk full");
        };

    assertThatThrownBy(() -> engine.run(sold(-1), sink)).isInstanceOf(BadDataException.class);
    assertThatThrownBy(() -> engine.run(sold(1), full)).isInstanceOf(TenonException.class);

    assertThat(runs("bad-data").count()).isEqualTo(1);
    assertThat(runs("error").count()).isEqualTo(1);
    assertThat(runs("success").count()).isZero();
    assertThat(registry.getMeters()).noneMatch(Counter.class::isInstance);
  }

  @Test
  void listsAndStreamsAreNotRecorded() {
    assertThat(engine.toList(sold(0, 1))).containsExactly(new Sale(1));
    assertThat(engine.stream(sold(0, 1))).containsExactly(new Sale(1));
    assertThat(runs("success").count()).isZero();
  }
}
