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

  /** A wait that an interrupt ends. */
  public interface Wait {
    void await() throws InterruptedException;
  }

  /** For cleaning up: an earlier interrupt does not cut the wait short, and none is lost. */
  public static void awaitEvenIfInterrupted(Wait wait) {
    boolean interrupted = Thread.interrupted();
    try {
      wait.await();
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
