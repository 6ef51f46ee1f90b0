package dev.tenon.internal.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * The warnings of one step or input.
 *
 * @param shown the places among the run's warnings, from 1, of those that a page lists
 */
public record Warned(long count, List<Long> shown) {
  static final int MOST_SHOWN = 100;

  public static final Warned NONE = new Warned(0, List.of());

  /** The run's warning at this place. */
  public static Warned at(long place) {
    return new Warned(1, place <= MOST_SHOWN ? List.of(place) : List.of());
  }

  public Warned and(Warned more) {
    return new Warned(
        count + more.count,
        more.shown.isEmpty()
            ? shown
            : Stream.concat(shown.stream(), more.shown.stream()).sorted().toList());
  }
}
