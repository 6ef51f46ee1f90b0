package dev.tenon.internal;

import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.spi.Warnings;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a local engine was told. */
public record RunOptions(
    int threads,
    @Nullable Consumer<Problem> onBadRow,
    @Nullable Consumer<Problem> onWarning,
    @Nullable Consumer<Progress> onProgress) {

  public static RunOptions defaults() {
    return new RunOptions(Runtime.getRuntime().availableProcessors(), null, null, null);
  }

  public RunOptions withThreads(int threads) {
    return new RunOptions(threads, onBadRow, onWarning, onProgress);
  }

  public RunOptions withOnBadRow(Consumer<Problem> onBadRow) {
    return new RunOptions(threads, onBadRow, onWarning, onProgress);
  }

  public RunOptions withOnWarning(Consumer<Problem> onWarning) {
    return new RunOptions(threads, onBadRow, onWarning, onProgress);
  }

  public RunOptions withOnProgress(Consumer<Progress> onProgress) {
    return new RunOptions(threads, onBadRow, onWarning, onProgress);
  }

  /** For runs that return no report, where a warning nobody asked for would be lost. */
  public RunOptions loggingWarnings() {
    return onWarning == null ? withOnWarning(Warnings.LOG::warn) : this;
  }
}
