package dev.tenon.internal;

import dev.tenon.TenonException;

/** What a run throws when a source or a sink fails. Tenon's own messages pass unchanged. */
public final class Failures {
  private Failures() {}

  public static TenonException unreadable(String name, Exception cause) {
    return explained("cannot read " + name, cause);
  }

  public static TenonException unwritable(Exception cause) {
    return explained("cannot write the output", cause);
  }

  private static TenonException explained(String what, Exception cause) {
    return cause instanceof TenonException own
        ? own
        : new TenonException(what + ": " + cause, cause);
  }
}
