package dev.tenon.studio.run;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;

/**
 * What Studio generates to call a descriptor.
 *
 * @param <T> the result's record
 */
public interface Job<T> {
  Rows<T> rows(Inputs inputs);

  RecordSchema<T> schema();

  /** Only a run to a file has one. */
  default Sink<T> file() {
    throw new UnsupportedOperationException("this job writes no file");
  }

  /** Stands between a job and its sources. */
  interface Inputs {
    /** All of some rows, or for a preview the first. */
    <R> Rows<R> take(Rows<R> rows);

    <R> Rows<R> query(RecordSchema<R> schema, String sql);
  }
}
