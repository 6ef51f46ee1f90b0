package dev.tenon.processor.check.bind;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Collect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a generic function's type parameters stand for. */
public final class Generics {
  private final Map<String, Type> bound = new HashMap<>();

  /** Notes what each variable in a pattern is in a type, and says whether the two can agree. */
  public boolean unify(Type pattern, Type actual) {
    if (pattern instanceof Type.Variable variable) {
      Type earlier = bound.putIfAbsent(variable.name(), actual);
      return variable.bounds().stream().allMatch(name -> extendsClass(actual.required(), name))
          && (earlier == null || earlier.required().equals(actual.required()));
    } else if (pattern instanceof Type.Wildcard any) {
      Type inner = actual instanceof Type.Wildcard other ? other.bound() : actual;
      return any.bound() == null || (inner != null && unify(any.bound(), inner));
    } else if (pattern.isOptional() || actual.isOptional()) {
      return unify(pattern.required(), actual.required());
    }
    List<Type> wanted = argumentsOf(pattern);
    List<Type> given = argumentsAs(pattern, actual);
    return wanted.isEmpty()
        ? pattern.equals(actual)
        : wanted.size() == given.size()
            && IntStream.range(0, wanted.size()).allMatch(i -> unify(wanted.get(i), given.get(i)));
  }

  private static boolean extendsClass(Type type, String name) {
    Type.Opaque opaque = opaqueOf(type);
    if (opaque != null) {
      return opaque.is(name) || opaque.supertypes().contains(name);
    }
    return switch (name) {
      case "java.lang.Comparable" -> Orders.isOrdered(type);
      case "java.lang.Enum" -> type instanceof Type.EnumType;
      case "java.lang.Number" -> type.isNumber();
      case "java.lang.CharSequence" -> type.isText();
      // A record's interfaces are not known here, and javac checks the call.
      default -> type instanceof RecordType;
    };
  }

  private static Type.@Nullable Opaque opaqueOf(Type type) {
    return (type instanceof ClassType object ? object.declared() : type)
            instanceof Type.Opaque opaque
        ? opaque
        : null;
  }

  static List<Type> argumentsOf(Type type) {
    Type.Opaque opaque = opaqueOf(type);
    if (opaque != null) {
      return opaque.arguments();
    } else if (type instanceof RecordType record) {
      return record.arguments();
    } else if (type instanceof SealedType sealed) {
      return sealed.arguments();
    } else if (type instanceof Type.Wildcard any) {
      return Stream.ofNullable(any.bound()).toList();
    }
    return type instanceof Shape ? List.of() : type.parts();
  }

  /** The type's arguments as a pattern's class has them; none if it is not of that class. */
  private static List<Type> argumentsAs(Type pattern, Type actual) {
    Type.Opaque wanted = opaqueOf(pattern);
    if (haveOneClass(pattern, actual)) {
      return argumentsOf(actual);
    } else if (wanted != null && actual instanceof ClassType object) {
      return object.argumentsOf(wanted.name());
    }
    return Collect.isSupertypeOfList(pattern) && actual.isCollection() ? actual.parts() : List.of();
  }

  static boolean haveOneClass(Type a, Type b) {
    return a.getClass() == b.getClass() && Objects.equals(nameOf(a), nameOf(b));
  }

  private static @Nullable JavaName nameOf(Type type) {
    if (type instanceof Type.Opaque opaque) {
      return opaque.name();
    } else if (type instanceof SealedType sealed) {
      return sealed.name();
    }
    return type instanceof Struct struct ? struct.className() : null;
  }

  /** The method for the types found, or null if some are still unknown. */
  public @Nullable Method instantiate(Method method) {
    Function<Map<String, Type>, Method> generic = method.declaration().generic();
    boolean complete =
        Stream.concat(method.parameters().stream(), Stream.of(method.result()))
            .allMatch(each -> bound.keySet().containsAll(variablesIn(each.type())));
    return generic != null && complete && !bound.isEmpty()
        ? generic.apply(Map.copyOf(bound))
        : null;
  }

  public static Set<String> variablesIn(Type type) {
    return type instanceof Type.Variable variable
        ? Set.of(variable.name())
        : argumentsOf(type).stream()
            .flatMap(part -> variablesIn(part).stream())
            .collect(Collectors.toSet());
  }
}
