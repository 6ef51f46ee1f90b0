package dev.tenon;

import dev.tenon.internal.report.ProgressBar;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** How far a run has come. */
public interface Progress {
  /**
   * A consumer for {@link Engine#onProgress} that writes to {@code System.err}: a bar if the
   * program runs in a terminal, and otherwise a line every ten seconds. A short run shows nothing.
   */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
  static Consumer<Progress> bar() {
    return new ProgressBar(
        System.err, System.console() != null && !"dumb".equals(System.getenv("TERM")));
  }

  /** Rows read so far, from all sources. */
  long rowsRead();

  /** Bad rows found so far. */
  long rowsRejected();

  /** Bytes of files and streams that the local engine has read so far, as they are stored. */
  long bytesRead();

  /** The size of the run's files; empty if it has none, if it reads a stream, or on Spark. */
  OptionalLong bytesInAll();

  /** The time since the run began. */
  Duration elapsed();

  /** Whether the run has ended, well or not, so that nothing follows. */
  boolean isLast();
}
