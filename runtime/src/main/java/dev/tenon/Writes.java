package dev.tenon;

import dev.tenon.internal.plan.WriteList;
import java.util.List;

/**
 * Some rows, each with its sink, to be written by one {@linkplain Engine#run(Writes) run}. It is an
 * immutable value, and not for users to implement.
 */
public interface Writes {
  /** One write. */
  static <T> Writes of(Rows<T> rows, Sink<T> sink) {
    return new WriteList(List.of()).and(rows, sink);
  }

  /** These writes, and then another. They commit in order. A run refuses two to one file. */
  <T> Writes and(Rows<T> rows, Sink<T> sink);
}
