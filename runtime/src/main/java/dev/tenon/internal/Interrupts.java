package dev.tenon.internal;

import dev.tenon.TenonException;

/** How a run notices that its thread was interrupted. */
public final class Interrupts {
  private Interrupts() {}

  public static void throwIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new TenonException("the run was interrupted");
    }
  }
}
