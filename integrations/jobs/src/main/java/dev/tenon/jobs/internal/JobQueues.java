package dev.tenon.jobs.internal;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * A queue of runs for each job, with a thread for as long as it is not empty. A job's runs so keep
 * their order, and no job waits for another's thread.
 */
public final class JobQueues {
  private final Map<String, JobQueue> busy = new HashMap<>();
  private boolean abandoned;

  private record JobQueue(Thread thread, Queue<FutureTask<?>> waiting) {}

  public synchronized void add(String job, FutureTask<?> run) {
    if (abandoned) {
      run.cancel(false);
      return;
    }
    busy.computeIfAbsent(job, this::open).waiting().add(run);
  }

  /** Whether the caller is within a run that these queues hold or wait for. */
  public synchronized boolean waitForCaller() {
    return busy.keySet().stream().anyMatch(JobLock::isHeldByCurrentThread);
  }

  /** Waits until no run is left. An interrupt is passed on to the runs, and drops those waiting. */
  public void awaitIdle() {
    boolean interrupted = false;
    for (Thread thread = anyThread(); thread != null; thread = anyThread()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
        abandon();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private JobQueue open(String job) {
    Thread thread = new Thread(() -> work(job), "tenon-job-" + job);
    thread.setDaemon(false);
    thread.start();
    return new JobQueue(thread, new ArrayDeque<>());
  }

  private void work(String job) {
    for (Runnable run = next(job); run != null; run = next(job)) {
      run.run();
    }
  }

  private synchronized @Nullable Runnable next(String job) {
    // An interrupt that ended one run is not meant for the next.
    Thread.interrupted();
    JobQueue queue = busy.get(job);
    Runnable run = queue == null ? null : queue.waiting().poll();
    if (run == null) {
      busy.remove(job);
    }
    return run;
  }

  private synchronized @Nullable Thread anyThread() {
    return busy.values().stream().map(JobQueue::thread).findAny().orElse(null);
  }

  private synchronized void abandon() {
    abandoned = true;
    for (JobQueue queue : busy.values()) {
      queue.waiting().forEach(run -> run.cancel(false));
      queue.thread().interrupt();
    }
  }
}
