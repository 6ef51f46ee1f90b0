package dev.tenon.processor.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The type of a value. Its {@code toString} is how messages and {@code expect} write it. */
public sealed interface Type
    permits Scalar,
        Struct,
        SealedType,
        Type.Special,
        Type.OneOf,
        Type.EnumType,
        Type.ListType,
        Type.SetType,
        Type.MapType,
        Type.Maybe,
        Type.Wrapped,
        Type.Opaque,
        Type.ArrayOf,
        Type.Wildcard,
        Type.Variable,
        Type.Unparsed,
        Type.State {

  /** Types that no user declares. */
  enum Special implements Type {
    /** Has no values: {@code null} is an optional one, and {@code []} a list of them. */
    NOTHING,
    /** Stands where a mistake was already reported, and silences whatever would follow from it. */
    ERROR;

    @Override
    public String toString() {
      return this == NOTHING ? "nothing" : "?";
    }
  }

  /** Text from a closed set: declared with {@code @OneOf}, or seen to be one of some literals. */
  record OneOf(List<String> values, boolean declared) implements Type {
    @Override
    public String toString() {
      return "String";
    }
  }

  /** Text that is to be read as whatever type it is bound to. */
  record Unparsed() implements Type {
    @Override
    public String toString() {
      return "String";
    }
  }

  /**
   * An enum.
   *
   * @param open whether it has protobuf's {@code UNRECOGNIZED}, for a value from a later version
   */
  record EnumType(JavaName name, List<String> constants, boolean open) implements Type {
    @Override
    public String toString() {
      return name.simple();
    }
  }

  /** A {@code List}. */
  record ListType(Type element) implements Type {
    @Override
    public String toString() {
      return "List<" + element + ">";
    }
  }

  /** A {@code Set}. */
  record SetType(Type element) implements Type {
    @Override
    public String toString() {
      return "Set<" + element + ">";
    }
  }

  /** A {@code Map}. */
  record MapType(Type key, Type value) implements Type {
    @Override
    public String toString() {
      return "Map<" + key + ", " + value + ">";
    }
  }

  /** An optional value held as a nullable reference, as every optional value is between steps. */
  record Maybe(Type inner) implements Type {
    @Override
    public String toString() {
      return inner == Special.NOTHING ? "null" : inner + "?";
    }
  }

  /** An optional value held in a {@code java.util.Optional}, as a user may declare one. */
  record Wrapped(Type inner) implements Type {
    @Override
    public String toString() {
      return inner + "?";
    }
  }

  /** Any other class that has no properties. It passes through untouched. */
  record Opaque(JavaName name, List<Type> arguments, Set<String> supertypes) implements Type {
    public static Opaque of(String qualified, Type... arguments) {
      return new Opaque(JavaName.of(qualified), List.of(arguments), Set.of());
    }

    public boolean is(String qualified) {
      return name.toString().equals(qualified);
    }

    @Override
    public String toString() {
      return name.simple() + Type.show(arguments);
    }
  }

  /** An array other than {@code byte[]}. It passes through untouched. */
  record ArrayOf(Type element) implements Type {
    @Override
    public String toString() {
      return element.required() + "[]";
    }
  }

  /** A wildcard among an opaque class's type arguments. */
  record Wildcard(@Nullable Type bound, boolean upper) implements Type {
    @Override
    public String toString() {
      return bound == null ? "?" : (upper ? "? extends " : "? super ") + bound;
    }
  }

  /** A generic function's type parameter, with the classes that it must extend. */
  record Variable(String name, List<String> bounds) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }

  /** The generated class that holds one fold's state. No two are the same type. */
  final class State implements Type {}

  default boolean isOptional() {
    return this instanceof Maybe || this instanceof Wrapped;
  }

  /** The type of the value when it is present. */
  default Type required() {
    if (this instanceof Maybe maybe) {
      return maybe.inner();
    }
    return this instanceof Wrapped wrapped ? wrapped.inner() : this;
  }

  default Type optional() {
    return this == Special.ERROR ? this : new Maybe(required());
  }

  /** This type as steps see it, with {@code Optional} taken off. */
  default Type opened() {
    return isOptional() ? optional() : this;
  }

  /** The element type of a list or a set, or null for any other type. */
  default @Nullable Type element() {
    return null;
  }

  /** What a path finds here once it has gone through every optional and list. */
  default Type innermost() {
    Type element = Sequences.elementOf(required());
    return element == null ? required() : element.innermost();
  }

  default boolean isCollection() {
    return this instanceof ListType || this instanceof SetType;
  }

  default boolean isText() {
    return this == Scalar.STRING || this instanceof OneOf || this instanceof Unparsed;
  }

  default boolean isNumber() {
    return isWhole() || this == Scalar.FLOAT || this == Scalar.DOUBLE || this == Scalar.DECIMAL;
  }

  default boolean isWhole() {
    return fitsLong() || this == Scalar.BIG_INTEGER;
  }

  default boolean fitsLong() {
    return this == Scalar.BYTE || this == Scalar.SHORT || this == Scalar.INT || this == Scalar.LONG;
  }

  default boolean isFloating() {
    return this == Scalar.FLOAT || this == Scalar.DOUBLE;
  }

  default boolean isPrimitive() {
    return this instanceof Scalar scalar && scalar.primitive() != null;
  }

  /** The types that a value of this one holds directly. */
  default List<Type> parts() {
    if (this instanceof Struct struct) {
      return struct.fields().stream().map(Field::type).toList();
    }
    if (this instanceof SealedType sealed) {
      return List.copyOf(sealed.variants());
    }
    if (this instanceof MapType map) {
      return List.of(map.key(), map.value());
    }
    Type inner = isOptional() ? required() : element();
    return inner == null ? List.of() : List.of(inner);
  }

  /** This type and every type that it holds, at any depth, each once. */
  default Set<Type> reachable() {
    Set<Type> seen = new LinkedHashSet<>();
    Deque<Type> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Type next = pending.remove();
      if (seen.add(next)) {
        pending.addAll(next.parts());
      }
    }
    return seen;
  }

  /** The declared classes that this type names or holds, at any depth. */
  default Set<JavaName> classes() {
    Set<JavaName> names = new LinkedHashSet<>();
    for (Type part : reachable()) {
      if (part instanceof RecordType record) {
        names.add(record.name());
      } else if (part instanceof SealedType sealed) {
        names.add(sealed.name());
      } else if (part instanceof EnumType constants) {
        names.add(constants.name());
      } else if (part instanceof ClassType object) {
        names.addAll(object.declared().classes());
      } else if (part instanceof Opaque opaque) {
        names.add(opaque.name());
        opaque.arguments().stream()
            .filter(argument -> !argument.reachable().contains(opaque))
            .forEach(argument -> names.addAll(argument.classes()));
      }
    }
    return names;
  }

  /** Whether Tenon can only pass such a value on, and never read, write or spill it. */
  default boolean isOpaque() {
    return this instanceof Opaque || this instanceof ArrayOf;
  }

  /** Type arguments as Java writes them. */
  static String show(List<Type> arguments) {
    return arguments.isEmpty()
        ? ""
        : arguments.stream().map(Type::toString).collect(Collectors.joining(", ", "<", ">"));
  }
}
