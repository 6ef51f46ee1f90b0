package dev.tenon.processor.check.bind;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts the usual classes of maps, by way of {@code Map}. */
record OtherMaps(Conversions conversions) {
  /** The class that is made for each. */
  private static final Map<String, String> COPIES =
      Map.of(
          "java.util.HashMap", "java.util.LinkedHashMap",
          "java.util.LinkedHashMap", "java.util.LinkedHashMap",
          "java.util.SortedMap", "java.util.TreeMap",
          "java.util.NavigableMap", "java.util.TreeMap",
          "java.util.TreeMap", "java.util.TreeMap",
          "com.google.common.collect.ImmutableMap", "com.google.common.collect.ImmutableMap");

  /** Null unless both sides are maps. */
  @Nullable Expr convert(Expr value, Type target, Trail trail) {
    Type from = asMap(value.type());
    Type to = asMap(target);
    if (from == null || to == null) {
      return null;
    }
    // Only a Map has been checked as a whole.
    Expr map =
        from.equals(value.type())
            ? value
            : trail.place(new Expr.Validated(Exprs.retyped(value, from)));
    Expr converted = Exprs.hold("map", map, known -> conversions.convert(known, to, trail));
    String copy = COPIES.get(classOf(target));
    return copy == null || Exprs.isError(converted)
        ? converted
        : Exprs.hold(
            "entries",
            converted,
            known -> trail.place(new CollectionOperation.Copy(copy, true).of(target, known)));
  }

  private static @Nullable Type asMap(Type type) {
    if (declared(type) instanceof Type.Opaque opaque
        && COPIES.containsKey(opaque.name().toString())
        && opaque.arguments().size() == 2
        && opaque.arguments().stream().noneMatch(Type.Wildcard.class::isInstance)) {
      return new Type.MapType(opaque.arguments().get(0), opaque.arguments().get(1));
    }
    return type instanceof Type.MapType ? type : null;
  }

  private static String classOf(Type type) {
    return declared(type) instanceof Type.Opaque opaque ? opaque.name().toString() : "";
  }

  private static Type declared(Type type) {
    return type instanceof ClassType object ? object.declared() : type;
  }
}
