package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.run.RunOptions;
import dev.tenon.internal.run.Runner;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The engine that runs in this process. Get one from {@link Engine#local()}. */
public final class LocalEngine implements Engine {
  private final RunOptions options;

  LocalEngine() {
    this(RunOptions.defaults());
  }

  private LocalEngine(RunOptions options) {
    this.options = options;
  }

  /**
   * Sets how many threads work at once; the default is the number of cores. With 1, everything runs
   * on the caller's thread. The result is the same for any number, but for the last digits of
   * floating-point aggregates.
   */
  public LocalEngine threads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return new LocalEngine(options.withThreads(threads));
  }

  /**
   * Sets about how much of the heap a run's sorts, groups and joins may take before they go to
   * disk. The default is a quarter of a small heap, and nearly half of a large one.
   */
  public LocalEngine memory(long bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("memory must be at least 1 byte, not " + bytes);
    }
    return new LocalEngine(options.withMemory(bytes));
  }

  /** Sets the folder for what does not fit in memory, which is otherwise {@code java.io.tmpdir}. */
  public LocalEngine spillTo(Path folder) {
    return new LocalEngine(options.withSpillTo(requireNonNull(folder, "folder")));
  }

  @Override
  public LocalEngine onBadRow(Consumer<Problem> consumer) {
    return new LocalEngine(options.withOnBadRow(requireNonNull(consumer, "consumer")));
  }

  @Override
  public LocalEngine rejectsTo(Path file) {
    return new LocalEngine(options.withRejectsTo(requireNonNull(file, "file")));
  }

  @Override
  public LocalEngine onWarning(Consumer<Problem> consumer) {
    return new LocalEngine(options.withOnWarning(requireNonNull(consumer, "consumer")));
  }

  @Override
  public LocalEngine onProgress(Consumer<Progress> consumer) {
    return new LocalEngine(options.withOnProgress(requireNonNull(consumer, "consumer")));
  }

  @Override
  public LocalEngine previewRows(int rows) {
    return new LocalEngine(options.withPreviewRows(rows));
  }

  @Override
  public LocalEngine listener(RunListener listener) {
    return new LocalEngine(options.withListener(requireNonNull(listener, "listener")));
  }

  @Override
  public <T> List<T> toList(Rows<T> rows) {
    return Runner.local(options).toList(rows);
  }

  @Override
  public <T> Stream<T> stream(Rows<T> rows) {
    return Runner.local(options).stream(rows);
  }

  @Override
  public RunReport run(Writes writes) {
    return Runner.local(options).run(writes);
  }
}
