package dev.tenon.internal.run;

import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.RunListener;
import dev.tenon.spi.Warnings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an engine was told. */
public record RunOptions(
    int threads,
    long memory,
    @Nullable Path spillTo,
    @Nullable Consumer<Problem> onBadRow,
    @Nullable Consumer<Problem> onWarning,
    @Nullable Consumer<Progress> onProgress,
    int previewRows,
    List<RunListener> listeners,
    @Nullable Path rejectsTo) {
  /**
   * What a larger heap leaves to batches, buffers and the rest of the program, before it is shared
   * evenly.
   */
  private static final long RESERVED_BYTES = 256L << 20;

  /** Every partition keeps so many for every step, outside the run's budget. */
  private static final int MOST_PREVIEW_ROWS = 100;

  public static RunOptions defaults() {
    Runtime runtime = Runtime.getRuntime();
    long memory = Math.max(runtime.maxMemory() / 4, (runtime.maxMemory() - RESERVED_BYTES) / 2);
    return new RunOptions(
        runtime.availableProcessors(), memory, null, null, null, null, 0, List.of(), null);
  }

  public RunOptions withThreads(int threads) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withMemory(long memory) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withSpillTo(Path spillTo) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withOnBadRow(Consumer<Problem> onBadRow) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withOnWarning(Consumer<Problem> onWarning) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withOnProgress(Consumer<Progress> onProgress) {
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withPreviewRows(int previewRows) {
    if (previewRows < 0 || previewRows > MOST_PREVIEW_ROWS) {
      throw new IllegalArgumentException(
          "previewRows must be from 0 to " + MOST_PREVIEW_ROWS + ", not " + previewRows);
    }
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  public RunOptions withListener(RunListener listener) {
    List<RunListener> all = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
    return new RunOptions(
        threads, memory, spillTo, onBadRow, onWarning, onProgress, previewRows, all, rejectsTo);
  }

  public RunOptions withRejectsTo(Path rejectsTo) {
    if (rejectsTo.toString().matches("(?i).*\\.(gz|zst|xlsx?|parquet)")) {
      throw new IllegalArgumentException(
          "rejectsTo writes plain text, to be mended in an editor, and so not " + rejectsTo);
    }
    return new RunOptions(
        threads,
        memory,
        spillTo,
        onBadRow,
        onWarning,
        onProgress,
        previewRows,
        listeners,
        rejectsTo);
  }

  boolean letsBadRowsGo() {
    return onBadRow != null || rejectsTo != null;
  }

  /** For runs that return no report, where a warning nobody asked for would be lost. */
  public RunOptions loggingWarnings() {
    return onWarning == null ? withOnWarning(Warnings.LOG::warn) : this;
  }
}
