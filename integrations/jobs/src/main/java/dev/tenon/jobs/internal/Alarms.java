package dev.tenon.jobs.internal;

import java.time.Instant;

/** Time, as a scheduler sees it. */
public interface Alarms {
  Instant now();

  /** Runs a short task at a time, or as soon after it as can be. */
  void set(Instant time, Runnable task);

  /** Drops the alarms that are set, and ends any threads. */
  void stop();
}
