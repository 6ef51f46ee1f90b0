package dev.tenon;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs {@link Rows}. An engine is an immutable value: each option returns a changed copy.
 *
 * <p>By default a run reads on past a bad row to find the others, then throws {@link
 * BadDataException}.
 */
public interface Engine {
  /** The engine that runs in this process, on all its cores. */
  static LocalEngine local() {
    return new LocalEngine();
  }

  /** Runs the rows and gives them all. */
  <T> List<T> toList(Rows<T> rows);

  /** Runs the rows as the stream is consumed. Its end, a failure or {@code close} ends the run. */
  <T> Stream<T> stream(Rows<T> rows);

  /** Runs the rows into a sink, and commits it only if the whole run succeeds. */
  default <T> RunReport run(Rows<T> rows, Sink<T> sink) {
    return run(Writes.of(rows, sink));
  }

  /**
   * Runs several writes as one. Rows that they share are read, checked and reported once, and every
   * sink is written in full before any commits.
   */
  RunReport run(Writes writes);

  /** Lets good rows go on, and gives each problem of a bad row to the consumer, one at a time. */
  Engine onBadRow(Consumer<Problem> consumer);

  /**
   * Lets good rows go on, and writes the records of bad ones to a file, with their reasons, in a
   * form that their format reads again. Each run that succeeds replaces the file.
   */
  default Engine rejectsTo(Path file) {
    throw new UnsupportedOperationException("this engine does not write rejected rows");
  }

  /** Gives each warning to the consumer, one at a time. */
  Engine onWarning(Consumer<Problem> consumer);

  /** Tells the consumer how far a run has come, a few times a second and once at its end. */
  Engine onProgress(Consumer<Progress> consumer);

  /**
   * Keeps the first rows after each step, for the report and its page. Only descriptors that were
   * compiled with {@code -Atenon.previews=true} can show any.
   *
   * @param rows from 0, which is the default, to 100
   */
  Engine previewRows(int rows);

  /** Adds a listener, which hears of each {@link #run(Writes) run} but not of lists and streams. */
  Engine listener(RunListener listener);
}
