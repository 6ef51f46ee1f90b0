package dev.tenon.micrometer;

import dev.tenon.BadDataException;
import dev.tenon.RunReport;
import dev.tenon.SourceReport;
import dev.tenon.StepReport;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.util.function.Supplier;

/** The meters of the runs with one name. No tag comes from the data, so their number is bounded. */
final class RunMeters {
  private final MeterRegistry registry;
  private final Tags named;
  private final Timer successes;
  private final Timer badData;
  private final Timer errors;

  RunMeters(MeterRegistry registry, String name) {
    this.registry = registry;
    this.named = Tags.of("name", name);
    // An alert on an increase would miss the first failure of a series that did not start at 0.
    this.successes = timer("success");
    this.badData = timer("bad-data");
    this.errors = timer("error");
  }

  RunReport record(Supplier<RunReport> run) {
    Timer.Sample sample = Timer.start(registry);
    RunReport report;
    try {
      report = run.get();
    } catch (Throwable e) {
      sample.stop(e instanceof BadDataException ? badData : errors);
      throw e;
    }
    sample.stop(successes);
    count(report);
    return report;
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
