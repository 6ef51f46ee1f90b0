package dev.tenon.jobs.internal;

import java.util.HashMap;
import java.util.Map;

/**
 * The right to run a job, which one thread in the JVM has at a time. It goes by name, since every
 * option makes a copy of a job.
 */
public final class JobLock implements AutoCloseable {
  private static final Map<String, Thread> HOLDERS = new HashMap<>();

  private final String job;

  private JobLock(String job) {
    this.job = job;
  }

  /** Waits until no other thread runs the job. */
  public static JobLock acquire(String job) throws InterruptedException {
    synchronized (HOLDERS) {
      if (isHeldByCurrentThread(job)) {
        throw new IllegalStateException("job `" + job + "` cannot be run from within its own run");
      }
      while (HOLDERS.putIfAbsent(job, Thread.currentThread()) != null) {
        HOLDERS.wait();
      }
      return new JobLock(job);
    }
  }

  static boolean isHeldByCurrentThread(String job) {
    synchronized (HOLDERS) {
      return Thread.currentThread().equals(HOLDERS.get(job));
    }
  }

  @Override
  public void close() {
    synchronized (HOLDERS) {
      HOLDERS.remove(job);
      HOLDERS.notifyAll();
    }
  }
}
