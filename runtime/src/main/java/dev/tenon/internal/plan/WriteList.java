package dev.tenon.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.Writes;
import java.util.List;
import java.util.stream.Stream;

/** The writes of one run, in order. */
public record WriteList(List<Entry<?>> entries) implements Writes {
  /** Rows, and where they go. */
  public record Entry<T>(PlanNode<T> rows, Sink<T> sink) {}

  public static List<Entry<?>> entriesOf(Writes writes) {
    if (requireNonNull(writes, "writes") instanceof WriteList list) {
      return list.entries;
    }
    throw new IllegalArgumentException("Writes cannot be implemented: use Writes.of");
  }

  @Override
  public <T> Writes and(Rows<T> rows, Sink<T> sink) {
    Entry<T> next = new Entry<>(PlanNode.of(rows), requireNonNull(sink, "sink"));
    return new WriteList(Stream.concat(entries.stream(), Stream.of(next)).toList());
  }
}
