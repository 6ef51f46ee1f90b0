package dev.tenon;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The run cannot go on. Sinks are left as they were. */
public class TenonException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private transient @Nullable RunReport report;

  /** A failure whose message names the place and the cause. */
  public TenonException(String message) {
    super(message);
  }

  /** A failure that another exception caused. */
  public TenonException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /**
   * What the run that threw this had done by then: its counts, its problems and its page. No row
   * counts as written. It is empty if no run threw this, and in a serialized copy.
   */
  public Optional<RunReport> report() {
    return Optional.ofNullable(report);
  }

  /** Called by an engine, as its run ends with this exception. */
  public void initReport(RunReport report) {
    this.report = report;
  }
}
