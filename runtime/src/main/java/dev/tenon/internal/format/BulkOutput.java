package dev.tenon.internal.format;

import dev.tenon.Problem;
import dev.tenon.Source;
import java.util.List;

/**
 * An output that can take many rows at once.
 *
 * @param <T> the record type
 */
public interface BulkOutput<T> extends Source.Output<T> {

  /** Takes over a batch of rows, none of them null, whose lines follow one another. */
  void rows(Object[] rows, long firstLine);

  /**
   * Takes a bad row whose place is not the line of its problems, which may be that of a value in
   * it.
   */
  void reject(List<Problem> problems, long position);
}
