package dev.tenon.jobs;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.Writes;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

/** Jobs for tests. */
final class Jobs {
  /** A Monday. */
  static final ZonedDateTime SIX = ZonedDateTime.parse("2031-03-03T06:00+01:00[Europe/Berlin]");

  private Jobs() {}

  static Writes twoRows() {
    return Writes.of(Rows.of(List.of("a", "b")), Sink.into(new ArrayList<>()));
  }

  static Job good(String name) {
    return Job.of(name, run -> twoRows());
  }

  static Job failing(String name, Exception failure) {
    return Job.of(
        name,
        run -> {
          throw failure;
        });
  }

  static Action throwing(Exception failure) {
    return result -> {
      throw failure;
    };
  }

  /** Waits until a thread is blocked, or has ended. */
  static void awaitRest(Thread thread) {
    while (thread.getState() != Thread.State.WAITING && thread.isAlive()) {
      Thread.onSpinWait();
    }
  }

  /** A job whose runs tell that they have started, and then wait to be let go. */
  static final class Held {
    final BlockingQueue<ZonedDateTime> started = new LinkedBlockingQueue<>();
    final Semaphore letGo = new Semaphore(0);
    final Job job;

    Held(String name) {
      job =
          Job.of(
              name,
              run -> {
                started.add(run.scheduledTime());
                letGo.acquire();
                return twoRows();
              });
    }
  }
}
