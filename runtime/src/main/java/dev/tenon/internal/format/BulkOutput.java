package dev.tenon.internal.format;

import dev.tenon.Source;

/**
 * An output that can take many rows at once.
 *
 * @param <T> the record type
 */
public interface BulkOutput<T> extends Source.Output<T> {

  /** Takes over a batch of rows, none of them null, whose lines follow one another. */
  void rows(Object[] rows, long firstLine);
}
