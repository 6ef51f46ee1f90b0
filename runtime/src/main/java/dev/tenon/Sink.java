package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.sink.CollectionSink;
import dev.tenon.internal.sink.RoutingSink;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Somewhere that rows go, all of them or none. A run begins a write, fills and closes a writer for
 * each part, and then either commits or aborts. Whatever a sink throws ends the run, as the cause
 * of a {@link TenonException}.
 *
 * @param <T> the record type
 */
@FunctionalInterface
public interface Sink<T> {
  /** Adds the rows to a collection, once the run has succeeded. */
  static <T> Sink<T> into(Collection<? super T> collection) {
    return new CollectionSink<>(requireNonNull(collection, "collection"));
  }

  /** Sends each row to one of two sinks. Both are written in full before either commits. */
  static <T> Sink<T> split(Predicate<? super T> test, Sink<T> whenTrue, Sink<T> whenFalse) {
    requireNonNull(test, "test");
    return new RoutingSink<T>(
        List.of(requireNonNull(whenTrue, "whenTrue"), requireNonNull(whenFalse, "whenFalse")),
        test);
  }

  /**
   * Sends each row to every sink. All are written in full before any commits. They commit in this
   * order; if a commit itself fails, the earlier ones stand, and the exception says so.
   */
  @SafeVarargs
  static <T> Sink<T> all(Sink<T>... sinks) {
    List<Sink<T>> each = new ArrayList<>();
    for (Sink<T> sink : sinks) {
      each.add(requireNonNull(sink, "sink"));
    }
    return new RoutingSink<>(each, null);
  }

  /** Starts a write. Nothing may show at the destination until it commits. */
  Write<T> begin() throws IOException;

  /** The schema that rows must satisfy. A row that does not is a bad row, and is not written. */
  default Optional<RecordSchema<T>> schema() {
    return Optional.empty();
  }

  /**
   * One run's output, staged until it commits. If it is {@link java.io.Serializable}, Spark calls
   * {@link #writer} on copies of it in its tasks, and may do so again for a part whose task failed:
   * the later writer must then replace what the earlier one staged.
   */
  interface Write<T> {
    /** The writer of a part. Parts count from 0, in row order; the local engine writes just one. */
    Writer<T> writer(int part) throws IOException;

    /**
     * Does all that may still fail, short of making the output visible. Every writer has been
     * closed.
     */
    default void prepare() throws IOException {}

    /** Makes the output visible. It has been prepared. */
    void commit() throws IOException;

    /** Discards what was staged. Also called when {@link #prepare()} or {@link #commit()} fails. */
    void abort() throws IOException;
  }

  /** Writes one part, on one thread. */
  @FunctionalInterface
  interface Writer<T> extends Closeable {
    /** Stages a row. */
    void write(T row) throws IOException;

    @Override
    default void close() throws IOException {}
  }
}
