package dev.tenon.io.internal.remote;

import dev.tenon.TenonException;
import java.io.IOException;

/**
 * What ends the reading of a remote file. None is an {@link IOException}, which a gzip stream would
 * take for the file's end if it came between two members.
 */
public final class ReadErrors {
  private ReadErrors() {}

  public static TenonException changed(String name) {
    return because(name, "it changed while it was being read; run again once it has been written");
  }

  /** A store words its own failures. */
  public static TenonException ofStore(String name, IOException cause) {
    return new TenonException("cannot read " + name + ": " + cause.getMessage(), cause);
  }

  static TenonException because(String name, String reason) {
    return new TenonException("cannot read " + name + ": " + reason);
  }

  static TenonException interrupted() {
    Thread.currentThread().interrupt();
    return new TenonException("the run was interrupted");
  }
}
