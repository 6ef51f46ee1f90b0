package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.plan.FirstRows;
import dev.tenon.internal.plan.PlanNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * A lazy, immutable, ordered collection of records. Nothing is read until it is run, and every run
 * reads anew. To bring rows of your own, implement {@link Source}, not this interface.
 *
 * @param <T> the record type
 */
public interface Rows<T> {
  /** The given rows. A problem's line is the row's place among them, counted from 1. */
  static <T> Rows<T> of(Iterable<T> rows) {
    return PlanNode.listed("rows", rows);
  }

  /** The given rows, each validated against the schema when it is read. */
  static <T> Rows<T> of(RecordSchema<T> schema, Iterable<T> rows) {
    return PlanNode.of(of(rows)).checkedBy(schema);
  }

  /** The rows of a source. */
  static <T> Rows<T> from(Source<T> source) {
    return new PlanNode.Scan<>(requireNonNull(source, "source"));
  }

  /** Runs on {@link Engine#local()} and gives all the rows. */
  default List<T> toList() {
    return Engine.local().toList(this);
  }

  /** Runs on {@link Engine#local()} as the stream is consumed. Close it if you stop early. */
  default Stream<T> stream() {
    return Engine.local().stream(this);
  }

  /**
   * Prints the first rows to {@code System.out} as a table, and below it any bad rows that were met
   * on the way. It runs on {@link Engine#local()}, and reads no more than those rows need.
   */
  default void show(int rows) {
    System.out.print(FirstRows.table(PlanNode.of(this), rows));
  }

  /** Runs on {@link Engine#local()} into a sink, which a failed run leaves as it was. */
  default RunReport writeTo(Sink<T> sink) {
    return Engine.local().run(this, sink);
  }
}
