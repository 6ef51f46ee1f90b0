package dev.tenon.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The types that hold elements in a row, beyond {@code List} and {@code Set}: arrays, {@code
 * Collection}, {@code Iterable} and the usual classes. They pass through untouched until something
 * looks into them.
 */
public final class Sequences {
  /** What each is made as, where one has to be made. */
  private static final Map<String, String> MADE_AS =
      Map.ofEntries(
          Map.entry("java.lang.Iterable", "java.util.ArrayList"),
          Map.entry("java.util.Collection", "java.util.ArrayList"),
          Map.entry("java.util.List", "java.util.ArrayList"),
          Map.entry("java.util.ArrayList", "java.util.ArrayList"),
          Map.entry("java.util.LinkedList", "java.util.LinkedList"),
          Map.entry("java.util.Queue", "java.util.LinkedList"),
          Map.entry("java.util.Deque", "java.util.LinkedList"),
          Map.entry("java.util.Set", "java.util.LinkedHashSet"),
          Map.entry("java.util.HashSet", "java.util.LinkedHashSet"),
          Map.entry("java.util.LinkedHashSet", "java.util.LinkedHashSet"),
          Map.entry("java.util.SortedSet", "java.util.TreeSet"),
          Map.entry("java.util.NavigableSet", "java.util.TreeSet"),
          Map.entry("java.util.TreeSet", "java.util.TreeSet"),
          Map.entry(
              "com.google.common.collect.ImmutableList", "com.google.common.collect.ImmutableList"),
          Map.entry(
              "com.google.common.collect.ImmutableSet", "com.google.common.collect.ImmutableSet"));

  private Sequences() {}

  public static boolean isNamed(String className) {
    return MADE_AS.containsKey(className);
  }

  /** The element type of any sequence, also of a list or a set; null for any other type. */
  public static @Nullable Type elementOf(Type type) {
    if (type instanceof Type.Opaque opaque
        && isNamed(opaque.name().toString())
        && opaque.arguments().size() == 1) {
      Type argument = opaque.arguments().get(0);
      return argument instanceof Type.Wildcard any ? (any.upper() ? any.bound() : null) : argument;
    }
    return type.element();
  }

  public static boolean is(Type type) {
    return elementOf(type) != null;
  }

  /** Whether it is a sequence that steps do not know as a list or a set. */
  public static boolean isOther(Type type) {
    return is(type) && !type.isCollection();
  }

  /** The class of a new one, for any sequence but an array. */
  public static String madeAs(Type type) {
    return requireNonNull(
        MADE_AS.get(
            type instanceof Type.Opaque opaque
                ? opaque.name().toString()
                : type instanceof Type.SetType ? "java.util.Set" : "java.util.List"));
  }

  public static boolean isSet(Type type) {
    return is(type) && !(type instanceof Type.ArrayOf) && madeAs(type).endsWith("Set");
  }

  /** Whether it is a {@code java.util.Collection} that may be changed. */
  public static boolean isChangeable(Type type) {
    return type.isCollection()
        || (is(type)
            && type instanceof Type.Opaque opaque
            && opaque.name().packageName().equals("java.util")
            && !(opaque.arguments().get(0) instanceof Type.Wildcard));
  }
}
