package dev.tenon.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The constraints on a value, and on what it holds.
 *
 * @param parts those on a collection's elements, or on a map's keys and values; empty if none has
 *     any
 */
public record Constraints(List<Constraint> own, List<Constraints> parts) {
  public static final Constraints NONE = new Constraints(List.of(), List.of());

  public boolean isEmpty() {
    return own.isEmpty() && parts.isEmpty();
  }

  /** These, and some more on the same value. */
  public Constraints and(Constraints more) {
    List<Constraints> both = new ArrayList<>(parts.isEmpty() ? more.parts : parts);
    for (int i = 0; i < Math.min(parts.size(), more.parts.size()); i++) {
      both.set(i, parts.get(i).and(more.parts.get(i)));
    }
    return new Constraints(
        Stream.concat(own.stream(), more.own.stream()).distinct().toList(), List.copyOf(both));
  }
}
