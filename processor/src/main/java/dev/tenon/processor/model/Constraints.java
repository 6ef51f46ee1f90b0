package dev.tenon.processor.model;

import java.util.List;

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
}
