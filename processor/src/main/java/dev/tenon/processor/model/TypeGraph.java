package dev.tenon.processor.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The types that a value leads to, also through the getters of classes. */
public final class TypeGraph {
  private TypeGraph() {}

  /** This type and all that lie behind it. */
  public static Set<Type> from(Type type) {
    return from(List.of(type));
  }

  /** Whether a value of this type can hold another, at some depth. */
  public static boolean holdsItself(Type type) {
    return from(next(type)).contains(type);
  }

  private static Set<Type> from(List<Type> starts) {
    Set<Type> seen = new LinkedHashSet<>();
    Deque<Type> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      Type next = pending.remove();
      if (seen.add(next)) {
        pending.addAll(next(next));
      }
    }
    return seen;
  }

  private static List<Type> next(Type type) {
    if (type instanceof ClassType object) {
      return Stream.concat(
              object.declared().arguments().stream(), object.fields().stream().map(Field::type))
          .toList();
    } else if (type instanceof Type.Wildcard any) {
      return Stream.ofNullable(any.bound()).toList();
    }
    return type instanceof Type.Opaque opaque ? opaque.arguments() : type.parts();
  }
}
