package dev.tenon.internal;

import dev.tenon.spi.Batch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** A partition in memory: what a channel was given, to be played back any number of times. */
final class Recording<T> implements Channel<T>, Partition<T> {
  private final List<Consumer<Channel<T>>> events = new ArrayList<>();
  private boolean failed;

  /** The rows that the filler adds. */
  static <T> Recording<T> of(Consumer<Outbox<T>> filler) {
    Recording<T> recording = new Recording<>();
    Outbox<T> outbox = new Outbox<>(recording);
    filler.accept(outbox);
    outbox.flush();
    return recording;
  }

  @Override
  public void rows(Batch<T> batch) {
    events.add(out -> out.rows(batch));
  }

  @Override
  public void notice(Notice notice) {
    events.add(out -> out.notice(notice));
  }

  /** Ends the recording with a failure, which meets whoever plays it that far. */
  void fail(RuntimeException failure) {
    failed = true;
    events.add(
        unused -> {
          throw failure;
        });
  }

  boolean hasFailed() {
    return failed;
  }

  @Override
  public Pump open(Channel<T> out) {
    Iterator<Consumer<Channel<T>>> rest = events.iterator();
    return () -> {
      if (rest.hasNext()) {
        rest.next().accept(out);
      }
      return rest.hasNext();
    };
  }
}
