package dev.tenon.micrometer;

import static java.util.Objects.requireNonNull;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Writes;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An engine that records another's runs in a registry. {@link #toList} and {@link #stream} have no
 * report, and are not recorded.
 *
 * <pre>{@code
 * MeteredEngine.of(Engine.local(), registry, "revenue").run(rows, sink);
 * }</pre>
 */
public final class MeteredEngine implements Engine {
  private final Engine engine;
  private final RunMeters meters;

  private MeteredEngine(Engine engine, RunMeters meters) {
    this.engine = engine;
    this.meters = meters;
  }

  /**
   * Wraps an engine.
   *
   * @param name the tag {@code name} of every meter. It should be one of few: a job's name, and not
   *     a file's.
   */
  public static MeteredEngine of(Engine engine, MeterRegistry registry, String name) {
    return new MeteredEngine(
        requireNonNull(engine, "engine"),
        new RunMeters(requireNonNull(registry, "registry"), requireNonNull(name, "name")));
  }

  @Override
  public RunReport run(Writes writes) {
    return meters.record(() -> engine.run(writes));
  }

  @Override
  public <T> List<T> toList(Rows<T> rows) {
    return engine.toList(rows);
  }

  @Override
  public <T> Stream<T> stream(Rows<T> rows) {
    return engine.stream(rows);
  }

  @Override
  public MeteredEngine onBadRow(Consumer<Problem> consumer) {
    return new MeteredEngine(engine.onBadRow(consumer), meters);
  }

  @Override
  public MeteredEngine onWarning(Consumer<Problem> consumer) {
    return new MeteredEngine(engine.onWarning(consumer), meters);
  }

  @Override
  public MeteredEngine onProgress(Consumer<Progress> consumer) {
    return new MeteredEngine(engine.onProgress(consumer), meters);
  }

  @Override
  public MeteredEngine previewRows(int rows) {
    return new MeteredEngine(engine.previewRows(rows), meters);
  }
}
