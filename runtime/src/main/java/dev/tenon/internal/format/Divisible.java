package dev.tenon.internal.format;

import dev.tenon.Source;
import java.util.List;

/**
 * A split that an engine may cut into pieces, to read them at once.
 *
 * @param <T> the record type
 */
public interface Divisible<T> extends Source.Split<T> {
  /** About how many bytes it has, or 0 if it cannot be cut. */
  long bytes();

  /**
   * About this many pieces, in order, for one run. It gives itself where it cannot be cut, and
   * leaves any fault to be found when it is read.
   */
  List<Source.Split<T>> divide(int count);

  /**
   * A split that does not start at its input's first line. Its rows and problems count lines from
   * its own start.
   */
  interface Piece {
    /**
     * The lines before its start. That may take a pass over them, so it is asked only to place a
     * problem.
     */
    long linesBefore();

    /**
     * Whether it was opened at a guess that the piece before it, which has now been read, shows to
     * be wrong. What it gave is then dropped, and it is opened again.
     */
    boolean isMisplaced();
  }
}
