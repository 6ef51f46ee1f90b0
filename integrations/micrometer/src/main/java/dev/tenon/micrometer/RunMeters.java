package dev.tenon.micrometer;

import static java.util.Objects.requireNonNull;

import dev.tenon.BadDataException;
import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.StepReport;
import dev.tenon.Writes;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;

/**
 * Records an engine's runs in a registry. No tag comes from the data, so their number is bounded.
 *
 * <pre>{@code
 * Engine engine = Engine.local().listener(RunMeters.of(registry, "revenue"));
 * }</pre>
 */
public final class RunMeters implements RunListener {
  private final MeterRegistry registry;
  private final Tags named;
  private final Timer successes;
  private final Timer badData;
  private final Timer errors;

  private RunMeters(MeterRegistry registry, String name) {
    this.registry = registry;
    this.named = Tags.of("name", name);
    // An alert on an increase would miss the first failure of a series that did not start at 0.
    this.successes = timer("success");
    this.badData = timer("bad-data");
    this.errors = timer("error");
  }

  /**
   * A listener for any engine.
   *
   * @param name the tag {@code name} of every meter. It should be one of few: a job's name, and not
   *     a file's.
   */
  public static RunMeters of(MeterRegistry registry, String name) {
    return new RunMeters(requireNonNull(registry, "registry"), requireNonNull(name, "name"));
  }

  @Override
  public Ending started(Writes writes) {
    Timer.Sample sample = Timer.start(registry);
    return new Ending() {
      @Override
      public void succeeded(RunReport report) {
        sample.stop(successes);
        count(report);
      }

      @Override
      public void failed(Throwable failure) {
        sample.stop(failure instanceof BadDataException ? badData : errors);
      }
    };
  }

  private void count(RunReport report) {
    add(
        "tenon.rows.read",
        named,
        report.sources().stream().mapToLong(SourceReport::rowsRead).sum());
    add("tenon.rows.written", named, report.rowsWritten());
    add("tenon.rows.rejected", named, report.rowsRejected());
    add("tenon.warnings", named, report.warnings().size());
    for (StepReport step : report.steps()) {
      Tags tags = named.and("method", step.method(), "step", String.valueOf(step.number()));
      add("tenon.step.rows.in", tags, step.rowsIn());
      add("tenon.step.rows.out", tags, step.rowsOut());
      add("tenon.step.rows.rejected", tags, step.rowsRejected());
    }
  }

  private Timer timer(String outcome) {
    return registry.timer("tenon.runs", named.and("outcome", outcome));
  }

  private void add(String counter, Tags tags, long amount) {
    registry.counter(counter, tags).increment((double) amount);
  }
}
