package dev.tenon.internal.sink;

import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.Failures;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Writes that have begun, and that are all prepared before any commits. */
public final class Staged {
  private final Deque<Sink.Write<?>> uncommitted = new ArrayDeque<>();

  public <T> Sink.Write<T> add(Sink.Write<T> write) {
    uncommitted.add(write);
    return write;
  }

  public void prepare() throws IOException {
    for (Sink.Write<?> write : uncommitted) {
      write.prepare();
    }
  }

  public void commit() throws IOException {
    for (int committed = 0; !uncommitted.isEmpty(); committed++) {
      try {
        uncommitted.getFirst().commit();
      } catch (IOException | RuntimeException e) {
        if (committed == 0) {
          throw e;
        }
        throw new TenonException(
            "%s; the first %d of the %d sinks had already committed"
                .formatted(
                    Failures.unwritable(e).getMessage(), committed, committed + uncommitted.size()),
            e);
      }
      uncommitted.removeFirst();
    }
  }

  public void abort() throws IOException {
    // Last first, as loads that share a transaction have their savepoints inside one another.
    Cleanup.each(uncommitted::descendingIterator, Sink.Write::abort);
  }
}
