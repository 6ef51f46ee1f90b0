package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import org.jspecify.annotations.Nullable;

/** The rules for the methods that a descriptor declares. */
public final class Signatures {
  private Signatures() {}

  /** Whether an engine runs the method, rather than the caller on records in memory. */
  public static boolean isStaged(Method method) {
    return Container.of(method.parameters().get(0).type()).isMany()
        || Container.of(method.result().type()) == Container.ROWS
        || method.parameters().stream()
            .anyMatch(parameter -> Container.of(parameter.type()) == Container.ROWS);
  }

  public static boolean isRow(Type type) {
    return type instanceof RecordType || type instanceof ClassType || type instanceof SealedType;
  }

  /** Whether other methods can rely on this one. */
  public static boolean isSound(Method method) {
    return !method.is(Flag.UNRESOLVED) && method.derives() == null && fault(method) == null;
  }

  /** Why an abstract method cannot be implemented, or null if it can. */
  static @Nullable Diagnostic fault(Method method) {
    String name = "`" + method.name() + "`";
    if (method.is(Flag.CONVERTER)) {
      return Diagnostic.of(
          Code.BAD_CONVERTER,
          null,
          "@Converter needs a static or default method, and " + name + " is abstract",
          "an abstract method from one record to another is used as a converter without it");
    }
    if (method.is(Flag.DERIVES_EXISTING)) {
      return Diagnostic.of(
          Code.CANNOT_DERIVE,
          null,
          name
              + " has @DeriveResult, but its result "
              + Container.rowOf(method.result().type())
              + " already exists",
          "give the result a new name, or remove @DeriveResult");
    }
    if (method.is(Flag.GENERIC)) {
      return signature(
          name + " has type parameters",
          "write a method for each concrete type, such as Page<Order>");
    }
    Type first = method.parameters().isEmpty() ? null : method.parameters().get(0).type();
    if (first == null || first.isOptional() || !isRow(Container.rowOf(first))) {
      return signature(
          name + (first == null ? " takes nothing" : " takes " + first + " first"),
          "its first parameter must be a record or a class with getters, or a List or Rows of those");
    }
    if (method.derives() == null && !isRow(Container.rowOf(method.result().type()))) {
      return signature(
          name + " returns " + (method.is(Flag.VOID) ? "nothing" : method.result().type()),
          "it must return a record or a class with properties, or an Optional, a List or Rows of those");
    }
    if (method.steps() != null && Container.rowOf(first) instanceof SealedType) {
      return signature(
          name
              + " has steps, but "
              + Container.rowOf(first)
              + " is a sealed interface, which has no fields",
          "put the steps on a method from one variant to another: it is used wherever that variant is mapped");
    }
    return null;
  }

  private static Diagnostic signature(String message, String mend) {
    return Diagnostic.of(Code.BAD_SIGNATURE, null, message, mend);
  }

  /** Why generated code cannot call a static or default method, or null if it can. */
  public static @Nullable String whyUncallable(Method function) {
    if (function.is(Flag.HIDDEN)) {
      return "generated code cannot see it, or a type in its signature; make them public";
    }
    if (function.is(Flag.VOID)) {
      return "it returns nothing";
    }
    if (function.is(Flag.GENERIC)) {
      return "it has type parameters; call it from a method with concrete types";
    }
    return function.is(Flag.THROWS_CHECKED)
        ? "it throws a checked exception; throw an unchecked one, which makes the row bad"
        : null;
  }

  /** What is wrong with the annotations of a static or default method, or null. */
  static @Nullable Diagnostic faultOfFunction(Method function) {
    String name = "`" + function.name() + "`";
    if (function.steps() != null
        || function.derives() != null
        || function.is(Flag.DERIVES_EXISTING)) {
      return Diagnostic.of(
          Code.BAD_ANNOTATION,
          null,
          name + " has a body, so Tenon does not implement it",
          "remove the body, or the annotation");
    }
    String reason =
        function.parameters().size() == 1
            ? whyUncallable(function)
            : "it must take exactly one parameter";
    return function.is(Flag.CONVERTER) && reason != null
        ? Diagnostic.of(Code.BAD_CONVERTER, null, name + " cannot be a @Converter: " + reason)
        : null;
  }
}
