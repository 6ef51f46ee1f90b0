package dev.tenon.testkit;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;

/**
 * One place that a connector writes and reads, such as a file or a table. To test a source alone,
 * or a sink alone, make the other side with the store's own library.
 */
public interface Store {
  /**
   * A sink into the place. It may replace what is there, add to it or upsert: each record has a
   * {@code @Key} named {@code id}, and no test repeats a key in a run that succeeds.
   */
  <T> Sink<T> sink(RecordSchema<T> schema);

  /** What is in the place whenever the rows are run. */
  <T> Rows<T> rows(RecordSchema<T> schema);
}
