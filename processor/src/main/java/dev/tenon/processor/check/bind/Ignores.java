package dev.tenon.processor.check.bind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code ignore} says of one record or class in the result, and of those inside it.
 *
 * @param names the properties that are left alone
 * @param unfilled those that are left alone if they have no field
 * @param rest whether all that have no field are
 * @param deep whether that holds at every depth
 */
public record Ignores(
    Set<String> names,
    Set<String> unfilled,
    boolean rest,
    boolean deep,
    Map<String, Ignores> inner) {
  public static final Ignores NONE = new Ignores(Set.of(), Set.of(), false, false, Map.of());

  public Ignores naming(String name) {
    return new Ignores(union(names, Set.of(name)), unfilled, rest, deep, inner);
  }

  Ignores ifUnfilled(String name) {
    return name.isEmpty()
        ? this
        : new Ignores(names, union(unfilled, Set.of(name)), rest, deep, inner);
  }

  public Ignores withRest(boolean atEveryDepth) {
    return new Ignores(names, unfilled, true, deep || atEveryDepth, inner);
  }

  /** With a change to what it says of the property at a path. */
  public Ignores at(List<String> path, UnaryOperator<Ignores> change) {
    if (path.isEmpty()) {
      return change.apply(this);
    }
    Map<String, Ignores> changed = new HashMap<>(inner);
    changed.put(
        path.get(0),
        inner.getOrDefault(path.get(0), NONE).at(path.subList(1, path.size()), change));
    return new Ignores(names, unfilled, rest, deep, changed);
  }

  public Ignores plus(Ignores other) {
    Map<String, Ignores> both = new HashMap<>(inner);
    other.inner.forEach((name, ignores) -> both.merge(name, ignores, Ignores::plus));
    return new Ignores(
        union(names, other.names),
        union(unfilled, other.unfilled),
        rest || other.rest,
        deep || other.deep,
        both);
  }

  Ignores in(String property) {
    Ignores own = inner.getOrDefault(property, NONE);
    return deep ? own.withRest(true) : own;
  }

  /** Whether it names a property here or deeper, which a mapper of the user's would not heed. */
  boolean namesAny() {
    return !names.isEmpty() || inner.values().stream().anyMatch(Ignores::namesAny);
  }

  boolean excuses(String property) {
    return rest || unfilled.contains(property);
  }

  private static Set<String> union(Set<String> first, Set<String> second) {
    return Stream.concat(first.stream(), second.stream()).collect(Collectors.toSet());
  }
}
