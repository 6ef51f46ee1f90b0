package dev.tenon;

import org.jspecify.annotations.Nullable;

/** The run cannot go on. Sinks are left as they were. */
public class TenonException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A failure whose message names the place and the cause. */
  public TenonException(String message) {
    super(message);
  }

  /** A failure that another exception caused. */
  public TenonException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
